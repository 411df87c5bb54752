"""Measure accuracy, time and memory on the town, whose true shapes are known: `python -m scripts.benchmark`."""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

import recon
from diagnostics.delivered.written import read_back
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Framing, Renderer
from fixtures.farm import cow, hut
from fixtures.modelling import Part
from fixtures.studio import Studio
from fixtures.townsfolk import TOWNSFOLK
from fixtures.truth import surface_score, volume_overlap
from fixtures.warrior import warrior
from recon.asset.asset import Asset
from recon.export.glb import asset_glb
from recon.observe.view import View
from recon.pipeline.still import Stills
from recon.sprites.sprite_set import SpriteSet

TOWN = Path(__file__).parents[1] / "fixtures" / "town"
TRUTHS: dict[str, Callable[[], list[Part]]] = {
    "warrior.png": warrior,
    "cow": cow,
    "cow-from-one-view.toml": cow,
    **{f"{name}.png": person.parts for name, person in TOWNSFOLK.items()},
    "hut.png": hut,
}


def timed(sprites: SpriteSet) -> tuple[Asset, float]:
    """The still, and the median of three warm runs from sprites to GLB bytes."""
    seconds = []
    for _ in range(4):
        start = time.perf_counter()
        built = Stills(sprites).selected()
        asset_glb(built)
        seconds.append(time.perf_counter() - start)
    return built, statistics.median(seconds[1:])


def between(renderer: Renderer, view: View, parts: list[Part]) -> float:
    """The mean colour error against eight sprites that were never given, each 22.5 degrees from a direction."""
    studio, size, errors = Studio(parts), view.matte.picture.size, []
    for turn in 22.5 + 45 * np.arange(8):
        camera = replace(view.camera, turn=float(turn))
        shot, drawn = studio.shoot(camera, size), renderer.picture(camera, Framing(0, 0, *size))
        both = shot.body & (drawn[..., 3] > 0)
        errors.append(np.abs(drawn[both, :3].astype(int) - shot.rgba[both, :3]))
    return float(np.concatenate(errors).mean())


def main() -> None:
    runs = {name: timed(recon.load(TOWN / name)) for name in TRUTHS}
    blind = timed(SpriteSet.from_arrays({"?": runs["garrick.png"][0].reference.matte.picture.rgba}))[1]
    print(f"One view with no type, facing or pivot given: {blind:.2f} s")
    if sys.platform == "linux":
        import resource

        print(f"Peak memory so far: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    print("\n| Stills | Method | Volume | Surface | Outline | Colour | Between | Seconds |")
    print("|---" * 8 + "|")
    for name, (built, seconds) in runs.items():
        renderer = Renderer(read_back(built))
        matches = [match(renderer, view) for view in built.views]
        outline = statistics.mean(found.outline for found in matches)
        colour = statistics.mean(found.colour or 0 for found in matches)
        parts = TRUTHS[name]()
        shape = f"{volume_overlap(built.mesh, parts):.2f} | {surface_score(built.mesh, parts):.2f}"
        look = f"{outline:.3f} | {colour:.1f} | {between(renderer, built.reference, parts):.1f}"
        print(f"| {built.name} | {built.method} | {shape} | {look} | {seconds:.2f} |")


if __name__ == "__main__":
    main()
