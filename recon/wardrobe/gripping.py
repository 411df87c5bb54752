"""How held things move. A bare hand is too small to show how it turns, so their own pictures must."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, length, unit
from recon.base.kernels import helper, kernel
from recon.figure.skeleton import HELD, Skeleton
from recon.geometry.camera import pixel_centres
from recon.geometry.contour import contour
from recon.geometry.mesh import Mesh
from recon.motion.descent import mapped
from recon.motion.rims import outline_at
from recon.motion.scan import spread_out, vertex_colours
from recon.motion.timeline import REST
from recon.wardrobe.held import BEHIND, held_solid
from recon.wardrobe.layer_frames import LayerFrame, screen_at
from recon.wardrobe.wearer import Wearer

_POINTS, _PIXELS = 160, 24  # on the thing, and of each picture
_NOISE = 0.5  # px
_COLOUR, _MOST_COLOUR_COST = 60.0, 0.7  # the levels between two colours that cost 1, and the most that they can cost
_IN_THE_HAND, _GRIP_PX = 0.1, 2.0  # the cost of leaving the hand, and the px from which that grows slowly
_TURNED = 0.03  # the cost of a squared radian between it and the hand
_STARTS = Rotation.create_group("I").as_matrix()  # Sixty turns, so that one is within 45 degrees of any.
_KEPT = (60, 60, 20, 20, 20, 6, 6, 6, 6, 2, 2, 2, 2, 2, 1)  # poses, after each step of descent
_ROUNDS = 3  # of carving and posing
_WELL_SEEN = 0.5  # of the most pixels that any frame has


@dataclass(frozen=True, eq=False)
class Grip:
    """The bone of the things that one slot holds in one way."""

    hand: int
    place: Array  # at rest
    track: Array  # (frames, 3, 4)

    def added_to(self, skeleton: Skeleton) -> Skeleton:
        """The skeleton with this bone last. The first in a hand takes over that hand's socket."""
        side = skeleton.names[self.hand].removesuffix("Hand")
        names = (f"{side}{number if number > 1 else ''}{HELD}" for number in range(1, len(skeleton.names) + 2))
        bone = len(skeleton.names)
        return replace(
            skeleton,
            names=(*skeleton.names, next(name for name in names if name not in skeleton.names)),
            parents=(*skeleton.parents, self.hand),
            heads=np.vstack([skeleton.heads, self.place]),
            bind=None if skeleton.bind is None else skeleton.bind[[*range(bone), self.hand]],
            sockets={name: (bone if own == self.hand else own, at) for name, (own, at) in skeleton.sockets.items()},
        )


@dataclass(frozen=True, eq=False)
class _Thing:
    """Points on its surface, at rest."""

    places: Array
    normals: Array
    colours: Array
    spacing: float


def grip_of(figure: Wearer, guides: Sequence[Sequence[LayerFrame]]) -> Grip:
    """`guides` are the frames of a few things that are held alike. Where none is drawn, it follows the hand."""
    hand, place = _hand_of(figure, guides[0])
    carried = figure.poses[:, hand]
    track, most = carried.copy(), max(layer_frame.pixels for layer_frame in guides[0])
    first = next(layer_frame.frame for layer_frame in guides[0] if layer_frame.pixels >= _WELL_SEEN * most)
    for number in range(_ROUNDS):
        known = [[layer_frame for layer_frame in guide if number or layer_frame.frame == first] for guide in guides]
        things = [_thing(layer_frames, track, place, is_rough=number == 0) for layer_frames in known]
        for frame in sorted({layer_frame.frame for guide in guides for layer_frame in guide} - {REST}):
            pairs = [
                (thing, layer_frame)
                for thing, guide in zip(things, guides, strict=True)
                for layer_frame in guide
                if thing and layer_frame.frame == frame
            ]
            if pairs:
                guesses, starts = track[max(frame - 1, 0) : frame + 2], _STARTS[: 1 if number == _ROUNDS - 1 else None]
                track[frame] = _posed(pairs, carried[frame], place, guesses, starts)
    return Grip(hand, place, track)


def _hand_of(figure: Wearer, layer_frames: Sequence[LayerFrame]) -> tuple[int, Array]:
    """The bone that stays nearest to the thing's pixels, and the place where it holds it."""
    skeleton = figure.rigging.skeleton
    hands = [socket for name, socket in skeleton.sockets.items() if name.endswith("HandSocket")]
    hands = hands or list(enumerate(skeleton.heads))[1:]
    gaps = np.zeros(len(hands))
    for layer_frame in layer_frames:
        places = np.array([figure.poses[layer_frame.frame, bone] @ [*place, 1] for bone, place in hands])
        for picture in layer_frame.observations:
            gaps += length(pixel_centres(picture.body) - picture.camera.project(places)[:, None, :2]).min(axis=1)
    return hands[int(gaps.argmin())]


def _thing(layer_frames: Sequence[LayerFrame], track: Array, place: Array, *, is_rough: bool) -> _Thing | None:
    if not layer_frames or (field := held_solid(layer_frames, track, place, is_rough=is_rough)) is None:
        return None
    mesh = contour(field)
    chosen, colours = spread_out(mesh.vertices, min(_POINTS, len(mesh.vertices))), []
    for layer_frame in layer_frames[:: len(layer_frames) // 8 + 1]:
        pose = track[layer_frame.frame]
        colours.append(
            vertex_colours(Mesh(mesh.vertices @ pose[:, :3].T + pose[:, 3], mesh.faces), layer_frame.observations)
        )
    normals = unit(mesh.smoothed(mesh.vertex_normals, 4)[chosen])
    spacing = float(np.sqrt(mesh.areas.sum() / len(chosen)))
    return _Thing(mesh.vertices[chosen], normals, np.mean(colours, axis=0)[chosen], spacing)


def _posed(
    pairs: Sequence[tuple[_Thing, LayerFrame]], carried: Array, place: Array, guesses: Array, starts: Array
) -> Array:
    """The best pose in one frame. `carried` is the hand's, from which it is also tried at each of `starts`."""
    hand = carried @ [*place, 1]
    turns = np.concatenate([guesses[:, :, :3], carried[:, :3] @ starts])
    grips = np.vstack([guesses @ [*place, 1], np.tile(hand, (len(starts), 1))])
    pixels = [_pixels_of(layer_frame) for _, layer_frame in pairs]
    for count in _KEPT:
        poses = np.concatenate([turns, (grips - turns @ place)[..., None]], axis=2)
        forms, costs = np.zeros((len(poses), 7, 7)), np.zeros(len(poses))
        for (thing, layer_frame), own in zip(pairs, pixels, strict=True):
            model = thing.places, thing.normals, thing.colours, thing.spacing
            maps = layer_frame.outlines, layer_frame.matrices, layer_frame.screens, layer_frame.scale
            _match(*model, *maps, own, poses, grips, 1 / len(pairs), forms, costs)
        angles, gaps = Rotation.from_matrix(carried[:, :3] @ turns.transpose(0, 2, 1)).as_rotvec(), hand - grips
        apart = dot(gaps, gaps) / _GRIP_PX**2
        costs += _TURNED * dot(angles, angles) + _IN_THE_HAND * np.log1p(apart)
        holds = np.column_stack([np.full(len(poses), _TURNED), _IN_THE_HAND / _GRIP_PX**2 / (1 + apart)]).repeat(
            3, axis=1
        )
        wanted = forms[:, :6, 6] + holds * np.hstack([angles, gaps])
        moves = np.linalg.solve(forms[:, :6, :6] + holds[:, None] * np.eye(6), wanted[..., None])[..., 0]
        kept = np.argsort(costs, kind="stable")[:count]
        turns, grips = (Rotation.from_rotvec(moves[:, :3]).as_matrix() @ turns)[kept], (grips + moves[:, 3:])[kept]
    best: Array = poses[costs.argmin()]
    return best


def _pixels_of(layer_frame: LayerFrame) -> Array:
    """(pixels, 6): the view, the column and row on the outlines' grid, and the colour of a few from each picture."""
    rows = []
    for view, picture in zip(layer_frame.views, layer_frame.observations, strict=True):
        places = (pixel_centres(picture.body) - picture.camera.pivot) * layer_frame.scale + layer_frame.matrices[
            view, :2, 3
        ]
        chosen = spread_out(np.pad(places, ((0, 0), (0, 1))), min(_PIXELS, len(places)))
        rows.append(np.column_stack([np.full(len(places), view), places, picture.colour[picture.body]])[chosen])
    return np.vstack(rows)


@kernel
def _match(
    places: Array,
    normals: Array,
    colours: Array,
    spacing: float,
    outlines: Array,
    matrices: Array,
    screens: Array,
    scale: int,
    pixels: Array,
    poses: Array,
    grips: Array,
    weight: float,
    forms: Array,
    costs: Array,
) -> None:
    """Add each pose's cost and normal equations: points must lie inside the outlines, and each pixel near a point."""
    count, views = len(places), len(outlines)
    moved, turned, pictured = np.empty((count, 3)), np.empty((count, 3)), np.empty((views, 3, count))
    for pose in range(len(poses)):
        for point in range(count):
            for axis in range(3):
                moved[point, axis] = mapped(poses, pose, axis, places[point])
                turned[point, axis] = mapped(poses, pose, axis, normals[point]) - poses[pose, axis, 3]
            for view in range(views):
                column, row = mapped(matrices, view, 0, moved[point]), mapped(matrices, view, 1, moved[point])
                pictured[view, 0, point], pictured[view, 1, point] = column, row
                pictured[view, 2, point] = 1e3 * (mapped(matrices, view, 2, turned[point]) < -0.3)
                apart, across, down = outline_at(outlines[view], column, row)
                depth = mapped(matrices, view, 2, moved[point])
                if apart > 0 and depth + BEHIND > screen_at(screens[view], column, row):
                    share = 2 * weight / (count * views)
                    costs[pose] += _pull(
                        forms[pose], matrices[view], moved[point], grips[pose], across, down, apart, share
                    )
        for pixel in range(len(pixels)):
            view = int(pixels[pixel, 0])
            nearest = _nearest(pictured[view], pixels[pixel, 1], pixels[pixel, 2])
            across, down = pictured[view, 0, nearest] - pixels[pixel, 1], pictured[view, 1, nearest] - pixels[pixel, 2]
            gap, share, disagreement = np.sqrt(across * across + down * down) + 1e-9, weight / len(pixels), 0.0
            apart = gap / scale - 0.5 * spacing
            if apart > 0:
                across, down = across / gap / scale, down / gap / scale
                costs[pose] += _pull(
                    forms[pose], matrices[view], moved[nearest], grips[pose], across, down, apart, share
                )
            for channel in range(3):
                disagreement += abs(colours[nearest, channel] - pixels[pixel, 3 + channel]) / (3 * _COLOUR)
            costs[pose] += share * min(disagreement, _MOST_COLOUR_COST)


@helper
def _nearest(pictured: Array, column: float, row: float) -> int:
    """`pictured` (3, points) holds columns, rows, and a large cost for those that are turned away."""
    nearest, least = 0, np.inf
    for point in range(pictured.shape[1]):
        gap = (pictured[0, point] - column) ** 2 + (pictured[1, point] - row) ** 2 + pictured[2, point]
        if gap < least:
            nearest, least = point, gap
    return nearest


@helper
def _pull(
    form: Array, matrix: Array, place: Array, grip: Array, across: float, down: float, apart: float, share: float
) -> float:
    """Ask that a point come `apart` px nearer, given how that grows with its column and row. Gives the cost."""
    u = across * matrix[0, 0] + down * matrix[1, 0]
    v = across * matrix[0, 1] + down * matrix[1, 1]
    w = across * matrix[0, 2] + down * matrix[1, 2]
    x, y, z = place[0] - grip[0], place[1] - grip[1], place[2] - grip[2]
    row, soft = (y * w - z * v, z * u - x * w, x * v - y * u, u, v, w, -apart), np.sqrt(1 + (apart / _NOISE) ** 2)
    for one in range(6):
        for other in range(7):
            form[one, other] += share / soft / _NOISE**2 * row[one] * row[other]
    return float(2 * share * (soft - 1))
