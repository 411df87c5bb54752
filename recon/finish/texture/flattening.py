"""Laying a patch of a mesh flat, with no fold and little stretch."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.linalg import splu

from recon.base.arrays import Array, dot, length
from recon.base.kernels import kernel
from recon.geometry.mesh import Mesh

_MOST_STRETCH = 1.7  # of a face's size against the chart's, either way
_STRAYS = 0.04  # of a chart's area, that may be stretched further
_EVENING = 4  # rounds


def flattened(mesh: Mesh, faces: Array, is_inner: Array, *, evened: bool = False) -> Array | None:
    """The corners (faces, 3) of those faces as complex numbers in px, if they lie well. `is_inner` is of their edges.

    The map is least-squares conformal (Levy, Petitjean, Ray and Maillot, 2002). If `evened`, it is then made as rigid
    as possible (Liu, Zhang, Xu, Gotsman and Gortler, 2008), as far as that folds nothing.
    """
    used, local = np.unique(mesh.faces[faces], return_inverse=True)
    local, corners, areas = local.reshape(-1, 3), mesh.corners[faces], mesh.areas[faces]
    rim = local[~is_inner]
    if not len(rim):
        return None
    first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    own = np.column_stack([0 * areas, length(first), (dot(first, second) - 2j * areas) / length(first)])
    terms = (np.roll(own, 1, axis=1) - np.roll(own, 2, axis=1)) / np.sqrt(areas)[:, None]
    form = terms.conj()[:, :, None] * terms[:, None]
    places = mesh.vertices[used[rim]]
    pin = length(places - places[0]).argmax()
    pins = rim[[pin, length(places - places[pin]).argmax()]]
    wanted = np.zeros(len(used), complex)
    wanted[pins[0]] = 1
    laid = _factored(form, local, pins).solve(wanted)[local]
    if not _lies_well(laid, areas, is_inner):
        return None
    laid *= np.sqrt(areas.sum() / _areas(laid).sum())
    solver = _factored(form.real.astype(complex), local, pins[:1]) if evened else None
    for _ in range(_EVENING if solver else 0):
        pulls = np.einsum("fij,fj->fi", form.real, own)
        turns = (pulls.conj() * laid).sum(axis=1)
        pulls = pulls * (turns / np.abs(turns))[:, None]
        wanted = np.bincount(local.ravel(), pulls.real.ravel()) + 1j * np.bincount(local.ravel(), pulls.imag.ravel())
        wanted[pins[0]] = 0
        assert solver is not None
        if not _lies_well(better := solver.solve(wanted)[local], areas, is_inner):
            break
        laid = better * np.sqrt(areas.sum() / _areas(better).sum())
    flat: Array = laid
    return flat


def _factored(form: Array, faces: Array, pins: Array) -> "splu":
    """The sum of the faces' quadratic forms (faces, 3, 3), in which the row of a pin says only what that pin is."""
    rows, columns = faces.repeat(3, axis=1).ravel(), np.tile(faces, 3).ravel()
    is_free = (rows != pins[0]) & (rows != pins[-1])
    entries = np.append(form.ravel()[is_free], np.ones(len(pins)))
    matrix = coo_array((entries, (np.append(rows[is_free], pins), np.append(columns[is_free], pins)))).tocsc()
    return splu(matrix, "MMD_AT_PLUS_A", 0.0, options={"SymmetricMode": True})


def _areas(laid: Array) -> Array:
    """Rows run down, so a face that keeps its side is clockwise."""
    areas: Array = -((laid[:, 1] - laid[:, 0]).conj() * (laid[:, 2] - laid[:, 0])).imag / 2
    return areas


def _lies_well(laid: Array, areas: Array, is_inner: Array) -> bool:
    flat = _areas(laid)
    if not (flat > 0).all():
        return False
    is_stretched = np.abs(np.log(flat / areas * areas.sum() / flat.sum())) > 2 * np.log(_MOST_STRETCH)
    if areas[is_stretched].sum() > _STRAYS * areas.sum():
        return False
    return not _overlaps_itself(laid[~is_inner], np.roll(laid, -1, axis=1)[~is_inner])


@kernel
def _overlaps_itself(starts: Array, ends: Array) -> bool:
    """Whether the rim crosses itself, or winds more than once round a point just inside it."""
    for one in range(len(starts)):
        span, winding = (ends[one] - starts[one]).conjugate(), 0
        inside = starts[one] + (ends[one] - starts[one]) * (0.5 - 1e-6j)
        for other in range(len(starts)):
            back = (ends[other] - starts[other]).conjugate()
            across = (span * (starts[other] - starts[one])).imag * (span * (ends[other] - starts[one])).imag
            if (
                across < 0
                and (back * (starts[one] - starts[other])).imag * (back * (ends[one] - starts[other])).imag < 0
            ):
                return True
            if (starts[other].imag <= inside.imag) != (ends[other].imag <= inside.imag):
                side = (back * (inside - starts[other])).imag
                winding += int(np.sign(side)) if (side > 0) == (back.imag < 0) else 0
        if abs(winding) != 1:
            return True
    return False
