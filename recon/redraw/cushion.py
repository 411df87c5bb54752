"""A drawn sprite blown up like a cushion, to be turned a little.

Drawn views disagree, so the model that balances them is lumpy and its paint is busy. One picture keeps the artist's
lines. The model says only how deep each part of it lies, and how that moves.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial import cKDTree

from recon.base.arrays import Array, dot, transform
from recon.finish.texture.paint import Paint
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.masks import carried_on
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.redraw.stage import Posed, Whole
from recon.start.shape import Shape

_ROUNDNESS = 0.8  # 2 would make a disc as deep as it is wide. Its rim stays blunt, or the pixels there would streak.
_REACH = 13  # px, within which a part's own size is measured
_LAG = 0.5  # of its turn, that it holds back: an artist's three-quarter view is turned by less than 30 degrees
_BLUR = 3.0  # px, over which the model's depth is smoothed
_NEAR = 24  # of the model's vertices, whose moves one of the cushion's follows
_QUAD = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])  # rows and columns, counter-clockwise on screen
_FEW_VIEWS, _UPRIGHT = 4, 0.6  # and the most that it may be long, of its height


def suits_cushions(shape: Shape, mesh: Mesh) -> bool:
    """With more views the model has the truer outline; and a cushion would lose the length of an animal."""
    _, height, length = np.ptp(mesh.vertices, axis=0)
    return bool(shape.is_drawn and len(shape.own_views) <= _FEW_VIEWS and length < _UPRIGHT * height)


@dataclass(frozen=True, eq=False)
class Cushion:
    own: Posed
    model: Posed  # in the pose of the sprite
    turn: float  # from which that was drawn

    @classmethod
    def of(cls, colours: Array, body: Array, camera: Camera, model: Posed) -> "Cushion | None":
        """`body` touches no side of the picture. None if the model is not in that."""
        corners = camera.project(model.mesh.corners)
        front, back = front_depths(corners, body.shape), front_depths(corners * (1, 1, -1), body.shape)
        is_known = np.isfinite(front) & np.isfinite(back)
        if not (is_known.any() and body.any()):
            return None
        middle = np.zeros(body.shape)
        middle[is_known] = (front[is_known] - back[is_known]) / 2
        middle = ndimage.gaussian_filter(carried_on(middle[..., None], is_known)[..., 0], _BLUR)
        # Each pixel is a quad, whose top left corner has the pixel's own number.
        risen = _membrane(ndimage.minimum_filter(body, 2))
        thickness = _ROUNDNESS * risen / np.sqrt(ndimage.maximum_filter(risen, _REACH) + 1e-6)
        places = pixel_centres(np.ones(body.shape, bool)) - 0.5
        vertices = np.vstack([camera.unproject(places, (middle + side * thickness).ravel()) for side in (1, -1)])
        quads = np.ravel_multi_index(tuple(np.moveaxis(np.argwhere(body)[:, None] + _QUAD, 2, 0)), body.shape)
        faces = quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
        used, faces = np.unique(np.vstack([faces, faces[:, ::-1] + body.size]), return_inverse=True)
        mesh = Mesh(vertices[used], faces.reshape(-1, 3))
        uv = np.tile((pixel_centres(body) / body.shape[::-1]).repeat(6, axis=0).reshape(-1, 3, 2), (2, 1, 1))
        whole = Whole(
            Paint(uv, colours, np.zeros(body.shape, np.uint8)), mesh.faces, None, np.ones(len(used)), mesh.corners
        )
        return cls(Posed(mesh, model.nodes, whole, None), model, camera.turn)

    def shown_to(self, camera: Camera, model: Posed) -> Posed:
        """Moved as the model has, to another pose."""
        before, vertices = self.model.mesh.vertices, self.own.mesh.vertices
        if model is not self.model:
            near = cKDTree(before).query(vertices, [*range(1, min(_NEAR, len(before)) + 1)])[1]
            vertices = vertices + (model.mesh.vertices - before)[near].mean(axis=1)
        turn, right = (camera.turn - self.turn + 180) % 360 - 180, Camera(self.turn, 0).right
        # It is widened by as much as turning narrows it, so that no column of pixels is lost, such as an eye's.
        vertices = vertices + np.outer(dot(vertices, right) * (1 / np.cos(np.radians((1 - _LAG) * turn)) - 1), right)
        lag = Camera(-_LAG * turn, 0)
        return replace(self.own, mesh=self.own.mesh.at(transform(vertices, np.array([lag.right, UP, lag.front]))))


def _membrane(is_free: Array) -> Array:
    """How high a membrane rises under even pressure, if it is held down everywhere else."""
    lines = [sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], (size, size)) for size in is_free.shape[::-1]]
    free, heights = np.flatnonzero(is_free), np.zeros(is_free.shape)
    if len(free):
        heights[is_free] = spsolve(sparse.kronsum(*lines, format="csr")[free][:, free], np.ones(len(free)))
    return heights
