"""How often each guess is wrong, and how often it is asked about, on generated figures that no network was trained on.

python -m scripts.training.calibrate orders|sheets|views|keys|cameras COUNT
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.optimize import minimize
from scipy.special import log_softmax

import recon
from recon.base.arrays import Array
from recon.geometry.compass import COMPASS, turn_of
from recon.readers import ordering
from recon.readers.background import without_background
from recon.sprites import keying
from recon.sprites.pictures import Picture
from scripts.training.portraits import Character
from scripts.training.sheets import character, frames_of, some_order, untidy_sheet

_HARMFUL_LOSS = 0.15  # of a figure's pixels


def creatures(count: int) -> Iterator[tuple[int, Character]]:
    found = ((seed, character(seed)) for seed in range(count))
    return ((seed, figure) for seed, figure in found if figure.kind != "thing")


def trade_off(title: str, sureness: Sequence[float], is_right: Sequence[bool], steps: Sequence[float]) -> None:
    print(f"{title}, of {len(is_right)}:")
    for step in steps:
        is_taken = np.greater_equal(sureness, step)
        print(f"  from {step:g}: {1 - is_taken.mean():.1%} asked, {(is_taken & ~np.array(is_right)).mean():.2%} wrong")


def orders(count: int) -> None:
    """The likeliest weights of the evidence, and what each threshold gives with those in force."""
    cases = []
    for seed, _ in creatures(count):
        rng = np.random.default_rng([seed, 1])
        order = some_order(rng, rng.choice([4, 8]))
        frames = [[Picture(rgba, "") for rgba in frame] for frame in frames_of(seed, order, rng.choice([1, 1, 3]))]
        priors = ordering.priors_of(len(order))
        cases.append((ordering.evidence_for(frames, list(priors)), list(priors.values()), list(priors).index(order)))

    def odds(weights: Array) -> list[Array]:
        return [log_softmax(evidence @ weights + priors) for evidence, priors, _ in cases]

    fitted = minimize(
        lambda weights: -sum(own[case[2]] for own, case in zip(odds(weights), cases, strict=True)), ordering.WEIGHTS
    )
    print("The likeliest weights are", fitted.x.round(1))
    found = odds(np.array(ordering.WEIGHTS))
    is_right = [own.argmax() == case[2] for own, case in zip(found, cases, strict=True)]
    trade_off(
        "Orders, by log odds", [np.diff(np.sort(own)[-2:])[0] for own in found], is_right, np.arange(1, 5, 0.5).tolist()
    )


def sheets(count: int) -> None:
    tally: Counter[tuple[str, str]] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed, _ in creatures(count):
            sheet, path = untidy_sheet(seed), Path(folder, "sheet.png")
            Image.fromarray(sheet.rgba).save(path)
            try:
                sprites = recon.load(path)
                found = sprites.hints.order, list(sprites.frame_counts.values())
                outcome = "right" if found == (sheet.order, [sheet.frames]) else "wrong"
            except recon.ReconError as error:
                outcome = "asked" if isinstance(error, recon.QuestionError) else "refused"
            tally.update((trouble, outcome) for trouble in ("all", *(sheet.troubles or ["tidy"])))
    for trouble in sorted({trouble for trouble, _ in tally}):
        print(
            f"{trouble:9}",
            *(f"{tally[trouble, outcome]:4} {outcome}" for outcome in ("right", "asked", "refused", "wrong")),
        )


def views(count: int) -> None:
    """A lone view's type and facing, with the thresholds in force. One in five is from behind."""
    tally: Counter[str] = Counter()
    for seed in range(count):
        figure, rng = character(seed), np.random.default_rng([seed, 3])
        turn = rng.choice([0, 45, 315, 90, 270] if rng.random() < 0.8 else [135, 180, 225])
        types = {"person": ("humanoid", "robed"), "beast": ("quadruped",), "thing": ("prop",)}
        if figure.kind in types:
            sprites = recon.SpriteSet.from_arrays({"?": figure.picture(turn)}, elevation=figure.manner.elevation)
            try:
                found = recon.reconstruct(sprites, quality="draft").facts["findings"]
                apart = abs((45 * COMPASS.index(found["facing"]["value"]) - turn + 180) % 360 - 180)
                is_right = found["type"]["value"] in types[figure.kind] and (figure.kind == "thing" or apart <= 45)
                tally["right" if is_right else "wrong"] += 1
            except recon.ReconError as error:
                tally["asked" if isinstance(error, recon.QuestionError) else "failed"] += 1
    print(dict(tally))


def keys(count: int) -> None:
    """Figures flattened on black and on white."""
    losses, is_whole = [], []
    for seed, figure in creatures(count):
        key = np.full(3, 255 * (seed % 4 == 0), np.uint8)
        (frame,) = frames_of(seed, COMPASS[::2], 1)
        flat = [
            np.dstack([np.where(rgba[..., 3:] > 127, rgba[..., :3], key), 255 + 0 * rgba[..., 3]]) for rgba in frame
        ]
        keyed = [without_background(Picture(rgba, ""), "auto").trimmed()[0] for rgba in flat]
        bare = replace(figure, lean=None)
        truth = sum((bare.picture(90 * step)[..., 3] > 127).sum() for step in range(4))
        losses.append(-keying.likely_loss(keyed))
        is_whole.append(sum((rgba[..., 3] > 127).sum() for rgba in keyed) > (1 - _HARMFUL_LOSS) * truth)
    trade_off("Backgrounds, by minus the likely loss", losses, is_whole, (-1, -0.05, -0.03, -0.02, -0.01))


def cameras(count: int) -> None:
    """The elevation of rendered figures, from four views and from eight. Over 10 degrees off is wrong."""
    tally: Counter[str] = Counter()
    for seed, figure in creatures(count):
        elevation, names = (30, 45, 60, 15)[seed % 4], COMPASS[:: 1 + seed // 4 % 2]
        if not figure.is_drawn:
            seen = replace(figure, manner=replace(figure.manner, elevation=elevation))
            sprites = recon.SpriteSet.from_arrays({name: seen.picture(turn_of(name)) for name in names})
            try:
                found = recon.reconstruct(sprites, quality="draft").facts["findings"]["elevation"]["value"]
                tally["right" if abs(found - elevation) <= 10 else "wrong"] += 1
            except recon.ReconError as error:
                tally["asked" if isinstance(error, recon.QuestionError) else "failed"] += 1
    print(dict(tally))


if __name__ == "__main__":
    jobs: dict[str, Callable[[int], None]] = {job.__name__: job for job in (orders, sheets, views, keys, cameras)}
    jobs[sys.argv[1]](int(sys.argv[2]))
