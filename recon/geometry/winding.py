"""From a closed mesh to a field: what it winds round, and how far each sample is from it."""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh

_FAR = 2.0  # cells, to which distances are worked out
_OFF_THE_GRID = (1.3e-5, 0.7e-5, 0)  # No edge may lie on a line of samples.


def field_of(mesh: Mesh, cell: float, floor: float) -> Field:
    """Where two sheets have passed through each other, it is empty."""
    field = Field.around(mesh.vertices.min(axis=0), mesh.vertices.max(axis=0), cell, floor)
    distances, is_inside = measured(field, mesh.corners)
    return field.with_values(np.where(is_inside, -distances, distances))


def measured(field: Field, corners: Array) -> tuple[Array, Array]:
    """Each sample's distance from the faces, in px, and whether they wind round it."""
    squares, windings = np.full(field.values.shape, _FAR**2, np.float32), np.zeros(field.values.shape, np.int8)
    _measure((corners - field.origin) / field.cell + _OFF_THE_GRID, squares, windings)
    return np.sqrt(squares) * np.float32(field.cell), np.cumsum(windings, axis=2, dtype=np.int8) > 0


@kernel
def _measure(corners: Array, squares: Array, windings: Array) -> None:
    """Lower `squares` to the squared distances from the faces, and count the faces between each two samples along z."""
    for face in range(len(corners)):
        ax, ay, az = corners[face, 0, 0], corners[face, 0, 1], corners[face, 0, 2]
        ux, uy, uz = corners[face, 1, 0] - ax, corners[face, 1, 1] - ay, corners[face, 1, 2] - az
        vx, vy, vz = corners[face, 2, 0] - ax, corners[face, 2, 1] - ay, corners[face, 2, 2] - az
        uu, uv, vv = (
            ux * ux + uy * uy + uz * uz + 1e-12,
            ux * vx + uy * vy + uz * vz,
            vx * vx + vy * vy + vz * vz + 1e-12,
        )
        area = ux * vy - uy * vx
        for i in range(int(ax + min(ux, vx, 0.0)), int(ax + max(ux, vx, 0.0)) + 2):
            for j in range(int(ay + min(uy, vy, 0.0)), int(ay + max(uy, vy, 0.0)) + 2):
                x, y = i - ax, j - ay
                s, t = (x * vy - y * vx) / area, (ux * y - uy * x) / area
                if s >= 0 and t >= 0 and s + t <= 1:
                    windings[i, j, int(az + s * uz + t * vz) + 1] += 1 if area < 0 else -1
                for k in range(int(az + min(uz, vz, 0.0)), int(az + max(uz, vz, 0.0)) + 2):
                    z = k - az
                    square = _from_face(
                        x * x + y * y + z * z, x * ux + y * uy + z * uz, x * vx + y * vy + z * vz, uu, uv, vv
                    )
                    squares[i, j, k] = min(squares[i, j, k], max(square, 0.0))


@helper
def _from_face(pp: float, pu: float, pv: float, uu: float, uv: float, vv: float) -> float:
    """The squared distance of a point p from the face with the sides u and v, given their dot products."""
    scale = 1 / (uu * vv - uv * uv)
    s, t = (vv * pu - uv * pv) * scale, (uu * pv - uv * pu) * scale
    if s >= 0 and t >= 0 and s + t <= 1:
        return pp - s * pu - t * pv
    across = _from_side(pp - 2 * pu + uu, pv - pu - uv + uu, uu - 2 * uv + vv)
    return min(_from_side(pp, pu, uu), _from_side(pp, pv, vv), across)


@helper
def _from_side(pp: float, pu: float, uu: float) -> float:
    along = min(max(pu / uu, 0.0), 1.0)
    return pp - along * (2 * pu - along * uu)
