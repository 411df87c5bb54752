"""The task that makes one tile into a piece of the world."""

from dataclasses import replace

import numpy as np

from recon.asset.part import Part
from recon.asset.world import BANK, CARD, FLOOR, MARKING, WALL, Look, Piece
from recon.base.arrays import Array, dot
from recon.figure.body import Body, Solids
from recon.figure.form import Form
from recon.finish.texture.paint import paint
from recon.finish.texture.unwrapping import unwrap
from recon.geometry.camera import UP, Camera
from recon.geometry.contour import contour
from recon.geometry.masks import carried_on, grown, pieces
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.geometry.simplify import simplify
from recon.observe import soft
from recon.observe.cards import card_of, crossed
from recon.observe.decal import Decal, shadow_decal
from recon.observe.view import Matte, View
from recon.sprites.pictures import Picture
from recon.sprites.tiles import Grid, Tile
from recon.start.bodies import relief
from recon.start.bodies.fusing import fuse
from recon.start.forms import cells
from recon.start.forms.shape import RELIEF, found_form, likeness_of, trimmed
from recon.start.shape import Shape

_MARGIN = 4  # px round a tile's picture
_TEXELS = 2.0  # along a pixel
_SOLID = 0.9  # the coverage that a solid has, all but its edge
_LEAST_SOLID = 0.2  # of what a tile shows, in one piece; with less, as grass has, it is all a card
_FADING = 0.6  # of what it shows: with less that is solid, what hangs under the ground fades out
_LEAST_CARD = 0.04  # of what it shows, that must be left over for a card to be made
_FAINT = 0.1  # a coverage that is not worth one
_DARKEST_SHADOW = 20  # colour levels: what is brighter is a wall that fades out
_UNDER_A_FLOOR = 1.0  # px
_MARKING = 0.03  # px above the floor
_RELIEF_CELLS = 70  # along a relief


def views_of(tile: Tile, grid: Grid) -> list[View]:
    """Of each frame. Only a see-through shadow is looked for: a tile's black is a side that was left unlit."""
    pictures = [Picture(np.pad(own, ((_MARGIN,) * 2, (_MARGIN,) * 2, (0, 0))), "") for own in tile.frames]
    camera, shadow = grid.camera.shifted(np.add(tile.anchor, _MARGIN)), soft.find_shadow(pictures, None)
    shadow = shadow if shadow and max(shadow[0]) <= _DARKEST_SHADOW else ((0, 0, 0), 0.0)
    return [View("SW", camera, soft.unmix(own, *shadow)) for own in pictures]


def wall_height(tile: Tile, grid: Grid) -> float | None:
    view = views_of(tile, grid)[0]
    return cells.wall_height(view.matte.body, view.camera, grid) if view.matte.body.any() else None


def build_piece(tile: Tile, grid: Grid, height: float | None, triangles: int, is_underfoot: bool) -> Piece:
    """`height` is its own if it is a block of wall. It `is_underfoot` if it lies only under the characters."""
    views = views_of(tile, grid)
    first, coverage = views[0], np.min([view.matte.coverage for view in views], axis=0)
    core = grown(coverage > _SOLID) & (coverage > 0.5)
    shown = first.matte.coverage > _FAINT
    name, form = _flat_form(core, first.camera, grid, height)
    if form is None and is_underfoot and cells.lies_in_cell(first.matte.picture.rgba[..., 3] > 0, first.camera, grid):
        marks = [card_of(view.matte.picture.rgba, view.camera, _MARKING, UP) for view in views]
        return Piece(MARKING, tuple(Look(None, (mark,) if mark else ()) for mark in marks), tile.seconds)
    is_faint = core.sum() < _FADING * shown.sum()
    if form is None and is_underfoot and is_faint and cells.leaves_the_ground(shown, first.camera, grid) < 0:
        return Piece(CARD, tuple(Look(None, _pit_walls(view, grid)) for view in views), tile.seconds)
    if form is None and max(map(len, pieces(core)), default=0) <= max(_LEAST_SOLID * shown.sum(), 3):
        return Piece(CARD, tuple(_look(view, None, None, core & False) for view in views), tile.seconds)
    solid = replace(first, matte=replace(first.matte, coverage=coverage * core))
    if form is not None:
        mesh = form.mesh
    elif is_underfoot and (form := cells.floor_under(core, first.camera, grid)):
        mesh = trimmed(form, solid, triangles, with_slivers=False)
    else:
        form, mesh = _standing(solid, grid, triangles)
        name = form.name
    return Piece(name, tuple(_look(view, form, mesh, core) for view in views), tile.seconds)


def build_bank(tile: Tile, grid: Grid, depth: float) -> Piece:
    """A block under a cell's floor, in the paint of a tile that reaches as deep."""
    view, form = views_of(tile, grid)[0], cells.wall(depth - _UNDER_A_FLOOR, grid).moved(-depth * UP)
    return Piece(BANK, (Look(_painted(view, form, form.mesh, view.matte.body)),))


def _pit_walls(view: View, grid: Grid) -> tuple[Decal, ...]:
    """On the two far sides of its cell, which are those that the camera sees of a pit."""
    rgba = view.matte.picture.rgba
    is_left = (np.arange(rgba.shape[1]) < view.camera.pivot[0])[:, None]
    halves = zip((is_left, ~is_left), np.eye(3)[::2], strict=True)
    return tuple(filter(None, (card_of(rgba * half, view.camera, -grid.side / 2, normal) for half, normal in halves)))


def _flat_form(core: Array, camera: Camera, grid: Grid, height: float | None) -> tuple[str, Form | None]:
    if height is not None:
        return WALL, cells.wall(height, grid)
    return FLOOR, cells.floor_of(core, camera, grid) if core.any() else None


def _standing(view: View, grid: Grid, triangles: int) -> tuple[Form, Mesh]:
    """Its form, and that with its trim."""
    body, camera = view.matte.body, view.camera
    if (form := found_form(view, None, np.eye(3), lambda own: cells.overreach(own, body, camera, grid))[0]) is None:
        base = camera.onto_plane(np.array(relief.base_of(body, camera.elevation)), UP, 0.0)
        cell = max(max(body.shape) / _RELIEF_CELLS, 0.7)
        field = fuse(view, Solids(), min(cell, 1.2), float(dot(base, camera.front)), 0.0)
        form = Form(RELIEF, simplify(contour(field), 2 * triangles), np.eye(3), base)
    form = cells.squared_to_cell(cells.in_cell(form, body, camera, grid), grid)
    return form, form.mesh if form.name == RELIEF else trimmed(form, view, triangles, with_slivers=False)


def _look(view: View, form: Form | None, mesh: Mesh | None, core: Array) -> Look:
    """What its solid leaves of the picture is a card, just behind the solid's middle."""
    matte, camera, solid = view.matte, view.camera, None
    is_left, plane = matte.coverage > _FAINT, 0.0
    if form is not None and mesh is not None:
        solid, plane = _painted(view, form, mesh, core), float(dot(form.middle, camera.front))
        is_left &= ~silhouette(camera.project(mesh.corners), core.shape)
    sheets = [shadow_decal(view) if matte.body.any() else card_of(_shadow_alone(matte), camera, _MARKING, UP)]
    if (is_left & ~grown(core)).sum() > _LEAST_CARD * (matte.coverage > _FAINT).sum():
        rgba = np.dstack([matte.colour, np.rint(255 * matte.coverage * is_left)]).astype(np.uint8)
        card = card_of(rgba, camera, plane)
        sheets += [card, card and crossed(card, camera)]
    return Look(solid, tuple(sheet for sheet in sheets if sheet))


def _shadow_alone(matte: Matte) -> Array:
    return np.dstack([np.full_like(matte.colour, matte.shadow_colour), np.rint(255 * matte.shadow).astype(np.uint8)])


def _painted(view: View, form: Form, mesh: Mesh, core: Array) -> Part:
    """Its edge's colours carry on past its outline, since a floor or a wall is as large as its cell."""
    matte = replace(view.matte, colour=carried_on(view.matte.colour, core), coverage=np.ones(core.shape))
    shape = Shape((replace(view, matte=matte),), likeness_of(mesh), {}, body=Body("prop"), form=form)
    return Part(mesh.bare(), paint(mesh, shape, unwrap(mesh, _TEXELS, is_alone=False)))
