"""Fit the network of `recon/carve/network.py`: `python -m scripts.training.train DIR STEPS OUT.npz`. Needs PyTorch."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from recon.carve.clues import CHANNELS, X_CHANNELS

# Name: channels in, channels out, side of the kernel. A side of 2 halves the grid.
LAYERS = {
    **{"in": (len(CHANNELS), 16, 1), "a": (16, 16, 3), "down1": (16, 32, 2), "b": (32, 32, 3), "down2": (32, 48, 2)},
    **{"c1": (48, 48, 3), "c2": (48, 48, 3), "c3": (48, 48, 3), "up2": (48, 32, 1), "d": (32, 32, 3)},
    **{"up1": (32, 16, 1), "e": (16, 16, 3), "f": (16, 16, 1), "out": (16, 1, 1)},
}
CROP, BATCH = 32, 3
_Z_CHANNELS = [number for number, name in enumerate(CHANNELS) if name.endswith(" z")]


def correction(layers: Any, clues: Any) -> Any:
    def up(grid: Any) -> Any:
        return functional.interpolate(grid, scale_factor=2)

    def run(name: str, grid: Any) -> Any:
        return functional.relu(layers[name](grid))

    fine = run("in", clues)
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


def crop(example: Any, inside: Any, rng: np.random.Generator) -> Any:
    """A cube round a random point of the solid, perhaps mirrored, and perhaps turned front to back."""
    low = inside[rng.integers(len(inside))] - CROP // 2 + rng.integers(-6, 7, 3)
    low = np.clip(low, 0, np.maximum(np.array(example.shape[:3]) - CROP, 0))
    cube = example[low[0] :, low[1] :, low[2] :][:CROP, :CROP, :CROP]
    cube = np.pad(cube, [*((0, CROP - size) for size in cube.shape[:3]), (0, 0)], mode="edge").astype(np.float32) / 40
    for axis, channels in ((0, X_CHANNELS), (2, _Z_CHANNELS)):
        if rng.random() < (0.5 if axis == 0 else 0.2):
            cube = np.flip(cube, axis)
            cube[..., channels] *= -1
    return cube


def main(folder: Path, steps: int, out: Path) -> None:
    torch.manual_seed(0)
    rng, examples = np.random.default_rng(0), [np.load(path) for path in sorted(folder.glob("*.npy"))]
    insides = [np.argwhere(example[..., 0] < 0).astype(np.int16) for example in examples]
    layers = torch.nn.ModuleDict(
        {
            name: torch.nn.Conv3d(*shape, stride=1 + (shape[2] == 2), padding=shape[2] // 3)
            for name, shape in LAYERS.items()
        }
    ).to(memory_format=torch.channels_last_3d)
    if out.exists():  # Carry on from those weights.
        kept = {
            name: values.transpose(4, 3, 0, 1, 2) if values.ndim > 1 else values
            for name, values in np.load(out).items()
        }
        layers.load_state_dict({name: torch.from_numpy(values.astype(np.float32)) for name, values in kept.items()})
    optimiser = torch.optim.AdamW(layers.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 2e-3 if out.exists() else 4e-3, total_steps=steps, pct_start=0.05
    )
    losses = []
    for step in range(1, steps + 1):
        cubes = [crop(examples[index], insides[index], rng) for index in rng.integers(len(examples), size=BATCH)]
        batch = torch.from_numpy(np.stack(cubes)).permute(0, 4, 1, 2, 3)
        clues, truth = batch[:, :-1].contiguous(memory_format=torch.channels_last_3d), batch[:, -1:].clamp(-2, 2)
        near = clues[:, 1:2] < 0.55
        base, truth = 2 * clues[:, :1][near], truth[near]

        def loss(distances: Any, truth: Any = truth) -> Any:
            occupancy = functional.binary_cross_entropy_with_logits(distances / 0.3, torch.sigmoid(truth / 0.15))
            return occupancy + 0.3 * functional.smooth_l1_loss(distances, truth, beta=0.2)

        optimiser.zero_grad()
        (found := loss(base + correction(layers, clues)[near])).backward()
        torch.nn.utils.clip_grad_norm_(layers.parameters(), 0.5)
        optimiser.step()
        schedule.step()
        losses.append((found.item(), loss(base).item()))
        if step % 200 == 0 or step == steps:
            ours, plain = np.mean(losses[-200:], axis=0)
            print(f"step {step}: loss {ours / plain:.3f} of that with no correction", flush=True)
            arrays = {name: values.numpy().astype(np.float16) for name, values in layers.state_dict().items()}
            np.savez_compressed(
                out,
                **{
                    name: values.transpose(2, 3, 4, 1, 0) if values.ndim > 1 else values
                    for name, values in arrays.items()
                },
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
