"""What the pipeline makes of one pose, and the facts about it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from recon.asset.flipbook import Pose
from recon.base.arrays import Array, rounded
from recon.base.digests import digest
from recon.base.findings import Finding
from recon.geometry.field import Field
from recon.geometry.ground import Contact
from recon.geometry.mesh import Mesh
from recon.settings.options import Settings
from recon.sprites.swaps import Swap
from recon.surface.soundness import Soundness
from recon.texture.labels import UNSEEN
from recon.texture.paint import Filler, Paint, from_surroundings
from recon.views.decal import Decal
from recon.views.view import View

if TYPE_CHECKING:
    from recon.anatomy.body import Body
    from recon.anatomy.skeleton import Rig, Rigging


@dataclass(frozen=True, eq=False)
class Shape:
    """A pose as a field, by carving or by fitting, before it is meshed."""

    views: tuple[View, ...]
    field: Field
    findings: Mapping[str, Finding]
    warnings: tuple[str, ...] = ()
    body: "Body | None" = None
    fill: Filler = from_surroundings
    lift: float = 0.0  # px by which carving corrected a guessed ground
    area: float = 1.0  # px: the mean of the outlines, which sets the grid
    blends: bool = False  # whether the views agree well enough to be blended, and that was asked for
    rigging: "Rigging | None" = None
    conflicts: tuple[Array, ...] = ()  # for each view, the pixels that the others contradict, if there are many

    @property
    def own_views(self) -> tuple[View, ...]:
        """The views that shaped it: not a painted back view, which only gives colour."""
        return self.views if self.body is None else self.views[:1]


@dataclass(frozen=True, eq=False)
class Reconstruction:
    """One pose, finished. Lengths are in sprite pixels."""

    name: str
    source: str
    settings: Settings
    clip: str
    frame: int
    sets_ground: bool  # whether this is the pose that the character's translation was taken from
    views: tuple[View, ...]
    own_views: tuple[View, ...]  # see Shape
    reference: View
    mesh: Mesh  # after the translation
    paint: Paint
    decal: Decal | None
    contact: Contact
    soundness: Soundness
    body: "Body | None"
    findings: Mapping[str, Finding]
    conflicts: tuple[Array, ...]
    warnings: tuple[str, ...]
    field: Field  # before the translation
    contacts: Mapping[str, Contact]  # what `contact` would be with each direction as the reference view
    rig: "Rig | None"
    pose: Pose  # what a file holds of all this

    @property
    def digests(self) -> dict[str, str]:
        """Of each stage's result, in the order that they ran."""
        return {
            "pixels": digest(*(view.matte.picture.rgba for view in self.views)),
            "masks": digest(*(view.matte.coverage for view in self.views)),
            "camera": digest(*(view.camera.matrix for view in self.views)),
            "field": digest(self.field.values, self.field.origin),
            "mesh": digest(self.mesh.vertices - self.mesh.vertices[0], self.mesh.faces),
            "texture": digest(self.paint.uv, self.paint.atlas),
            "ground": digest(self.contact.translation),
        }

    def swapped(self, swap: Swap | None) -> "Reconstruction":
        """The pose, and the sprites that it is compared with, in other colours."""
        if swap is None:
            return self
        views = {view: view.swapped(swap) for view in self.views}
        return replace(
            self,
            views=tuple(views.values()),
            own_views=tuple(views[view] for view in self.own_views),
            reference=views[self.reference],
            paint=replace(self.paint, atlas=swap(self.paint.atlas)),
            pose=replace(self.pose, atlas=swap(self.paint.atlas)),
        )

    @property
    def method(self) -> str:
        return "carved" if self.body is None else "relief" if self.body.kind == "prop" else "fitted"

    @property
    def mirrored(self) -> list[str]:
        return [view.direction for view in self.views if view.matte.picture.mirrored]

    @property
    def observed_share(self) -> float:
        """The share of the surface that is painted from artwork which shows it."""
        return float(self.mesh.areas[self.paint.face_sources != UNSEEN].sum() / self.mesh.areas.sum())

    @property
    def placing(self) -> dict[str, Any]:
        """What a game needs to stand the model where the sprite stood."""
        zoom = self.settings.enlargement or 1
        views = {
            view.direction: {
                "pivot": rounded(np.multiply(view.camera.pivot, zoom)),
                "groundTranslation": rounded(self.contacts[view.direction].translation),
            }
            for view in self.own_views
        }
        return {
            "clip": self.clip,
            "frame": self.frame,
            "pivot": views[self.reference.direction]["pivot"],
            "elevation": self.reference.camera.elevation,
            "referenceView": self.reference.direction,
            "groundTranslation": rounded(self.contact.translation),
            "views": views,
            "pixelsPerUnit": self.settings.pixels_per_unit,
        }

    @property
    def facts(self) -> dict[str, Any]:
        """Everything measured, as plain data."""
        return {
            "name": self.name,
            "clip": self.clip,
            "frame": self.frame,
            "method": self.method,
            "directions": [view.direction for view in self.views],
            "mirrored": self.mirrored,
            "findings": {name: dict(vars(finding)) for name, finding in self.findings.items()},
            "triangles": len(self.mesh.faces),
            "components": self.soundness.components,
            "size_px": rounded(np.ptp(self.mesh.vertices, axis=0)),
            "lowest_px": round(self.mesh.lowest, 4) + 0.0,
            "ground_translation_px": rounded(self.contact.translation),
            "picture_shift_px": round(self.contact.picture_shift, 4) + 0.0,
            "observed_share": round(self.observed_share, 4),
            "joints_px": {name: rounded(place) for name, place in self.joints.items()},
            "parts": list(dict.fromkeys(self.body.solids.names)) if self.body else [],
            "rig": self.rig and self.rig.kind,
            "warnings": list(self.warnings),
        }

    @property
    def joints(self) -> dict[str, Array]:
        """A fitted body's joints, after the translation."""
        return {
            name: place + self.contact.translation for name, place in (self.body.joints if self.body else {}).items()
        }
