"""What the makers of examples share: the solid of a list of limbs, noise, and the command line."""

import contextlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, dot, length
from recon.base.errors import ReconError
from recon.geometry.field import Field
from scripts.training.figures import Limb

Random = np.random.Generator
THINNEST = 0.45  # px of radius


def filled(field: Field, limbs: list[Limb], scale: float, blend: float) -> tuple[Field, Array]:
    """The limbs' distances on the grid of an empty field, joined over `blend` px; and each sample's paint."""
    values, paints = field.values + 2, np.zeros(field.values.shape, np.uint8)
    for limb in limbs:
        low, high = ((limb.box(scale, 2 * field.cell + 1) - field.origin) / field.cell).astype(int).clip(0)
        pair = scale * np.array([limb.start, limb.end])
        box = tuple(map(slice, low, high))
        offsets = field.origin + (np.moveaxis(np.indices(values[box].shape), 0, -1) + low) * field.cell - pair[0]
        axis = pair[1] - pair[0]
        along = np.clip(dot(offsets, axis) / dot(axis, axis), 0, 1)
        size = np.maximum(scale * (limb.radii[0] + along * (limb.radii[1] - limb.radii[0])), THINNEST)[..., None]
        sizes = np.maximum(size * (1, limb.flat, 1), THINNEST)
        local = np.abs((offsets - along[..., None] * axis) @ limb.frame.T) / sizes + 1e-6
        level = (local**limb.power).sum(axis=-1) ** (1 / limb.power)
        distance = (level - 1) * length(local) / length(local / sizes)
        if limb.is_hollow:
            paints[box][distance < 0.7], values[box] = limb.paint, np.maximum(values[box], -distance)
        else:
            paints[box][distance < values[box]] = limb.paint
            values[box] = np.minimum(values[box], distance) - np.maximum(
                blend - np.abs(values[box] - distance), 0
            ) ** 2 / (4 * blend)
    return field.with_values(values), paints


def noise(shape: tuple[int, ...], step: float, rng: Random) -> Array:
    coarse = rng.normal(size=[int(size / step) + 3 for size in shape]).astype(np.float32)
    smooth: Array = ndimage.affine_transform(coarse, [1 / step] * 3, output_shape=shape, order=1)
    return 1.5 * smooth


def save_examples(example: Callable[[int], dict[str, Any]]) -> None:
    """One file in the folder DIR for each seed from FIRST to before LAST."""
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(int(sys.argv[2]), int(sys.argv[3])):
        with contextlib.suppress(ReconError):
            np.savez(folder / f"{seed}.npz", **example(seed))
