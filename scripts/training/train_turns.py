"""Fit the network of `recon/sprites/turns.py` to the files of `portraits.py`. Needs PyTorch.

python -m scripts.training.train_turns DIR MINUTES OUT.npz
"""

import itertools
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

# Channels in and out, the kernel's side, and the stride. A layer of stride 1 adds to what it is given.
_LAYERS = (
    (4, 24, 4, 2),
    (24, 48, 3, 2),
    (48, 48, 3, 1),
    (48, 64, 3, 2),
    (64, 64, 3, 1),
    (64, 96, 3, 2),
    (96, 96, 3, 1),
)
_FEATURES, _TURNS, _KINDS = 160, 16, 4
_DENSE = ("features", "hidden", "answer")
_BATCH = 16  # characters, of four views each
_RATE, _WARMING = 2.5e-3, 0.01  # at its highest; and the share of the time that it takes to get there
_CARRYING_ON = 0.4  # of that rate, for weights that have been trained already
_BLUR = 9  # degrees: the spread of the turn that is taught
_ALONE = 0.25  # the share of views that are shown with no others
_STEPS_A_READING = 500  # after which new files are looked for


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.convolutions = nn.ModuleList(nn.Conv2d(*layer, padding=1, bias=False) for layer in _LAYERS)
        self.norms = nn.ModuleList(nn.BatchNorm2d(layer[1]) for layer in _LAYERS)
        self.features, self.hidden = nn.Linear(16 * _LAYERS[-1][1], _FEATURES), nn.Linear(2 * _FEATURES, _FEATURES)
        self.answer = nn.Linear(_FEATURES, _TURNS + _KINDS)

    def forward(self, pictures: Any) -> Any:
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            found = functional.relu(norm(convolution(pictures)))
            pictures = pictures + found if convolution.stride[0] == 1 else found
        own = functional.relu(self.features(pictures.permute(0, 2, 3, 1).flatten(1))).view(-1, 4, _FEATURES)
        others = own.mean(dim=1, keepdim=True) * (torch.rand(len(own), 4, 1) > _ALONE)
        return self.answer(functional.relu(self.hidden(torch.cat([own, others], dim=2))))

    def carry_on(self, arrays: Any, pictures: Any) -> None:
        """Take what `arrays` gave. Each norm is set so that it changes nothing for `pictures`."""
        known = {name: torch.from_numpy(values.astype(np.float32)) for name, values in arrays.items()}
        for name in _DENSE:
            getattr(self, name).load_state_dict({"weight": known[f"{name}.weight"].T, "bias": known[f"{name}.bias"]})
        for number, (convolution, norm) in enumerate(zip(self.convolutions, self.norms, strict=True)):
            convolution.load_state_dict({"weight": known[f"{number}.weight"].permute(3, 0, 1, 2)})
            sums = convolution(pictures).detach()
            norm.weight.data, norm.bias.data = sums.std((0, 2, 3)), sums.mean((0, 2, 3)) + known[f"{number}.bias"]
            found = functional.relu(norm(sums)).detach()
            pictures = pictures + found if convolution.stride[0] == 1 else found

    def arrays(self) -> dict[str, Any]:
        """Each layer as one matrix and a bias, with its norm folded in."""
        layers = {name: (getattr(self, name).weight.T, getattr(self, name).bias) for name in _DENSE}
        for number, (convolution, norm) in enumerate(zip(self.convolutions, self.norms, strict=True)):
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            layers[str(number)] = convolution.weight.permute(1, 2, 3, 0) * gain, norm.bias - gain * norm.running_mean
        return {
            f"{name}.{kind}": values.detach().numpy().astype(np.float16)
            for name, pair in layers.items()
            for kind, values in zip(("weight", "bias"), pair, strict=True)
        }


def lesson(files: list[dict[str, Any]], rng: np.random.Generator) -> tuple[Any, Any, Any]:
    """Some characters, shifted a little, half of them mirrored, in colours that are a little off."""
    portraits, turns, kinds = [], [], []
    for number in rng.integers(len(files), size=_BATCH):
        file, sense = files[number], rng.choice([1, -1])
        row = rng.integers(len(file["kinds"]))
        portraits.append(np.roll(file["portraits"][row][:, :, ::sense], rng.integers(-2, 3, 2), axis=(1, 2)))
        turns.append(sense * file["turns"][row])
        kinds.append(file["kinds"][row])
    pictures = torch.from_numpy(np.array(portraits)).float() / 255
    mix = torch.eye(4).repeat(_BATCH, 1, 1)
    mix[:, :3, :3] += 0.25 * torch.rand(_BATCH, 1, 1) ** 2 * torch.randn(_BATCH, 3, 3)
    pictures = (pictures.view(_BATCH, -1, 4) @ mix).clamp(0, 1).view(-1, *pictures.shape[2:])
    apart = (np.array(turns)[..., None] - 360 / _TURNS * np.arange(_TURNS) + 180) % 360 - 180
    taught = torch.from_numpy(-0.5 * (apart / _BLUR) ** 2).float().softmax(dim=2)
    return pictures.permute(0, 3, 1, 2), taught, torch.tensor(kinds).repeat_interleave(4)


def main(folder: Path, minutes: float, out: Path) -> None:
    torch.manual_seed(0)
    rng, network = np.random.default_rng(0), Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    files: dict[Path, dict[str, Any]] = {}
    start, losses, rate = time.monotonic(), [], _RATE * (_CARRYING_ON if out.exists() else 1)
    for step in itertools.count():
        done = min((time.monotonic() - start) / (60 * minutes), 1)
        optimiser.param_groups[0]["lr"] = rate * min(done / _WARMING, 1 - done)
        if step % _STEPS_A_READING == 0:
            written = sorted(folder.glob("*.npz"), key=lambda path: path.stat().st_mtime)[:-1]
            files |= {path: dict(np.load(path)) for path in written if path not in files}
        if step == 0 and out.exists():
            network.carry_on(np.load(out), torch.cat([lesson(list(files.values()), rng)[0] for _ in range(8)]))
        pictures, turns, kinds = lesson(list(files.values()), rng)
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            answers = network(pictures).flatten(0, 1).float()
        turn_loss = functional.cross_entropy(answers[:, :_TURNS], turns.flatten(0, 1))
        kind_loss = functional.cross_entropy(answers[:, _TURNS:], kinds)
        optimiser.zero_grad()
        (turn_loss + 0.3 * kind_loss).backward()
        optimiser.step()
        losses.append((turn_loss.item(), kind_loss.item()))
        if step % 500 == 499 or done == 1:
            print(f"step {step + 1}: losses of turn and kind {np.mean(losses[-500:], axis=0).round(3)}", flush=True)
            np.savez_compressed(out, **network.arrays())
        if done == 1:
            return


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    main(Path(sys.argv[1]), float(sys.argv[2]), Path(sys.argv[3]))
