"""What the formats that pack frames into pictures share."""

import contextlib
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from recon.base.errors import ReconError
from recon.base.files import is_file, read_text
from recon.sprites import limits
from recon.sprites.pictures import Picture

Json = dict[str, Any]


@dataclass(frozen=True)
class Packed:
    """Where a frame lies in a page, and on its own canvas."""

    box: tuple[int, int, int, int]  # left, top, width and height in the page
    turns: int  # quarter turns counter-clockwise that set it upright
    corner: tuple[int, int]  # on the canvas
    canvas: tuple[int, int]

    def picture(self, label: str, page: Picture, budget: limits.Budget, seconds: float = 0.0) -> Picture:
        left, top, width, height = self.box
        if min(self.box) < 0 or left + width > page.size[0] or top + height > page.size[1]:
            raise ReconError(
                f"{label}: its rectangle is not inside {page.source} ({page.size[0]} x {page.size[1]} px); "
                "check that the picture belongs to this file"
            )
        if min(self.canvas) < 1:
            raise ValueError("a frame's size must be positive")
        limits.check_canvas(label, *self.canvas)
        budget.spend(1, self.canvas[0] * self.canvas[1])
        piece = page.window(*self.box).changed(lambda grid: np.rot90(grid, self.turns))
        placed = piece.window(-self.corner[0], -self.corner[1], *self.canvas)
        return replace(placed, source=label, seconds=seconds if 0 < seconds < math.inf else None)


@contextlib.contextmanager
def reading_values(what: object) -> Iterator[None]:
    """Whatever is missing from a file's tree of values, or is of the wrong kind, becomes the user's error."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        cause = f"lacks {error}" if isinstance(error, KeyError) else f"has a value of the wrong kind ({error})"
        raise ReconError(f"{what}: {cause[:200]}; export it again") from error


def parse_json(text: str, label: object) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ReconError(f"{label}: is not valid JSON ({error}); export it again") from error


def read_json(path: Path) -> Any:
    limits.check_file(path)
    return parse_json(read_text(path), path)


def file_beside(path: Path, written: str) -> Path:
    """A file that `path` names, from its own folder or else by its bare name."""
    relative = PurePosixPath(written.replace("\\", "/"))
    for candidate in (path.parent / relative, path.parent / relative.name):
        if is_file(candidate):
            return candidate
    raise ReconError(f"{path}: its file {relative.name[:100]} was not found; put it beside this file")
