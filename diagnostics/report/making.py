"""The jobs of `recon report`: each checks a character or a scene, writes it, and draws what its page shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from diagnostics.report.exhibit import Exhibit, exhibit
from diagnostics.report.page import Page
from diagnostics.report.templates import page_name
from diagnostics.reviewing.review import CharacterReview, Review, SceneReview, SceneryReview, review_scene
from diagnostics.reviewing.reviewer import Reviewer, as_built
from recon.asset.asset import Asset
from recon.base.digests import fingerprint
from recon.base.errors import CheckError
from recon.base.files import file_stem, read_bytes
from recon.batch.delivery import Deliverer, Delivery, failed_name, families_at_rest
from recon.batch.scene import Scene
from recon.batch.scenery import Scenery
from recon.batch.workload import Failure, Member, glb_name
from recon.checking.verdict import checked_steps
from recon.export.glb import asset_glb
from recon.export.written import Export
from recon.pipeline.building import asset_steps
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.cache import pack
from recon.tasks.task import Steps, Task, result_of


@dataclass(frozen=True)
class Made:
    outcome: Delivery | CheckError
    review: CharacterReview | SceneReview | SceneryReview
    exhibit: Exhibit | None = None
    glb: bytes = b""


class Reviewed(NamedTuple):
    asset: Asset
    made: Export
    review: CharacterReview
    exhibit: Exhibit
    glb: bytes  # the plain file, which the page plays


def with_glb(sprites: SpriteSet) -> SpriteSet:
    formats = sprites.settings.format
    return (
        sprites if "glb" in formats else replace(sprites, settings=replace(sprites.settings, format=("glb", *formats)))
    )


def reviewed_steps(member: Member, sprites: SpriteSet, reviewer: Reviewer | None) -> Steps[Reviewed]:
    """Build and check a character, and draw what its page shows. `sprites` are the member's, `with_glb`.

    With no `reviewer`, it gets only the checks of every build.
    """
    asset = yield from asset_steps(sprites)
    made, verdict = yield from checked_steps(sprites, asset, file_stem(asset.name), sprites.settings.format)
    glb = made.files[glb_name(asset.name)] if asset.writing.is_plain else asset_glb(asset)
    review = as_built(sprites, asset, verdict)
    if reviewer is not None:
        review = yield from reviewer.character(member, sprites, asset, glb, verdict)
    shown = yield from result_of(Task(exhibit, (asset, sprites, glb), (fingerprint(sprites), glb, sprites.sheet)))
    return Reviewed(asset, made, replace(review, flicker=shown.flicker), shown, glb)


class ReportMaker:
    def __init__(self, deliverer: Deliverer, reviewer: Reviewer, failures: list[Failure], command: str) -> None:
        """`command` opens the same inputs in the studio."""
        self.deliverer, self.reviewer = deliverer, reviewer
        self.review, self._page = Review(failures), Page(deliverer.folder, command)

    def character(self, member: Member) -> Steps[Made]:
        sprites, deliverer = with_glb(member.sprites()), self.deliverer
        key = fingerprint(sprites)
        page_key = fingerprint(key, self.reviewer, sprites.sheet)
        if not (delivery := deliverer.up_to_date(key, member.name)):
            deliverer.refuse_taken(member, sprites.settings.format)
        elif known := deliverer.cache.get(page_key, (Made,)):
            return Made(delivery, known.review, known.exhibit, known.glb)
        asset, made, review, shown, glb = yield from reviewed_steps(member, sprites, self.reviewer)
        if review.failure:
            error = deliverer.failed(member, asset, made, review.failure)
            file = failed_name(asset.name) if deliverer.keep_failed else None
            return Made(error, replace(review, file=file), shown, glb)
        passed = Made(delivery or deliverer.passed(member, asset, made, key), review, shown, glb)
        deliverer.cache.put(page_key, pack(passed))
        return passed

    def scene(self, scene: Scene, members: Sequence[Member]) -> Steps[Made]:
        delivery = yield from self.deliverer.scene(scene, members)
        families = yield from families_at_rest(scene, members)
        glb = read_bytes(self.deliverer.folder.path / glb_name(scene.name))
        return Made(delivery, review_scene(scene, families, glb))

    def scenery(self, item: Scenery) -> Steps[Made]:
        self.deliverer.folder.refuse_taken([page_name(item.name)])
        built = yield from item.built()
        review = SceneryReview.of(built)
        self._page.add_scenery(built, review)
        try:
            return Made(self.deliverer.if_passed(built, review.checks[0]), review)
        except CheckError as error:
            return Made(error, review)

    def add(self, made: Made) -> None:
        if isinstance(made.review, CharacterReview) and made.exhibit is not None:
            self.review.characters.append(made.review)
            self._page.add(made.review, made.exhibit, made.glb)
        elif isinstance(made.review, SceneReview) and self._page.holds(made.review.scene.placed):
            self.review.scenes.append(made.review)
        elif isinstance(made.review, SceneryReview):
            self.review.scenery.append(made.review)

    def write(self) -> Path:
        """Write `report.json` and `index.html`, and return the page's path."""
        self.review.put_worst_first()
        return self._page.write(self.review)
