"""Measure new sprites against hidden ones: `python -m scripts.hiding [INPUT...]`. It needs no true model.

Every other direction of an input's first frame is hidden, and then every other frame of its longest loop. What is
drawn in their place is compared with them, and so is the nearest sprite that was not hidden.
"""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

import recon
from recon.base.arrays import Array
from recon.geometry.compass import turn_of
from recon.geometry.masks import cut_out, overlap
from recon.observe.separate import separate
from recon.redraw.job import sheet_steps
from recon.settings.rendering import RenderOptions
from recon.settings.values import LOOP
from recon.sprites.clips import SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import run_here

_WARRIOR = Path(__file__).parents[1] / "fixtures" / "town" / "warrior.png"


def compared(pairs: Iterable[tuple[Array, Array]]) -> str:
    """The mean overlap of their bodies, and the mean difference in colour where both are."""
    rows = []
    for pair in pairs:
        one, other = (separate({"": Picture(rgba, "")}, "auto")[""] for rgba in pair)
        rows.append(
            (
                overlap(one.body, other.body),
                np.abs(one.colour - other.colour.astype(float))[one.body & other.body].mean(),
            )
        )
    return "{:.2f} | {:.1f}".format(*np.mean(rows, axis=0))


def drawn(sprites: SpriteSet, clips: list[SpriteClip], directions: tuple[str, ...], options: RenderOptions) -> Array:
    """From those clips alone, on the sprites' canvas. It is the first of them that is drawn."""
    fewer = replace(sprites, clips=tuple(clips), directions=directions, endings=())
    sheet, asset = run_here(sheet_steps(fewer, options))
    left, top = np.rint(np.subtract(sheet.pivot, asset.reference.camera.pivot)).astype(int).tolist()
    return np.array(
        [[cut_out(cell, left, top, *sprites.canvas) for cell in row[sheet.runs[0].columns]] for row in sheet.cells]
    )


def hidden_directions(sprites: SpriteSet) -> tuple[str, str]:
    (clip, frame), ways = sprites.idle_frame, sorted(sprites.directions, key=turn_of)
    kept = SpriteClip(clip.name, ({way: clip.frames[frame][way] for way in ways[::2]},))
    ours, true = drawn(sprites, [kept], tuple(ways[::2]), RenderOptions(views=len(ways))), sprites.pictures(clip, frame)
    hidden = [true[way].rgba for way in ways[1::2]]
    return compared(zip(ours[1::2, 0], hidden, strict=True)), compared(
        zip((true[way].rgba for way in ways[::2]), hidden, strict=True)
    )


def hidden_frames(sprites: SpriteSet) -> tuple[str, str]:
    loops = [clip for clip in sprites.clips if clip.loop in (None, LOOP) and len(clip.frames) % 2 == 0]
    clip, ways = max(loops, key=lambda own: len(own.frames)), sorted(sprites.directions, key=turn_of)
    clips = [replace(clip, frames=clip.frames[::2]), *(own for own in sprites.clips if own is not clip)]
    ours = drawn(sprites, clips, sprites.directions, RenderOptions(views=len(ways), in_between=1))
    true = np.array([[sprites.pictures(clip, frame)[way].rgba for frame in range(len(clip.frames))] for way in ways])
    flat = [own.reshape(-1, *own.shape[2:]) for own in (ours[:, 1::2], true[:, ::2], true[:, 1::2])]
    return compared(zip(flat[0], flat[2], strict=True)), compared(zip(flat[1], flat[2], strict=True))


def main(paths: list[Path]) -> None:
    print("| Sprites | Hidden | Outline | Colour | The nearest's outline | Its colour |\n" + "|---" * 6 + "|")
    for sprites in map(recon.load, paths):
        for title, measure in (("Directions", hidden_directions), ("Frames", hidden_frames)):
            print(f"| {sprites.name} | {title} | {' | '.join(measure(sprites))} |", flush=True)


if __name__ == "__main__":
    main([Path(word) for word in sys.argv[1:]] or [_WARRIOR])
