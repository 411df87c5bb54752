"""What a frame offers to the tracker: its solid, coloured points on its surface, and its pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, unit
from recon.base.kernels import kernel
from recon.figure.body import Body
from recon.finish.texture.filling import nearby_colours
from recon.finish.texture.sight import Sight
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.observe.observation import Observation
from recon.observe.target import Target
from recon.start.hull.silhouettes import Silhouettes
from recon.start.shape import Shape

POINTS = 1500  # in a cloud
LEVELS_A_CELL, LEVELS_A_PIXEL = 24, 32  # Distances are kept as bytes, since a character may have thousands of frames.
_UNDERSIDE = 2.0  # px above the ground, up to which a point that faces down may be where the ground cuts the body
_BLUR_ROUNDS = 4  # over the surface, so that a point's colour and normal stand for the patch round it


@dataclass(frozen=True, eq=False)
class Cloud:
    """Points on a surface. However many are taken from the start, they are spread evenly over it."""

    places: Array
    normals: Array
    colours: Array  # from 0 to 255
    area: float  # of the surface, in square px

    @classmethod
    def on(cls, mesh: Mesh, colours: Array) -> tuple["Cloud", Array]:
        """A cloud of a fine mesh's vertices, which have these `colours`; and which vertices they are."""
        chosen = spread_out(mesh.vertices, min(POINTS, len(mesh.vertices)))
        blurred = mesh.smoothed(np.hstack([mesh.vertex_normals, colours]), _BLUR_ROUNDS)[chosen]
        return cls(mesh.vertices[chosen], unit(blurred[:, :3]), blurred[:, 3:], float(mesh.areas.sum())), chosen

    def above(self, ground: float) -> "Cloud":
        """Less the underside that the ground has cut, if any more is left."""
        is_kept = self.places[:, 1] > ground + _UNDERSIDE * np.maximum(-self.normals[:, 1], 0)
        if is_kept.all() or not is_kept.any():
            return self
        return Cloud(self.places[is_kept], self.normals[is_kept], self.colours[is_kept], self.area)


@dataclass(frozen=True, eq=False)
class Scan:
    """Lengths are in px, before ground contact."""

    levels: Array  # int8 signed distances
    origin: Array
    cell: float
    cloud: Cloud
    observations: tuple[Observation, ...]
    outlines: Array  # (views, columns, rows) int8 signed distances from the outlines, `LEVELS_A_PIXEL` to a px
    matrices: Array  # (views, 3, 4) from model space to those maps, and to depth in px
    body: Body | None  # if it was fitted to one view
    target: Target

    @classmethod
    def of(cls, shape: Shape) -> "Scan":
        field = shape.field.trimmed(0.0)
        mesh, observations = contour(field), tuple(Observation.of(view) for view in shape.views)
        # Rounding away from zero keeps every sample on its own side of the surface.
        levels = np.sign(field.values) * np.clip(np.rint(np.abs(field.values) * LEVELS_A_CELL / field.cell), 1, 127)
        cloud = Cloud.on(mesh, vertex_colours(mesh, observations))[0]
        outlines, matrices = packed(Silhouettes.of([view for view in shape.own_views if view.weight == 1]))
        return cls(
            levels.astype(np.int8),
            field.origin,
            field.cell,
            cloud,
            observations,
            outlines,
            matrices,
            shape.body,
            shape.target,
        )

    @property
    def is_drawn(self) -> bool:
        return self.target.is_drawn

    @property
    def field(self) -> Field:
        return Field(self.levels * np.float32(self.cell / LEVELS_A_CELL), self.origin, self.cell)

    @property
    def volume(self) -> float:
        return float((self.levels < 0).sum() * self.cell**3)


def packed(seen: Silhouettes) -> tuple[Array, Array]:
    """The outlines and matrices of a scan."""
    outlines = np.clip(np.rint(seen.distances * LEVELS_A_PIXEL), -127, 127).astype(np.int8)
    return outlines, seen.matrices * np.array([[seen.scale], [seen.scale], [1]])


def vertex_colours(mesh: Mesh, observations: Sequence[Observation]) -> Array:
    """The mean of the views that see each vertex, by how squarely they do. An unseen one takes its neighbours'."""
    sums, totals = np.zeros((len(mesh.vertices), 3)), np.zeros(len(mesh.vertices))
    for picture in observations:
        facing, colours = Sight(picture, mesh, 1).look(mesh.vertices, mesh.vertex_normals)
        sums += facing[:, None] * colours
        totals += facing
    seen = totals > 0
    sums[seen] /= totals[seen, None]
    if seen.any() and not seen.all():
        sums[~seen] = nearby_colours(mesh.vertices[~seen], mesh.vertices[seen], sums[seen], 1)
    return sums


@kernel
def spread_out(points: Array, count: int) -> Array:
    """The numbers of `count` points, each the furthest from all before it."""
    x, y, z = points[:, 0].astype(np.float32), points[:, 1].astype(np.float32), points[:, 2].astype(np.float32)
    gaps, chosen = np.full(len(points), np.inf, np.float32), np.zeros(count, np.int64)
    ranks = gaps.view(np.int32)  # Positive floats sort like their bits, and integers are compared many at a time.
    for slot in range(1, count):
        last = chosen[slot - 1]
        at_x, at_y, at_z, widest = x[last], y[last], z[last], np.int64(0)
        for point in range(len(points)):
            gap = (x[point] - at_x) ** 2 + (y[point] - at_y) ** 2 + (z[point] - at_z) ** 2
            gaps[point] = gap if gap < gaps[point] else gaps[point]
        for point in range(len(points)):
            widest = np.maximum(widest, np.int64(ranks[point]) << 32 | point)
        chosen[slot] = widest & 0xFFFFFFFF
    return chosen
