"""What a check is given."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from diagnostics.delivered.digests import FrameDigests
from diagnostics.delivered.playing import Shown
from diagnostics.delivered.written import WrittenBody
from diagnostics.measuring.measures import Match, match, seen_from
from diagnostics.measuring.render import Renderer
from recon.asset.asset import Asset
from recon.checking.frame import Frame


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
    floor: float = np.inf  # how deep its pose may lie, if that is deeper than the frame does by itself


@dataclass(frozen=True, eq=False)
class Subject:
    """A delivered frame, beside the same frame as a still. That gives the masks and the cameras."""

    delivered: Delivered
    still: Asset
    digests: FrameDigests  # of that still
    elsewhere: FrameDigests | str | None = None  # of one from a new process, or why it failed; None if not asked for
    is_posed: bool = False  # whether the frame is one of a skinned clip

    @cached_property
    def body(self) -> WrittenBody:
        """What the file shows, in sprite pixels. The check `playback` sees to it that there is just one."""
        return self.delivered.shown.bodies[0].scaled(self.still.placing.scale)

    @cached_property
    def unmoved(self) -> WrittenBody:
        """That body with ground contact taken back, so where the sprites show it."""
        return self.body.moved(-self.still.placing.contact.translation)

    @cached_property
    def frame(self) -> Frame:
        """For the checks that every build runs, here with the shadow that the file shows."""
        still, body, scale = self.still, self.body, self.still.placing.scale
        shadows = [Renderer(decal.scaled(scale)) for decal in self.delivered.shown.decals]
        covered = [seen_from(shadow, still.reference)[..., 0] > 0 for shadow in shadows]
        decals = {still.placing.reference: np.any(covered, axis=0)} if covered else {}
        unposed = (body.local if body.unposed is None else body.unposed) * scale if self.is_posed else None
        target = still.shape.target
        target = replace(target, floor=min(target.floor, self.delivered.floor))
        return Frame(body.corners, target, still.placing, still.placing.is_idle, unposed, decals)

    @cached_property
    def matches(self) -> list[Match]:
        renderer = Renderer(self.body)
        return [match(renderer, view) for view in self.still.own_views]
