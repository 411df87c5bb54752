"""A dropped thing, seen from one side: one rigid solid, and how it is turned and placed in each frame."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from recon.base.arrays import Array, dot, transform
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.field import Field
from recon.geometry.masks import cut_out, signed_distance
from recon.geometry.mesh import Mesh
from recon.geometry.raster import rasterize
from recon.observe.view import Matte, View
from recon.start.forms.stacks import least

_NEARLY_AS_LARGE = 0.75  # as the largest outline
_TRIED, _REFINED = 700, 3  # turns, for each frame
_THINNEST = 0.6  # px either side
_BLUR = 0.9  # px, so that a near miss of a thin blade counts for something
_COLOUR, _LYING = (
    0.5,
    0.6,
)  # the cost of a difference of 255 in colour; and of a last frame's middle as high as it is long
_CELLS = 60  # along it


def flat_on(mattes: Sequence[Matte]) -> tuple[View, Field]:
    """A frame that shows much of it, seen square on; and that swollen, to its narrowest frame's width at most."""
    lights = {own: own.colour[own.body].mean() for own in mattes}  # It may flash as it turns.
    large = [own for own in mattes if own.body.sum() >= _NEARLY_AS_LARGE * max(other.body.sum() for other in mattes)]
    matte = min(large, key=lambda own: abs(lights[own] - np.median(list(lights.values()))))
    pixels = pixel_centres(matte.body)
    view = View("S", Camera(0, 0, tuple(pixels.mean(axis=0).tolist())), matte)
    distances = signed_distance(matte.body)
    half = max(min(-float(signed_distance(own.body).min()) for own in mattes), _THINNEST)
    places, radius = view.camera.unproject(pixels), -float(distances.min())
    room = np.array([1, 1, half + 1])
    field = Field.around(places.min(axis=0) - room, places.max(axis=0) + room, max(np.ptp(pixels) / _CELLS, 0.4) * 0.7)
    points = view.camera.project(field.points(field.values > 0))
    outside = ndimage.map_coordinates(distances, points[:, 1::-1].T - 0.5, order=1, mode="nearest")
    depth = np.sqrt(np.maximum(-outside * (2 * radius + outside), 0)).clip(_THINNEST, half)
    return view, field.with_values(np.maximum(outside, np.abs(points[:, 2]) - depth).reshape(field.values.shape))


def placed(mesh: Mesh, colours: Array, view: View, *, is_last: bool) -> Array:
    """The (3, 4) map that lays the mesh, whose faces have those colours, over the view.

    Its middle stays on the upright plane through the pivot, since it falls and does not fly away; unless it would
    then be under the ground, or this is the last frame, in which it lies on that.
    """
    body, camera, reach = view.matte.body, view.camera, float(np.linalg.norm(mesh.vertices, axis=1).max())
    middle, side = pixel_centres(body).mean(axis=0), 2 * int(reach) + 8
    left, top = (middle - side / 2).astype(int).tolist()
    wanted, painted = (cut_out(own, left, top, side, side) for own in (body, view.matte.colour))
    near = cv2.GaussianBlur(wanted.astype(np.float32), (0, 0), _BLUR)
    centred = Camera(camera.turn, camera.elevation, tuple((middle - (left, top)).tolist()))

    def cost(numbers: Array) -> float:
        """Of a rotation vector, in px at its furthest point, and a shift in the picture."""
        vertices = Rotation.from_rotvec(numbers[:3] / reach).apply(mesh.vertices)
        faces = rasterize(centred.shifted(numbers[3:]).project(vertices)[mesh.faces], (side, side)).faces
        drawn, both = cv2.GaussianBlur((faces >= 0).astype(np.float32), (0, 0), _BLUR), wanted & (faces >= 0)
        apart = np.abs(colours[faces[both]] - painted[both]).mean() / 255 if both.any() else 1.0
        height = -vertices[:, 1].min() / reach * is_last
        return float(
            1 - np.minimum(drawn, near).sum() / np.maximum(drawn, near).sum() + _COLOUR * apart + _LYING * height
        )

    starts = np.pad(_spread_turns().as_rotvec() * reach, ((0, 0), (0, 2)))
    ranked = starts[np.argsort([cost(start) for start in starts], kind="stable")[:_REFINED]]
    best = min((least(cost, start, reach / 5, 0.1) for start in ranked), key=cost)
    turn = Rotation.from_rotvec(best[:3] / reach).as_matrix()
    place = camera.onto_plane(middle + best[3:], camera.front, 0.0)
    lowest = float(dot(transform(mesh.vertices, turn) + place, UP).min())
    if lowest < 0 or is_last:
        place -= lowest * (camera.toward / camera.toward[1] if camera.toward[1] > 0.1 else UP)
    return np.column_stack([turn, place])


def _spread_turns() -> Rotation:
    """Evenly, by a super-Fibonacci spiral (Alexa, 2022)."""
    steps = np.arange(_TRIED) + 0.5
    radii, angles = np.sqrt([steps / _TRIED, 1 - steps / _TRIED]), 2 * np.pi * steps / [[2**0.5], [1.533751168755204]]
    return Rotation.from_quat(np.vstack([radii * np.sin(angles), radii * np.cos(angles)]).T)
