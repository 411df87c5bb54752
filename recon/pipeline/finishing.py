"""From a shape to a pose that can be written: meshed, simplified, painted, skinned and checked."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from recon.asset.flipbook import Pose
from recon.asset.reconstruction import Shape
from recon.base.arrays import Array
from recon.base.errors import UnsoundMeshError
from recon.geometry.contour import contour
from recon.geometry.masks import overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize
from recon.rig.skinning import influences
from recon.settings.options import Settings
from recon.surface.distance import distance_apart
from recon.surface.simplify import simplify
from recon.surface.soundness import Soundness, examine
from recon.texture.paint import Paint, paint
from recon.views.decal import Decal, shadow_decal
from recon.views.view import View


@dataclass(frozen=True, eq=False)
class Surface:
    """A pose before ground contact."""

    shape: Shape
    mesh: Mesh

    @classmethod
    def of(cls, shape: Shape, settings: Settings) -> "Surface":
        return cls(shape, simplify(contour(shape.field), settings.triangles))

    @cached_property
    def paint(self) -> Paint:
        return paint(self.mesh, self.shape.views, self.shape.fill, blend=self.shape.blends)

    @cached_property
    def lower(self) -> list[tuple["Surface", float]]:
        """The levels of detail under this one, each with its error."""
        half = Surface(self.shape, simplify(self.mesh, len(self.mesh.faces) // 2))
        quarter = Surface(self.shape, simplify(half.mesh, len(self.mesh.faces) // 4))
        return [(level, distance_apart(level.mesh, self.mesh)) for level in (half, quarter)]

    @cached_property
    def influences(self) -> tuple[Array, Array] | None:
        return None if self.shape.rigging is None else influences(self.shape.rigging, self.mesh)

    def pose(self, translation: Array, decal: Decal | None) -> Pose:
        return replace(Pose.of(self.mesh.moved(translation), self.paint, decal), influences=self.influences)

    def placed(self, translation: Array, reference: View, settings: Settings, label: str) -> tuple[Pose, Soundness]:
        """The pose on the ground, with any levels of detail. Raises UnsoundMeshError rather than give a bad mesh."""
        decal = shadow_decal(reference) if settings.shadow_decal else None
        lower = (
            [replace(level.pose(translation, decal), error=error) for level, error in self.lower]
            if settings.lods
            else []
        )
        pose = replace(self.pose(translation, decal), lower=tuple(lower))
        found = [examine(level.mesh.corners / settings.scale) for level in (pose, *lower)]
        if faults := [fault for soundness in found for fault in soundness.faults]:
            raise UnsoundMeshError(f"{label} has {', '.join(faults)}, so it was not written; try another --triangles")
        return pose, found[0]

    @cached_property
    def outline_match(self) -> float:
        views, corners = [view for view in self.shape.own_views if view.weight == 1], self.mesh.corners
        drawn = [rasterize(view.camera.project(corners), view.matte.body.shape).faces >= 0 for view in views]
        return float(np.mean([overlap(mask, view.matte.body) for mask, view in zip(drawn, views, strict=True)]))
