"""Operations on 2D masks that several stages share."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.kernels import kernel

_KINGS_MOVES = np.ones((3, 3), np.uint8)


def distance_to(mask: Array) -> Array:
    """Each pixel's distance to the nearest pixel of `mask`, as float32."""
    if not mask.any():
        return np.full(mask.shape, sum(mask.shape), np.float32)
    distance = cv2.distanceTransform((~mask).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    # OpenCV's last bit depends on its thread count. The squares are whole numbers, so rounding mends it.
    exact: Array = np.sqrt(np.rint(distance * distance))
    return exact


def signed_distance(mask: Array) -> Array:
    """The distance from each pixel's centre to the mask's outline; negative inside."""
    signed: Array = np.where(mask, 0.5 - distance_to(~mask), distance_to(mask) - 0.5).astype(np.float32)
    return signed


def grown(mask: Array, steps: int = 1, within: Array | None = None) -> Array:
    """`mask` and the pixels up to `steps` king's moves from it, by paths that stay `within`."""
    mask = np.ascontiguousarray(mask, bool)
    if within is None:
        wider: Array = cv2.dilate(mask.view(np.uint8), _KINGS_MOVES, iterations=steps).view(bool)
        return wider
    for _ in range(steps):
        mask = mask | (grown(mask) & within)
    return mask


def carried_on(values: Array, is_known: Array) -> Array:
    """`values`, with each that is not known replaced by the nearest that is. The mask may have any number of axes."""
    nearest = ndimage.distance_transform_edt(~is_known, return_distances=False, return_indices=True)
    carried: Array = values[tuple(nearest)]
    return carried


def near_overlap(one: Array, other: Array) -> float:
    """The share of the two masks' pixels that lie within a pixel of the other mask."""
    return float(((one & grown(other)) | (other & grown(one))).sum() / max((one | other).sum(), 1))


def pieces(mask: Array) -> list[Array]:
    """The mask's connected pieces, corners counting as contact, each as (row, column) pairs in reading order."""
    labels = cv2.connectedComponents(mask.astype(np.uint8), connectivity=8)[1][mask]
    order = np.argsort(labels, kind="stable")
    found = (
        np.split(
            np.column_stack(np.divmod(np.flatnonzero(mask)[order], mask.shape[1])),
            np.flatnonzero(np.diff(labels[order])) + 1,
        )
        if mask.any()
        else []
    )
    return sorted(found, key=lambda piece: tuple(piece[0]))


def bounds(mask: Array) -> tuple[int, int, int, int]:
    """The left, top, right and bottom edges of a mask that is not empty."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1


def height_of(mask: Array) -> int:
    """The rows that a mask which is not empty spans."""
    _, top, _, bottom = bounds(mask)
    return bottom - top


def brightest(pixels: Array) -> Array:
    """The greatest of red, green and blue."""
    most: Array = np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    return most


def cut_out(layer: Array, left: int, top: int, width: int, height: int) -> Array:
    """That rectangle of a picture's layer, with zeros for whatever lies outside it. It may share the layer's memory."""
    inner = layer[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    if inner.shape[:2] == (height, width):
        return inner
    canvas = np.zeros((height, width, *layer.shape[2:]), layer.dtype)
    canvas[max(-top, 0) :, max(-left, 0) :][: inner.shape[0], : inner.shape[1]] = inner
    canvas.flags.writeable = False
    return canvas


def block_means(layer: Array, step: int) -> Array:
    """The mean of each square of `step` pixels a side. Those past the picture's edge count as zero."""
    padded = np.pad(layer, [(0, -side % step) for side in layer.shape])
    means: Array = padded.reshape(len(padded) // step, step, -1, step).mean(axis=(1, 3))
    return means


def lookup(image: Array, pixels: Array) -> Array:
    """The values of `image` under the points `pixels` (..., 2+), given as (column, row); zero outside it."""
    columns, rows = (np.floor(pixels[..., axis]).astype(np.intp) for axis in (0, 1))
    inside = (columns >= 0) & (columns < image.shape[1]) & (rows >= 0) & (rows < image.shape[0])
    values: Array = image[rows * inside, columns * inside]
    values[~inside] = 0
    return values


@kernel
def pixels_of(points: Array, matrix: Array, rows: int, columns: int) -> Array:
    """The flat index of the pixel on which `matrix` (2+, 4) lays each of `points` (n, 3), or of the nearest one."""
    pixels = np.empty(len(points), np.int64)
    for at in range(len(points)):
        x, y, z = points[at, 0], points[at, 1], points[at, 2]
        column = int(matrix[0, 0] * x + matrix[0, 1] * y + matrix[0, 2] * z + matrix[0, 3])
        row = int(matrix[1, 0] * x + matrix[1, 1] * y + matrix[1, 2] * z + matrix[1, 3])
        pixels[at] = min(max(row, 0), rows - 1) * columns + min(max(column, 0), columns - 1)
    return pixels


def marked(pixels: Array, shape: Sequence[int]) -> Array:
    """A mask of the pixels with these flat indices."""
    mask = np.zeros(shape[0] * shape[1], bool)
    mask[pixels] = True
    return mask.reshape(shape)


def covered_by(points: Array, matrix: Array, shape: Sequence[int]) -> Array:
    """A mask of the pixels on which `matrix` (2+, 4) lays `points` (n, 3)."""
    rows, columns = shape[0] + 2, shape[1] + 2  # A border takes the points that fall outside.
    return marked(pixels_of(points, np.add(matrix, (0, 0, 0, 1)), rows, columns), (rows, columns))[1:-1, 1:-1]


def width_at_bottom(mask: Array, rows: int) -> int:
    """From the first column to the last, in the lowest so many rows that it has."""
    left, _, right, _ = bounds(mask[bounds(mask)[3] - rows :])
    return right - left


def stamp(pixels: Array, shape: tuple[int, ...]) -> Array:
    """A mask of the pixels under the points `pixels` (n, 2+), given as (column, row)."""
    mask = np.zeros((shape[0] + 2, shape[1] + 2), bool)  # Its border takes the points that fall outside.
    columns, rows = (np.clip(pixels[:, axis] + 1, 0, shape[1 - axis] + 1).astype(np.intp) for axis in (0, 1))
    mask[rows, columns] = True
    return mask[1:-1, 1:-1]


def overlap(first: Array, second: Array) -> float:
    """Intersection over union."""
    return float((first & second).sum() / max((first | second).sum(), 1))
