"""What the studio's workers do. Each job gives what the page is to show: a model, files, a question or an error."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from diagnostics.pictures.answer_picture import answer_strip
from diagnostics.report.exhibit import Exhibit, exhibit
from diagnostics.report.making import reviewed_steps, with_glb
from diagnostics.report.pictures import data_url
from diagnostics.report.ring import sprites_steps
from diagnostics.report.templates import character_data
from diagnostics.reviewing.review import CharacterReview
from diagnostics.reviewing.reviewer import as_built
from diagnostics.studio.bounds import Bounds
from diagnostics.studio.facts import editor_facts
from recon.asset.asset import Asset
from recon.base.digests import digest
from recon.base.errors import ReconError
from recon.base.files import reading_guarded
from recon.base.questions import QuestionError
from recon.batch.delivery import Deliverer, Delivery, write_pooled
from recon.batch.scene import Family
from recon.batch.workload import Member
from recon.checking.verdict import Verdict
from recon.export.glb import asset_glb
from recon.pipeline.building import asset_steps
from recon.readers.choosing import SeveralSpritesError
from recon.readers.loading import with_paintings
from recon.settings.rendering import RenderOptions
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.runner import Runner
from recon.tasks.task import Steps, required

Result = dict[str, Any]
Job = Callable[[Member, Deliverer], Steps[Result]]
_ANSWER_SIDE = 128  # px of each of an answer's pictures


@dataclass(frozen=True)
class Workplace:
    """What every job shares."""

    deliverer: Deliverer
    bounds: Bounds
    processes: int


def result_of(job: Job, family: Family, place: Workplace, on_progress: Callable[[float], None]) -> Result:
    done = 0

    def count(work: int) -> None:
        nonlocal done
        done += work
        on_progress(done / member.frames)

    try:
        with reading_guarded(place.bounds.check_reading):
            member = Member.of(family, with_paintings(family.load()))
            (outcome,) = Runner(place.deliverer.cache, place.processes, None, count).run([job(member, place.deliverer)])
            result: Result = required(outcome)
            return result
    except QuestionError as error:
        return {"question": error.question, "answers": _answers(error)}
    except SeveralSpritesError as error:
        return {"error": f"It holds {len(error.names)} characters. Save, and each is listed.", "hasSeveral": True}
    except ReconError as error:
        return {"error": str(error)}


def draft(member: Member, deliverer: Deliverer) -> Steps[Result]:
    """The frame at rest, with no fit and no checks."""
    sprites = member.sprites()
    quick = replace(sprites.settings, quality="draft", rig=False, lods=False, texture=None, texture_size=None)
    asset = yield from asset_steps(replace(sprites, settings=quick, textures={}), animated=False)
    glb = asset_glb(asset)
    return _shown(asset, sprites, as_built(sprites, asset, Verdict([], [], ())), exhibit(asset, sprites, glb), glb) | {
        "digest": digest(glb)
    }


def fit(member: Member, deliverer: Deliverer) -> Steps[Result]:
    """The model as it would be exported, with its checks."""
    sprites = with_glb(member.sprites())
    asset, _, review, shown, glb = yield from reviewed_steps(member, sprites, None)
    return _shown(asset, sprites, review, shown, glb) | {"verdict": review.verdict}


def export_model(member: Member, deliverer: Deliverer) -> Steps[Result]:
    delivery = yield from deliverer.character(member)
    pooled = write_pooled(deliverer.folder, [member], {member.name: delivery})
    return _written(replace(delivery, notes={**delivery.notes, **pooled}), deliverer)


def export_sprites(wanted: RenderOptions, member: Member, deliverer: Deliverer) -> Steps[Result]:
    return _written((yield from sprites_steps(member, wanted, deliverer)), deliverer)


def _shown(asset: Asset, sprites: SpriteSet, review: CharacterReview, shown: Exhibit, glb: bytes) -> Result:
    model = character_data(review, shown, glb, None) | {"editor": editor_facts(asset, sprites)}
    return {"model": model, "thumbnail": shown.gallery.thumbnail}


def _written(delivery: Delivery, deliverer: Deliverer) -> Result:
    return {"files": [str(deliverer.folder.path / name) for name in delivery.notes]}


def _answers(error: QuestionError) -> list[Result]:
    return [
        {
            "options": dict(answer.options),
            "meaning": answer.meaning,
            "labels": list(answer.pictures),
            "picture": data_url(np.asarray(answer_strip(answer, _ANSWER_SIDE).convert("RGBA")))
            if answer.pictures
            else None,
        }
        for answer in error.answers
    ]
