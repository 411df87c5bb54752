"""The solid of a layer that is worn: the part of the body that it covers, and what it adds outside that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, transform
from recon.figure.skinning import skinned
from recon.finish.rig.cutting import cut_apart, webs_of
from recon.finish.rig.rigging import Rigging, spread
from recon.finish.rig.skinning import bound
from recon.geometry.camera import pixel_centres
from recon.geometry.contour import contour
from recon.geometry.field import Field, distances_of
from recon.geometry.filters import blurred
from recon.geometry.masks import lookup
from recon.wardrobe.layer_frames import LayerFrame, shares_inside
from recon.wardrobe.rims import fitted_to_rims
from recon.wardrobe.solids import is_solid, solid_of, without_crumbs
from recon.wardrobe.wearer import NOTHING_THERE, Wearer

_ON_IT = 0.7  # px behind the figure's front at which a point is still taken to be seen
_LEAST_FACING = 0.3
_COVER_ROUNDS = 4  # of smoothing over the surface
_SELDOM = 0.02  # of the usual views: a vertex with fewer takes the cover of the nearest that has more
_COVERED = 0.6  # of the greatest cover that any bare layer has there
_CLEARANCE = 0.35  # px between a layer and the one under it: more than simplifying moves either
_CLEAR_CELLS = 0.5  # the same on a draft's coarse grid
_CORE = 0.4  # px under the body's surface, to which an item is solid wherever it takes the body's place
_PLUG, _PLUG_SLOPE = 2.0, 0.4  # px by which a part reaches into its neighbours, and how fast it sinks there
_DOUBT = 0.1  # the weight of an empty pixel for a point outside the body, but behind it
_ROOM = 2.5  # px round the body, besides those by which the layer is drawn past it
_IN_EVERY_VIEW = 0.8  # of the pictures, that have the layer at a point which is in it
_RIM_ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Neighbours:
    """How much of each of the figure's vertices the bare layers cover."""

    most: Array  # any of them
    under: Sequence[Array]  # each of another slot that is drawn before this layer
    over: Sequence[Array]  # and after it


def cover_of(figure: Wearer, layer_frames: Sequence[LayerFrame]) -> Array:
    """For each of the figure's vertices, the share of the pictures that see it in which the layer lies on it."""
    mesh, found = figure.mesh, np.zeros((len(figure.mesh.vertices), 2))
    for layer_frame in layer_frames:
        pose = figure.poses[layer_frame.frame]
        places = skinned(mesh.vertices, figure.skin, pose)
        normals = skinned(mesh.vertex_normals, figure.skin, pose * (1, 1, 1, 0))
        for levels, matrix, screen in zip(layer_frame.outlines, layer_frame.matrices, layer_frame.screens, strict=True):
            pictured, facing = transform(places, matrix[:, :3]) + matrix[:, 3], transform(normals, matrix[2:, :3])[:, 0]
            in_window = lookup(np.ones(screen.T.shape, bool), pictured)
            is_seen = (facing > _LEAST_FACING) & (~in_window | (pictured[:, 2] + _ON_IT > lookup(screen.T, pictured)))
            found += (is_seen * facing**2)[:, None] * np.column_stack([lookup(levels.T, pictured) < 0, is_seen])
    sums, totals = mesh.smoothed(found, _COVER_ROUNDS).T
    is_known = totals > _SELDOM * totals.mean()
    cover: Array = (sums[is_known] / totals[is_known])[cKDTree(mesh.vertices[is_known]).query(mesh.vertices)[1]]
    return cover


def worn_solid(
    figure: Wearer, layer_frames: Sequence[LayerFrame], neighbours: Neighbours, *, is_bare: bool
) -> Rigging | None:
    """The layer on the figure's bones; None if its frames agree on nothing.

    It has the weights of the body under it, which so stays inside it. A layer of the bare figure is a share of that
    figure's solid, sunk wherever another lies over it.
    """
    room = _ROOM + (0.0 if is_bare else _overhang(figure, layer_frames))
    body, owners = _with_room(figure.rigging, room)
    near = distances_of(body.values < 0, body.cell) < room
    points, depths = body.points(near), body.values[near]
    is_covered = cover_of(figure, layer_frames) >= _COVERED * neighbours.most
    nearest = cKDTree(figure.mesh.vertices).query(points)[1]
    under, over = (
        sum((cover >= _COVERED * neighbours.most for cover in covers), np.zeros(len(is_covered)))[nearest]
        for covers in (neighbours.under, neighbours.over)
    )
    beyond = _beyond(figure.mesh.vertices, is_covered)[nearest]
    clearance = max(_CLEARANCE, _CLEAR_CELLS * body.cell)
    sunk = np.where(over > 0, clearance * over, 0.0 if is_bare else np.where(under > 0, -clearance, _CORE))
    least, most = np.full((2, *near.shape), 4 * body.cell, np.float32)
    least[near] = np.maximum(depths + sunk + _PLUG_SLOPE * np.maximum(beyond, 0), beyond - _PLUG)
    most[near] = np.where(is_bare | ((over > 0) & (beyond < 0)), depths + clearance * over, -room)
    shares = np.zeros(near.shape, np.float32)
    shares[near] = shares_inside(
        points, owners[near], np.where(depths < 0, 1, _DOUBT), figure.poses, layer_frames, _ON_IT
    )

    layer = replace(figure.rigging, field=body, owners=owners, known=(figure.mesh, figure.skin), is_whole=False)
    poses = figure.poses[[layer_frame.frame for layer_frame in layer_frames]]

    def is_cloth(number: int, places: Array) -> Array:
        count, frame = len(places), replace(layer_frames[number], frame=0)
        shares = shares_inside(places, np.zeros(count), np.ones(count), np.eye(3, 4)[None, None], [frame], _ON_IT)
        return shares > _IN_EVERY_VIEW

    def finished(values: Array) -> Field:
        field = body.with_values(np.minimum(np.maximum(values, most), np.minimum(least, blurred(least, 0.5))))
        return without_crumbs(cut_apart(replace(layer, field=field.cut_below(body.floor)), figure.poses))

    field = solid_of(shares, near, body)
    webs = layer.webs if is_bare else layer.webs | webs_of(replace(layer, field=field), poses, is_cloth)
    layer = replace(layer, webs=webs)
    for _ in range(0 if is_bare else _RIM_ROUNDS):
        if not is_solid(field := finished(field.values)):
            return None
        mesh = contour(field)
        skin = bound(mesh, layer)
        field = fitted_to_rims(field, mesh, skin, poses, [layer_frame.seen_to(_ON_IT) for layer_frame in layer_frames])
    if not is_solid(field := finished(field.values)):
        return None
    return replace(layer, field=field, owners=spread(owners * (field.values < 0)))


def _overhang(figure: Wearer, layer_frames: Sequence[LayerFrame]) -> float:
    """The px by which the layer usually reaches past the figure's outline, from the side that shows most of that."""
    found = []
    for layer_frame in layer_frames:
        figures = {screen.picture.label: screen for screen in figure.screens[layer_frame.frame]}
        reaches = [0.0]
        for picture in layer_frame.observations:
            screen = figures[picture.label]
            body = pixel_centres(screen.depths > NOTHING_THERE) - 1 - screen.picture.camera.pivot
            if len(body):
                reaches.append(cKDTree(body).query(pixel_centres(picture.body) - picture.camera.pivot)[0].max())
        found.append(max(reaches))
    return float(np.median(found))


def _with_room(rigging: Rigging, room: float) -> tuple[Field, Array]:
    """Its field and owners on a grid that is `room` px larger all round."""
    field, cells = rigging.field, int(room / rigging.field.cell) + 1
    values = np.pad(field.values, cells, constant_values=field.values.max())
    owners = spread(np.pad(rigging.owners, cells) * (values < 0))
    return Field(values, field.origin - cells * field.cell, field.cell), owners


def _beyond(vertices: Array, is_covered: Array) -> Array:
    """About how many px each vertex lies outside the covered region; negative inside it."""
    inner, outer = (
        cKDTree(vertices[some]).query(vertices)[0] if some.any() else np.full(len(vertices), -NOTHING_THERE)
        for some in (is_covered, ~is_covered)
    )
    apart: Array = inner - outer
    return apart
