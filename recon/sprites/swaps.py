"""Palette swaps. They are applied to the finished texture, so that every swap of a figure has the same geometry."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.sprites.palettes import read_translation


@dataclass(frozen=True, eq=False)
class Swap:
    """Each of the colours `before` becomes its row of `after`; or, with no `before`, all are tinted by `after`."""

    name: str
    after: Array
    before: Array | None = None

    def __call__(self, pixels: Array) -> Array:
        """RGB or RGBA `pixels`, recoloured."""
        swapped = pixels.copy()
        if self.before is None:
            swapped[..., :3] = np.rint(pixels[..., :3] * (self.after / 255))
            return swapped
        packed = pixels[..., :3].astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
        colours, which = np.unique(packed, return_inverse=True)
        channels = (colours[:, None] >> np.array([16, 8, 0]) & 255).astype(np.int16)
        nearest = np.abs(channels[:, None] - self.before).sum(axis=2).argmin(axis=1)
        swapped[..., :3] = self.after[nearest][which.reshape(packed.shape)]
        return swapped


def tint(colour: tuple[int, ...]) -> Swap:
    factors = np.clip(colour, 0, 255)
    return Swap("tint " + bytes(factors.tolist()).hex(), factors.astype(float))


def translation(path: Path, palette: Array, uses: Array) -> Swap:
    """A .trn file. Of indices that share a colour, the one with the most `uses` decides."""
    after, order = palette[read_translation(path)], np.argsort(-uses, kind="stable")
    before = palette.copy()
    before[0] = after[0] = 0  # The shadow's index, which is drawn black.
    return Swap(path.stem, after[order], before[order])


def variants(wanted: Sequence[Path | tuple[int, int, int]], palette: tuple[Array, Array] | None) -> tuple[Swap, ...]:
    """The swaps of `--swaps`. `palette` is the sprites' colours and how often each is used, if they have one."""
    swaps = []
    for item in wanted:
        if not isinstance(item, Path):
            swaps.append(tint(item))
        elif palette is None:
            raise ReconError(f"{item}: a .trn file recolours Diablo's files only; give --swaps a tint such as #ff8080")
        else:
            swaps.append(translation(item, *palette))
    return tuple(swaps)
