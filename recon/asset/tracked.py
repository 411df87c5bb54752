"""A clip that turns bones as the sprites move."""

from dataclasses import dataclass
from typing import Any

from recon.asset.flipbook import FlipClip
from recon.finish.rig.clip import BoneClip

SKINNED = 0  # the number of the part that the bones move


@dataclass(frozen=True, eq=False)
class TrackedClip:
    """Each step has a key at its start and in its middle. One that no pose explains shows another part, or nothing."""

    bones: BoneClip
    steps: FlipClip

    @property
    def name(self) -> str:
        return self.steps.name

    @property
    def facts(self) -> dict[str, Any]:
        """What a game needs to know to play it."""
        return self.steps.facts | self.bones.facts
