"""What a check is given."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from diagnostics.digests import FrameDigests
from diagnostics.measures import Match, match
from diagnostics.playing import Shown
from diagnostics.render import Caster, Renderer
from diagnostics.written import WrittenBody
from recon.asset.asset import Asset
from recon.base.arrays import Array


@dataclass(frozen=True, eq=False)
class Delivered:
    """One frame, as it was shipped."""

    clip: str
    frame: int
    shown: Shown  # by the file
    directions: tuple[str, ...]  # that the sprites have for it
    digests: Mapping[str, str]  # of as many of its stages as the asset kept
    is_source_intact: bool
    saved: Mapping[str, FrameDigests] | None = (
        None  # an earlier run's, by "clip/frame", if there is one to compare with
    )


@dataclass(frozen=True, eq=False)
class Subject:
    """A delivered frame, beside the same frame built again as a still. That gives the masks and the cameras."""

    delivered: Delivered
    still: Asset
    digests: FrameDigests  # of that second build
    elsewhere: FrameDigests | str | None = None  # of a third in a new process, or why it failed; None if not asked for

    @cached_property
    def body(self) -> WrittenBody:
        """What the file shows, in sprite pixels. The check `playback` sees to it that there is just one."""
        return self.delivered.shown.bodies[0].scaled(self.still.placing.scale)

    @cached_property
    def unmoved(self) -> WrittenBody:
        """That body with ground contact taken back, so where the sprites show it."""
        return self.body.moved(-self.still.placing.contact.translation)

    @cached_property
    def filling(self) -> Array:
        """Points spread evenly through that unmoved body."""
        return Caster([self.unmoved]).filling(self.unmoved.corners)

    @cached_property
    def matches(self) -> list[Match]:
        renderer = Renderer(self.body)
        return [match(renderer, view) for view in self.still.own_views]
