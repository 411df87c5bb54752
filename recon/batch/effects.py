"""An effect that a command was given, and the job that builds and checks it."""

from dataclasses import dataclass

from recon.base.files import file_stem
from recon.base.findings import Finding
from recon.batch.scenery import Built
from recon.checking.cards import compared
from recon.export import cards as writer
from recon.pipeline.cards import cards_of
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps


@dataclass(frozen=True, eq=False)
class Effect:
    sprites: SpriteSet
    found: Finding  # that it is one
    frames: int = 0

    @property
    def name(self) -> str:
        return self.sprites.name

    @property
    def source(self) -> str:
        return self.sprites.source

    def built(self) -> Steps[Built]:
        yield []  # It is too quick to need a task.
        cards, stem = cards_of(self.sprites, self.found), file_stem(self.name)
        made = writer.write(cards, stem)
        return Built(
            self.name, self.source, made, compared(cards, made.files[f"{stem}.glb"]), cards.warnings, cards.findings
        )
