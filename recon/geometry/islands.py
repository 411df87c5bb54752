"""What to do with the pieces of a solid that are not joined to its largest."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.geometry.camera import Camera
from recon.geometry.field import Field
from recon.geometry.labelling import cells_of, runs_by_piece
from recon.geometry.masks import covered_by

_NEEDED = 0.2  # of a loose piece's outline, which no larger piece may cover if it is to be kept
_LONGEST_BRIDGE = 3.5  # px, or cells if those are larger
_SPECK = 12  # cells: a lone piece with fewer is dropped


def tidy(field: Field, is_needed: Callable[[Array], bool]) -> Field:
    """The field with each lesser piece dropped, bridged to its neighbour or, if large and far off, left alone.

    `is_needed` is given the points of each piece in turn, largest first.
    """
    inside = np.zeros(field.values.shape, bool)
    inside[1:-1, 1:-1, 1:-1] = field.values[1:-1, 1:-1, 1:-1] < 0
    runs = runs_by_piece(inside, corners_join=True)
    sizes = np.bincount(runs[:, 4], runs[:, 3] - runs[:, 2])
    if len(sizes) < 2:
        return field
    values = field.values.copy()
    groups = np.split(runs[np.argsort(runs[:, 4], kind="stable")], np.cumsum(np.bincount(runs[:, 4]))[:-1])
    order = np.argsort(-sizes, kind="stable")
    lesser, waiting = [cells_of(groups[index]) for index in order[1:]], []
    inside[tuple(np.concatenate(lesser).T)] = False
    main = _skin(inside)  # That will do.
    is_needed(field.origin + main * field.cell)
    for piece in lesser:
        if is_needed(field.origin + piece * field.cell):
            waiting.append(piece)
        else:
            values[tuple(piece.T)] = field.cell / 2
    if not waiting:
        return field.with_values(values)
    joined = cKDTree(main, balanced_tree=False, compact_nodes=False)
    gaps = [_gap(joined, piece) for piece in waiting]
    while waiting:
        nearest = min(range(len(waiting)), key=lambda index: gaps[index][0])
        piece, (gap, start, end) = waiting.pop(nearest), gaps.pop(nearest)
        if gap <= _LONGEST_BRIDGE / min(field.cell, 1):
            _bridge(values, start, end, field.cell)
        elif len(piece) < _SPECK:
            values[tuple(piece.T)] = field.cell / 2
            continue
        tree = cKDTree(piece)
        gaps = [min(old, _gap(tree, other), key=lambda gap: gap[0]) for old, other in zip(gaps, waiting, strict=True)]
    return field.with_values(values)


class Phantoms:
    """Tells a real loose piece from one whose outline the larger pieces cover already."""

    def __init__(self, cameras: Sequence[Camera], bodies: Iterable[Array]) -> None:
        self._views = list(zip(cameras, bodies, strict=True))
        self._covered = np.zeros(sum(body.size for _, body in self._views), bool)

    def is_needed(self, piece: Array) -> bool:
        mine = np.hstack(
            [(body & covered_by(piece, camera.matrix, body.shape)).ravel() for camera, body in self._views]
        )
        needed = bool((mine & ~self._covered).sum() > _NEEDED * mine.sum())
        self._covered |= mine & needed
        return needed


def _skin(inside: Array) -> Array:
    """The indices (n, 3) of the cells with a bare side, in a mask whose border is empty."""
    cells = inside.ravel()
    is_buried = cells.copy()
    for step in (1, inside.shape[2], inside[0].size):
        is_buried[step:-step] &= cells[2 * step :] & cells[: -2 * step]
    return np.column_stack(np.unravel_index(np.flatnonzero(cells & ~is_buried), inside.shape))


def _gap(tree: cKDTree, piece: Array) -> tuple[float, Array, Array]:
    distances, nearest = tree.query(piece)
    best = int(distances.argmin())
    return float(distances[best]), piece[best], tree.data[nearest[best]]


def _bridge(values: Array, start: Array, end: Array, cell: float) -> None:
    around = np.indices((3, 3, 3)).reshape(3, -1).T - 1
    for point in np.linspace(start, end, 2 * int(length(end - start)) + 2):
        cells = np.clip(np.rint(point).astype(int) + around, 2, np.array(values.shape) - 3)
        np.minimum.at(values, tuple(cells.T), ((length(cells - point) - 0.9) * cell).astype(np.float32))
