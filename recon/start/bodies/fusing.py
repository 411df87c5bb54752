"""Fusing cones and relief into one field whose outline is the sprite's."""

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.figure.body import Solids
from recon.geometry.camera import pixel_centres
from recon.geometry.field import Field
from recon.geometry.filters import blurred
from recon.geometry.islands import tidy
from recon.geometry.masks import distance_to, grown, signed_distance
from recon.geometry.rays import deepest, press
from recon.observe.view import View
from recon.start.bodies import relief
from recon.start.bodies.evidence import unit_of
from recon.start.hull.cones import fill_hull
from recon.start.hull.silhouettes import Silhouettes

_SWELL = 1.2  # px, at the standard scale: how far a cone's surface may move to meet the outline
_CRUMB = 3.0  # cubic px, likewise
_BLEND = 1.0  # px, likewise: the fillet between cones
_SWELL_SPREAD = 1.3  # px, likewise: how far from the outline that move is felt
_MOST_SHRINKING = 0.4  # of a cone's radius
_MISSED = 0.8  # px: a pixel whose ray passes the solid by more gets a sphere of its own
_SMOOTHING, _MOST_WORN = 0.8, 0.12  # px: the blur, and what it may take off
_GRIP, _REACH = 0.15, 1.5  # px: how deep in the solid each pixel's ray is pressed, and from how far


def fuse(view: View, solids: Solids, cell: float, plane: float, floor: float | None) -> Field:
    """A field of `cell` px: the cones, swollen to meet the outline, and relief for the pixels that they leave.

    `plane` is how far towards the camera a relief stands that no solid holds. `floor` cuts the body off.
    """
    body, camera = view.matte.body, view.camera
    unit = unit_of(body)
    swell, explained = np.zeros(body.shape), np.zeros_like(body)
    planes = np.full(body.shape, plane)
    if solids.names:
        swell, explained = _swelling(view, solids, unit)
        planes = relief.holding_planes(body, explained, solids, camera)
        if floor is not None:
            planes = relief.leaning(planes, body & ~explained, body, camera, floor)
    discs = relief.discs(body, body & ~explained, planes, camera, cell)
    spare = relief.spheres(body, body & ~explained, planes, camera, floor)  # Only to size the grid.
    centres = np.concatenate([solids.ends.reshape(-1, 3), discs[:, :3], spare[:, :3]])
    reach = np.concatenate([solids.radii.ravel() + _SWELL * unit, discs[:, 3], spare[:, 3]])[:, None] + 2
    low, high = (centres - reach).min(axis=0), (centres + reach).max(axis=0)
    field = Field.around(low, high, cell, floor or 0.0)
    field.values[:] = 4 * max(unit, field.cell)
    _add_cones(field.values, field.origin, field.cell, solids.ends, solids.radii, _BLEND * unit, swell, camera.matrix)
    _add_discs(field.values, field.origin, field.cell, discs)
    leftover = np.zeros_like(body)
    leftover[body] = _misses(field, view, floor, _MISSED)[0] > _MISSED
    _add_discs(field.values, field.origin, field.cell, relief.spheres(body, leftover, planes, camera, floor))
    smooth = blurred(field.values, max(_SMOOTHING / field.cell, 0.9), 2.5)
    return held_to_outline(field.with_values(np.minimum(smooth, field.values + _MOST_WORN)), view, floor)


def held_to_outline(field: Field, view: View, floor: float | None) -> Field:
    """The solid, cut down to the view's outline and pressed out to fill it, so that its projection is the sprite's."""
    outline = fill_hull(field.with_values(np.empty_like(field.values)), Silhouettes.of([view])).values
    field = field.with_values(np.maximum(field.values, outline))
    for _ in range(2):
        least, where = _misses(field, view, floor, -_GRIP)
        lost = (least > -_GRIP) & (least < _REACH)
        press(field, where[lost], least[lost] + _GRIP, 2 * max(field.cell, 0.8))
    field = field.with_values(np.maximum(field.values, outline - 0.25 * field.cell))
    # A crumb of relief between two limbs at different depths belongs to neither.
    crumb = _CRUMB * max(unit_of(view.matte.body), 1) ** 3 / field.cell**3
    return tidy(field if floor is None else field.cut_below(floor), lambda piece: len(piece) > crumb)


def _misses(field: Field, view: View, floor: float | None, enough: float) -> tuple[Array, Array]:
    standing = field if floor is None else field.emptied_below(floor)
    return deepest(standing, view.camera.unproject(pixel_centres(view.matte.body)), view.camera.toward, enough)


def _swelling(view: View, solids: Solids, unit: float) -> tuple[Array, Array]:
    """How far the cones grow, by pixel, to meet the outline near them; and the pixels that they then cover."""
    body = view.matte.body
    near = distance_to(body) < 6 * unit + 2
    distances = np.full(body.shape, 1e3)
    distances[near] = solids.seen_by(view.camera).nearest(pixel_centres(near), 2)[0]
    gaps = distances - signed_distance(np.pad(body, 1))[1:-1, 1:-1]
    # Where the outline is far off there is something else in front of it, and the cone keeps its size.
    rim = body & grown(~body)
    wanted = np.where(gaps < 2 * _SWELL * unit, np.clip(gaps, -_SWELL * unit, _SWELL * unit), 0) * rim
    nearness = ndimage.gaussian_filter(rim * 1.0, _SWELL_SPREAD * unit)
    swell = ndimage.gaussian_filter(wanted, _SWELL_SPREAD * unit) / (nearness + 0.02 / unit)
    return swell, distances - swell < 0.5


@kernel
def _add_cones(
    values: Array, origin: Array, cell: float, ends: Array, radii: Array, blend: float, swell: Array, matrix: Array
) -> None:
    low, high = np.zeros(3, np.int64), np.zeros(3, np.int64)
    for cone in range(len(ends)):
        for axis in range(3):
            reach = max(radii[cone, 0], radii[cone, 1]) + 3 * blend + 3 * cell
            low[axis] = max(int((min(ends[cone, 0, axis], ends[cone, 1, axis]) - reach - origin[axis]) / cell), 0)
            far = int((max(ends[cone, 0, axis], ends[cone, 1, axis]) + reach - origin[axis]) / cell) + 2
            high[axis] = min(far, values.shape[axis])
        ax, ay, az = ends[cone, 0, 0], ends[cone, 0, 1], ends[cone, 0, 2]
        dx, dy, dz = ends[cone, 1, 0] - ax, ends[cone, 1, 1] - ay, ends[cone, 1, 2] - az
        span = dx * dx + dy * dy + dz * dz + 1e-9
        for i in range(low[0], high[0]):
            for j in range(low[1], high[1]):
                for k in range(low[2], high[2]):
                    x, y, z = origin[0] + i * cell, origin[1] + j * cell, origin[2] + k * cell
                    along = min(max(((x - ax) * dx + (y - ay) * dy + (z - az) * dz) / span, 0.0), 1.0)
                    radius = radii[cone, 0] + along * (radii[cone, 1] - radii[cone, 0])
                    column = int(matrix[0, 0] * x + matrix[0, 2] * z + matrix[0, 3])
                    row = int(matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z + matrix[1, 3])
                    radius += max(
                        swell[min(max(row, 0), len(swell) - 1), min(max(column, 0), swell.shape[1] - 1)],
                        -_MOST_SHRINKING * radius,
                    )
                    distance = (
                        (x - ax - along * dx) ** 2 + (y - ay - along * dy) ** 2 + (z - az - along * dz) ** 2
                    ) ** 0.5 - radius
                    nearness = max(blend - abs(distance - values[i, j, k]), 0.0)
                    values[i, j, k] = min(distance, values[i, j, k]) - nearness * nearness / (4 * blend)


@kernel
def _add_discs(values: Array, origin: Array, cell: float, discs: Array) -> None:
    for disc in range(len(discs)):
        x, y, z = (
            (discs[disc, 0] - origin[0]) / cell,
            (discs[disc, 1] - origin[1]) / cell,
            (discs[disc, 2] - origin[2]) / cell,
        )
        radius, thickness = discs[disc, 3] / cell, min(discs[disc, 4], discs[disc, 3]) / cell
        for i in range(max(int(x - radius) - 3, 0), min(int(x + radius) + 5, values.shape[0])):
            for j in range(max(int(y - thickness) - 3, 0), min(int(y + thickness) + 5, values.shape[1])):
                for k in range(max(int(z - radius) - 3, 0), min(int(z + radius) + 5, values.shape[2])):
                    out = ((i - x) ** 2 + (k - z) ** 2) ** 0.5 - radius + thickness
                    distance = (max(out, 0.0) ** 2 + (j - y) ** 2) ** 0.5 - thickness
                    values[i, j, k] = min(values[i, j, k], distance * cell)
