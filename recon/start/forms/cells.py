"""What a game's grid says of a tile: whether it is a floor or a block of wall, and how far off it stands.

Model space here has its origin in the middle of the tile's cell.
"""

from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.figure.form import Form
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.masks import bounds, grown, overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.sprites.tiles import Grid
from recon.start.forms.stacks import Section, lofted

_SLAB = 0.04  # of a cell's side: how thick a floor is
_FLOOR_MATCH, _WALL_MATCH = 0.88, 0.86  # of the outline with that of the true shape
_LEAST_FLOOR = 0.6  # of a tile with a kerb
_LOWEST_WALL = 0.2  # of a cell's side
_WORN = 2.5  # px by which an outline may fall short of its cell, or a form's side of the cell's
_OVERREACH = 20.0  # log odds, for each cell by which a form reaches out of its own
_ASTRAY = 0.2  # of a cell's side, by which a thing may lie outside its cell and still stand on the ground


def _block(half: float, low: float, high: float, middle: Array | None = None) -> Form:
    middle = np.zeros(3) if middle is None else middle
    corners = half * Section.oblong(0).ways
    rings = np.array([np.insert(corners, 1, level, axis=1) for level in (low, high)]) + middle
    return Form("box", lofted(rings).creased(), np.eye(3), middle)


def _outline(mesh: Mesh, camera: Camera, shape: tuple[int, ...]) -> Array:
    covered: Array = silhouette(camera.project(mesh.corners), shape)
    return covered


def floor_of(body: Array, camera: Camera, grid: Grid) -> Form | None:
    """A slab of whole cells, if the outline is such a square's. A lone one that is drawn lower lies deeper."""
    left, top, right, bottom = bounds(body)
    cells, pixel = round((right - left) / grid.width), np.array([left + right, top + bottom]) / 2
    if cells == 1 and abs(pixel[0] - camera.pivot[0]) < _WORN:
        drop = pixel[1] - camera.pivot[1]
        middle = UP * (-drop / camera.up[1] if abs(drop) > _WORN else 0.0)
    else:
        middle = camera.onto_plane(pixel, UP, 0.0) * (1, 0, 1)
        steps = middle / grid.side * 2
        middle = np.where(np.abs(steps - steps.round()) * grid.side / 2 < _WORN, steps.round() * grid.side / 2, middle)
    face = _block(cells * grid.side / 2, -1e-3, 0, middle)
    if not cells or overlap(_outline(face.mesh, camera, body.shape), body) < _FLOOR_MATCH:
        return None
    return _block(cells * grid.side / 2, -_SLAB * cells * grid.side, 0, middle)


def floor_under(body: Array, camera: Camera, grid: Grid) -> Form | None:
    """Its cell's slab, if the outline is that and a little more, such as a kerb."""
    cell = _outline(_block(grid.side / 2, -1e-3, 0).mesh, camera, body.shape)
    is_floor = (cell & body).sum() > max(_FLOOR_MATCH * grid.width * grid.height / 2, _LEAST_FLOOR * body.sum())
    return _block(grid.side / 2, -_SLAB * grid.side, 0) if is_floor else None


def lies_in_cell(shown: Array, camera: Camera, grid: Grid) -> bool:
    """Whether all that it shows could be painted on the floor of its cell."""
    cell = grown(_outline(_block(grid.side / 2, -1e-3, 0).mesh, camera, shown.shape))
    return bool((shown & ~cell).sum() < 0.02 * shown.sum())


def wall_height(body: Array, camera: Camera, grid: Grid) -> float | None:
    """Of a block that fills its cell, if the outline is such a block's."""
    left, _, right, _ = bounds(body)
    if max(abs(left - camera.pivot[0] + grid.width / 2), abs(right - camera.pivot[0] - grid.width / 2)) > _WORN:
        return None
    # In each column, how far the outline's top lies above the far edge of the cell.
    columns = np.flatnonzero(body.any(axis=0))
    edge = camera.pivot[1] - grid.height / 2 + np.abs(columns + 0.5 - camera.pivot[0]) * grid.height / grid.width
    height = float(np.median(edge - body[:, columns].argmax(axis=0))) / float(camera.up[1])
    if height < _LOWEST_WALL * grid.side:
        return None
    return height if overlap(_outline(wall(height, grid).mesh, camera, body.shape), body) > _WALL_MATCH else None


def wall(height: float, grid: Grid) -> Form:
    return _block(grid.side / 2, 0, height)


def levelled(heights: dict[str, float]) -> dict[str, float]:
    """Walls that are nearly of one height are given the commonest, so that they meet with no step."""
    known, shared = np.array(list(heights.values())), dict[str, float]()
    while len(known):
        usual = known[(np.abs(known[:, None] - known) < _WORN).sum(axis=1).argmax()]
        level = float(np.median(known[np.abs(known - usual) < _WORN]))
        shared = {name: level for name, height in heights.items() if abs(height - usual) < _WORN} | shared
        known = known[np.abs(known - usual) >= _WORN]
    return shared


def _is_within_columns(shown: Array, camera: Camera, grid: Grid) -> bool:
    return bool(np.abs(pixel_centres(shown)[:, 0] - camera.pivot[0]).max() < grid.width / 2 + _WORN)


def leaves_the_ground(shown: Array, camera: Camera, grid: Grid) -> int:
    """-1 if it keeps to its cell's columns but reaches below it, as a cliff does; 1 if it hangs above; else 0."""
    ground = camera.onto_plane(pixel_centres(shown), UP, 0.0)[:, ::2] / grid.side
    if not _is_within_columns(shown, camera, grid):
        return 0
    return -1 if ground.max() > 0.5 + _ASTRAY else int(ground.min(axis=1).max() < -0.5 - _ASTRAY)


def in_cell(form: Form, body: Array, camera: Camera, grid: Grid) -> Form:
    """Slid along the line of sight into its cell, if it leaves the ground."""
    if not (sense := leaves_the_ground(body, camera, grid)):
        return form
    plan = sense * form.mesh.vertices[:, ::2]
    slide = min(max(-grid.side / 2 - plan.min(), 0), -(plan.max() + plan.min()) / 2)
    return form.moved(sense * slide * camera.toward / camera.toward[0])


def overreach(form: Form, body: Array, camera: Camera, grid: Grid) -> float:
    """The cost of a form that is deeper than its cell, though its picture is no wider."""
    if not _is_within_columns(body, camera, grid):
        return 0.0
    beyond = np.abs(in_cell(form, body, camera, grid).mesh.vertices[:, ::2]).max() - grid.side / 2 - _WORN
    return _OVERREACH * max(float(beyond), 0) / grid.side


def squared_to_cell(form: Form, grid: Grid) -> Form:
    """With each side that nearly reaches the edge of its cell on that edge, so that it meets its neighbour."""
    if form.name not in ("box", "extrusion"):
        return form
    vertices = form.mesh.vertices.copy()
    for axis in (0, 2):
        low, high = vertices[:, axis].min(), vertices[:, axis].max()
        ends = [
            edge if abs(end - edge) < _WORN else end for end, edge in ((low, -grid.side / 2), (high, grid.side / 2))
        ]
        if high - low > 2 * _WORN:
            vertices[:, axis] = np.interp(vertices[:, axis], (low, high), ends)
    return replace(form, mesh=form.mesh.at(vertices))
