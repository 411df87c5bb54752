"""The jobs of `recon report`: each writes a character or a scene, checks it, and draws what its page shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from diagnostics.report.exhibit import Exhibit, exhibit
from diagnostics.report.page import Page
from diagnostics.report.saving import Command, saving_facts
from diagnostics.review import CharacterReview, Review, SceneReview, review_scene
from diagnostics.reviewer import Reviewer
from recon.base.digests import fingerprint
from recon.base.files import read_bytes
from recon.batch.delivery import Deliverer, Delivery, families_at_rest
from recon.batch.scene import Scene
from recon.batch.workload import Failure, Member, glb_name
from recon.export.glb import asset_glb
from recon.pipeline.building import asset_steps
from recon.tasks.cache import Cache
from recon.tasks.task import Steps, Task, result_of


@dataclass(frozen=True)
class Made:
    delivery: Delivery
    review: CharacterReview | SceneReview
    exhibit: Exhibit | None = None
    glb: bytes = b""
    saving: Mapping[str, Any] = field(default_factory=dict)


class ReportMaker:
    def __init__(
        self, folder: Path, cache: Cache, reviewer: Reviewer, failures: list[Failure], command: Command
    ) -> None:
        self.command = command
        self.folder, self.reviewer, self.review = folder, reviewer, Review(failures)
        self._deliverer, self._page = Deliverer(folder, cache), Page(folder)

    def character(self, member: Member) -> Steps[Made]:
        sprites = member.sprites()
        if "glb" not in sprites.settings.format:  # It is what the page shows.
            sprites = replace(sprites, settings=replace(sprites.settings, format=("glb", *sprites.settings.format)))
        asset = yield from asset_steps(sprites)
        key = fingerprint(sprites)
        delivery = yield from self._deliverer.asset(asset, sprites.settings.format, key)
        glb = read_bytes(self.folder / glb_name(sprites.name))
        review = yield from self.reviewer.character(member, sprites, asset, glb)
        glb = asset_glb(asset) if asset.writing.engine else glb  # The page plays the plain file.
        shown = yield from result_of(Task(exhibit, (asset, sprites, glb), (key, glb, sprites.sheet)))
        saving = saving_facts(member, sprites.settings, self.command) | {"stamp": key}
        return Made(delivery, replace(review, flicker=shown.flicker), shown, glb, saving)

    def scene(self, scene: Scene, members: Sequence[Member]) -> Steps[Made]:
        delivery = yield from self._deliverer.scene(scene, members)
        families = yield from families_at_rest(scene, members)
        return Made(delivery, review_scene(scene, families, read_bytes(self.folder / glb_name(scene.name))))

    def add(self, made: Made) -> None:
        if isinstance(made.review, CharacterReview) and made.exhibit is not None:
            self.review.characters.append(made.review)
            self._page.add(made.review, made.exhibit, made.glb, made.saving)
        elif isinstance(made.review, SceneReview) and self._page.holds(made.review.scene.placed):
            self.review.scenes.append(made.review)

    def write(self) -> Path:
        """Write `report.json` and `index.html`, and return the page's path."""
        self.review.put_worst_first()
        return self._page.write(self.review)
