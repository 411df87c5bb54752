"""Packing rectangles."""

import numpy as np

from recon.base.arrays import Array


def shelve(sizes: Array, width: int, tallest: float = np.inf) -> tuple[Array, Array, list[int]]:
    """Lay rectangles (n, 2) of whole columns and rows on shelves, tallest first, on pages of `width`.

    Gives each one's page (n,) and top left corner (n, 2), and the rows used on each page.
    """
    order = np.argsort(-sizes[:, 1], kind="stable")
    places, heights = [], [0]
    x = y = 0
    for columns, rows in sizes[order].tolist():
        if x + columns > width:
            x, y = 0, heights[-1]
        if y and y + rows > tallest:
            x = y = 0
            heights.append(0)
        places.append((len(heights) - 1, x, y))
        heights[-1] = max(heights[-1], y + rows)
        x += columns
    unsorted = np.array(places)[np.argsort(order)]
    return unsorted[:, 0], unsorted[:, 1:], heights
