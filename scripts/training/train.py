"""Fit a network of `recon/start/carve/network.py`. Needs PyTorch.

python -m scripts.training.train hollows|bodies DIR STEPS OUT.npz
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from recon.base.arrays import Array
from recon.geometry.field import Field
from recon.start.carve import clues, drawings
from recon.start.carve.network import LEAKS

Random = np.random.Generator
# Name: channels in, channels out, side of the kernel. A side of 2 halves the grid. The first layer is "in".
_LAYERS = {
    **{"a": (16, 16, 3), "down1": (16, 32, 2), "b": (32, 32, 3), "down2": (32, 48, 2)},
    **{"c1": (48, 48, 3), "c2": (48, 48, 3), "c3": (48, 48, 3), "up2": (48, 32, 1), "d": (32, 32, 3)},
    **{"up1": (32, 16, 1), "e": (16, 16, 3), "f": (16, 16, 1), "out": (16, 1, 1)},
}
_CROP, _BATCH = 32, 2
_RATE = 1.5e-3  # at its highest; with much more, whole layers fall silent
_CARRYING_ON = 0.5  # of that rate, for weights that have been trained already
_OUTLINES = {"hollows": 0.0, "bodies": 0.35}  # the weight of `outline_loss`
_UNIT = 40  # Examples are kept in whole numbers, so many to 1.
_Z_CHANNELS = [number for number, name in enumerate(clues.CHANNELS) if name.endswith(" z")]


def correction(layers: Any, found: Any, leak: float) -> Any:
    def up(grid: Any) -> Any:
        return functional.interpolate(grid, scale_factor=2)

    def run(name: str, grid: Any) -> Any:
        return functional.leaky_relu(layers[name](grid), leak)

    fine = run("in", found)
    fine = fine + run("a", fine)
    middle = run("down1", fine)
    middle = middle + run("b", middle)
    coarse = run("down2", middle)
    for name in ("c1", "c2", "c3"):
        coarse = coarse + run(name, coarse)
    middle = middle + up(layers["up2"](coarse))
    middle = middle + run("d", middle)
    fine = fine + up(layers["up1"](middle))
    return layers["out"](run("f", fine + run("e", fine)))


def hollows_lesson(example: Any, rng: Random) -> tuple[Array, Array, Array]:
    """A cube round a random point of the solid, perhaps mirrored, and perhaps turned front to back."""
    both = example["both"]
    inside = np.argwhere(both[..., 0] < 0)
    low = inside[rng.integers(len(inside))] - _CROP // 2 + rng.integers(-6, 7, 3)
    low = np.clip(low, 0, np.maximum(np.array(both.shape[:3]) - _CROP, 0))
    cube = both[low[0] :, low[1] :, low[2] :][:_CROP, :_CROP, :_CROP]
    cube = np.pad(cube, [*((0, _CROP - size) for size in cube.shape[:3]), (0, 0)], mode="edge") / np.float32(_UNIT)
    for axis, channels in ((0, clues.X_CHANNELS), (2, _Z_CHANNELS)):
        if rng.random() < (0.5 if axis == 0 else 0.2):
            cube = np.flip(cube, axis)
            cube[..., channels] *= -1
    return cube[..., :-1], cube[..., -1], cube[..., clues.FAR_DISTANCE] < 0.55


def bodies_lesson(example: Any, rng: Random) -> tuple[Array, Array, Array]:
    """A whole figure, or its mirror image."""
    cell, truth, is_mirrored = float(example["cell"]), example["truth"] / np.float32(_UNIT), rng.random() < 0.5
    views = drawings.Drawings(example["maps"].astype(np.float32), example["matrices"], example["slots"], cell)
    found = views.clues(Field(truth, example["origin"], cell), mirrored=is_mirrored)
    return found, truth[::-1] if is_mirrored else truth, found[..., drawings.FAR_DISTANCE] < drawings.ASKED


# Each network's channels; and how an example gives clues, the true distances, and where those count.
_NETWORKS: dict[str, tuple[int, Callable[[Any, Random], tuple[Array, Array, Array]]]] = {
    "hollows": (len(clues.CHANNELS), hollows_lesson),
    "bodies": (drawings.CHANNELS, bodies_lesson),
}


def loss(distances: Any, truth: Any) -> Any:
    occupancy = functional.binary_cross_entropy_with_logits(distances / 0.3, torch.sigmoid(truth / 0.15))
    return occupancy + 0.3 * functional.smooth_l1_loss(distances, truth.clamp(-2, 2), beta=0.2)


def outline_loss(distances: Any, truth: Any, near: Any) -> Any:
    """The same, as it is seen from the front and the side. Without it, a limb whose depth is in doubt would vanish."""
    whole = torch.full(near.shape, 2.0).masked_scatter(near, distances)
    return sum(loss(whole.amin(axis)[near.any(axis)], truth.amin(axis)[near.any(axis)]) for axis in (0, 2)) / 2


def main(network: str, folder: Path, steps: int, out: Path) -> None:
    torch.manual_seed(0)
    rng, paths, (channels, lesson) = np.random.default_rng(0), sorted(folder.glob("*.npz")), _NETWORKS[network]
    layers = torch.nn.ModuleDict(
        {
            name: torch.nn.Conv3d(*shape, stride=1 + (shape[2] == 2), padding=shape[2] // 3)
            for name, shape in ({"in": (channels, 16, 1)} | _LAYERS).items()
        }
    ).to(memory_format=torch.channels_last_3d)
    torch.nn.init.zeros_(layers["out"].weight)
    if out.exists():  # Carry on from those weights.
        kept = {name: _with_axes(values, (4, 3, 0, 1, 2)) for name, values in np.load(out).items()}
        layers.load_state_dict({name: torch.from_numpy(values.astype(np.float32)) for name, values in kept.items()})
    optimiser = torch.optim.AdamW(layers.parameters(), weight_decay=0.02)
    rate = _RATE * (_CARRYING_ON if out.exists() else 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.03)
    losses = []
    for step in range(1, steps + 1):
        optimiser.zero_grad()
        for index in rng.integers(len(paths), size=_BATCH):
            found, truth, near = (torch.from_numpy(np.ascontiguousarray(x)) for x in lesson(np.load(paths[index]), rng))
            with torch.autocast("cpu", torch.bfloat16):
                change = correction(layers, found[None].permute(0, 4, 1, 2, 3), LEAKS[network])[0, 0]
            base = 2 * found[..., 0][near]
            distances = base + change[near].float()
            ours = loss(distances, truth[near])
            (ours + _OUTLINES[network] * outline_loss(distances, truth, near)).backward()
            losses.append((ours.item(), loss(base, truth[near]).item()))
        torch.nn.utils.clip_grad_norm_(layers.parameters(), 0.5)
        optimiser.step()
        schedule.step()
        if step % 200 == 0 or step == steps:
            corrected, plain = np.mean(losses[-200 * _BATCH :], axis=0)
            print(f"step {step}: loss {corrected / plain:.3f} of that with no correction", flush=True)
            arrays = {name: values.numpy().astype(np.float16) for name, values in layers.state_dict().items()}
            np.savez_compressed(out, **{name: _with_axes(values, (2, 3, 4, 1, 0)) for name, values in arrays.items()})


def _with_axes(values: Array, order: tuple[int, ...]) -> Any:
    """A layer's weights with their axes in that order. A bias stays as it is."""
    return values.transpose(order) if values.ndim > 1 else values


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]))
