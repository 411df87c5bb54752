"""A character as it is delivered. Writers, the report and the checks see nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from recon.asset.part import Part, joined
from recon.asset.placing import Placing
from recon.base.arrays import Array, rounded
from recon.base.findings import Finding
from recon.figure.body import Body
from recon.figure.clip import NOTHING, Clip
from recon.figure.skeleton import Skeleton
from recon.finish.surface.untangling import untangled
from recon.finish.texture.labels import UNSEEN
from recon.finish.texture.paint import Paint
from recon.geometry.mesh import Mesh
from recon.observe.target import Target
from recon.observe.view import View
from recon.settings.groups import WriteOptions
from recon.sprites.swaps import Swap
from recon.start.shape import Shape


@dataclass(frozen=True, eq=False)
class Asset:
    """A still has no clips. Those of a flipbook show parts in turn, and others turn the skeleton."""

    name: str
    source: str = field(compare=False)
    parts: tuple[Part, ...]  # on the ground, in the sprites' own colours; the first shows at rest
    placing: Placing
    findings: Mapping[str, Finding]
    shape: Shape  # what the frame at rest was made from
    writing: WriteOptions
    kind: str | None = None  # the type of its body, if that is known
    skeleton: Skeleton | None = None  # in output units
    clips: tuple[Clip, ...] = ()
    bare: Part | None = None  # If the parts are layers: the figure under them, which sets what every outfit shares.
    is_joint: bool = False  # whether all its frames were fitted together, so that none can be built alone
    opacity: float = 1.0
    swap: Swap | None = None  # recolours the paint
    variants: tuple[Swap, ...] = ()  # other colourings to offer
    lump_names: Mapping[tuple[str, int], str] = field(default_factory=dict)  # by clip and frame, if they are Doom's
    hover: float = 0.0  # px that a Doom sprite is drawn above its anchor, which the model has been brought down by
    rest_warnings: tuple[str, ...] = ()
    clip_warnings: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()  # what was asked for and is missing, each with its mend. With any, it has failed.
    unbuilt: Mapping[tuple[str, int], str] = field(default_factory=dict)  # frames that hold the one before, and why
    targets: Mapping[tuple[str, int], Target] = field(default_factory=dict)  # by clip and frame

    @property
    def warnings(self) -> tuple[str, ...]:
        return self.rest_warnings + self.clip_warnings

    @property
    def sprite_clips(self) -> list[Clip]:
        """Those that were not invented."""
        return [clip for clip in self.clips if clip.frames]

    @property
    def is_tracked(self) -> bool:
        """Whether its bones move as its sprites do."""
        return any(clip.keys for clip in self.sprite_clips)

    @property
    def clip_facts(self) -> dict[str, dict[str, Any]]:
        return {clip.name: clip.facts for clip in self.clips}

    @cached_property
    def flipped(self) -> list[int]:
        """The parts that clips show and hide by their own nodes. A skinned one has none that counts."""
        shown = {part for clip in self.sprite_clips for part in (*clip.parts, *clip.effects)} - {NOTHING}
        return sorted(part for part in shown if self.parts[part].skin is None)

    @cached_property
    def rest(self) -> Part:
        """All that shows when no clip plays, as one part, in the colours that are delivered."""
        hidden = set(self.flipped) - {0}
        return joined(
            [part for number, part in enumerate(self.parts) if part.is_worn and number not in hidden]
        ).recoloured(self.swap)

    @property
    def mesh(self) -> Mesh:
        return self.rest.mesh

    @cached_property
    def sound_mesh(self) -> Mesh:
        """For what holds no bones. Posing may fold a mesh, and if that cannot be undone it is given as it is bound."""
        if self.parts[0].stored is None or self.bare is not None:
            return self.mesh
        return untangled(self.mesh) or self.parts[0].bound_mesh

    @property
    def paint(self) -> Paint:
        return self.rest.paint

    @cached_property
    def views(self) -> tuple[View, ...]:
        """Those of the frame at rest, in the colours that are delivered."""
        return tuple(view if self.swap is None else view.swapped(self.swap) for view in self.shape.views)

    @property
    def own_views(self) -> tuple[View, ...]:
        return self.views[: len(self.shape.own_views)]

    @property
    def reference(self) -> View:
        return next(view for view in self.views if view.direction == self.placing.reference)

    @property
    def body(self) -> Body | None:
        return self.shape.body

    @property
    def joints(self) -> dict[str, Array]:
        """A fitted body's joints, in px, on the ground."""
        joints = self.body.joints if self.body else {}
        return {name: place + self.placing.contact.translation for name, place in joints.items()}

    @property
    def method(self) -> str:
        if self.body is None:
            return "carved"
        return "fitted" if self.body.kind != "prop" else "form" if self.shape.form else "relief"

    @property
    def mirrored(self) -> list[str]:
        return [view.direction for view in self.shape.views if view.matte.picture.mirrored]

    @property
    def observed_share(self) -> float:
        """The share of the surface that is painted from artwork which shows it."""
        return float(self.mesh.areas[self.paint.face_sources != UNSEEN].sum() / self.mesh.areas.sum())

    @property
    def facts(self) -> dict[str, Any]:
        """Everything measured of the frame at rest, as plain data."""
        contact = self.placing.contact
        return {
            "name": self.name,
            "clip": self.placing.clip,
            "frame": self.placing.frame,
            "method": self.method,
            "directions": [view.direction for view in self.shape.views],
            "mirrored": self.mirrored,
            "findings": {name: dict(vars(finding)) for name, finding in self.findings.items()},
            "triangles": len(self.mesh.faces),
            "components": int(self.mesh.components.max()) + 1,
            "size_px": rounded(np.ptp(self.mesh.vertices, axis=0)),
            "lowest_px": round(self.mesh.lowest, 4) + 0.0,
            "ground_translation_px": rounded(contact.translation),
            "picture_shift_px": round(contact.picture_shift, 4) + 0.0,
            "observed_share": round(self.observed_share, 4),
            "joints_px": {name: rounded(place) for name, place in self.joints.items()},
            "parts": list(dict.fromkeys(self.body.solids.names)) if self.body else [],
            "rig": self.skeleton and self.skeleton.kind,
            "warnings": list(self.rest_warnings),
        }
