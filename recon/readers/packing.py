"""What the formats that pack frames into pictures share."""

import contextlib
import json
import math
import re
from collections.abc import Iterator, Mapping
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
            raise WrongValueError("a frame's size must be positive")
        limits.check_canvas(label, *self.canvas)
        budget.spend(1, self.canvas[0] * self.canvas[1])
        piece = page.window(*self.box).changed(lambda grid: np.rot90(grid, self.turns))
        placed = piece.window(-self.corner[0], -self.corner[1], *self.canvas)
        return replace(placed, source=label, seconds=seconds if 0 < seconds < math.inf else None)


class WrongValueError(ValueError):
    """Its text is for the user, and names the key."""


def decimals_in(table: Mapping[str, Any], key: str, default: object = None, count: int | None = None) -> list[float]:
    """The numbers under `key`, or under it in lower case. They may be text, with commas or semicolons between."""
    if (value := table.get(key, table.get(key.lower(), default))) is None:
        raise KeyError(key)
    items = re.split("[,;]", value) if isinstance(value, str) else value if isinstance(value, list | tuple) else [value]
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        if all(map(math.isfinite, found := [float(item) for item in items])) and count in (None, len(found)):
            return found
    wanted = "a number" if count == 1 else f"{count or 'a list of'} numbers"
    raise WrongValueError(f"'{key}' is '{','.join(map(str, items))[:40]}', and must be {wanted}")


def decimal_in(table: Mapping[str, Any], key: str, default: float | None = None) -> float:
    return decimals_in(table, key, default, 1)[0]


def numbers_in(table: Mapping[str, Any], key: str, default: object = None, count: int | None = None) -> list[int]:
    return [round(item) for item in decimals_in(table, key, default, count)]


def number_in(table: Mapping[str, Any], key: str, default: int | None = None) -> int:
    return round(decimal_in(table, key, default))


@contextlib.contextmanager
def reading_values(what: object) -> Iterator[None]:
    """Whatever is missing from a file's tree of values, or is of the wrong kind, becomes the user's error."""
    try:
        yield
    except KeyError as error:
        raise ReconError(f"{what}: lacks {str(error)[:100]}; export it again") from error
    except WrongValueError as error:
        raise ReconError(f"{what}: {error}; export it again") from error
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise ReconError(f"{what}: is damaged, or not laid out as its format has it; export it again") from error


def parse_json(text: str, label: object) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        place = f", from line {error.lineno}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
        raise ReconError(f"{label}: is not valid JSON{place}; export it again") from error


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
