"""Measure the fit on the town's models, drawn from eight sides: `python -m scripts.fitting [QUALITY...]`.

Each is drawn crisp, and again at half the size with soft edges, as most renderers draw.
"""

import sys
import time
from dataclasses import replace

import cv2
import numpy as np

from fixtures.farm import cow
from fixtures.studio import Shot, Studio
from fixtures.townsfolk import TOWNSFOLK
from fixtures.truth import surface_score, volume_overlap
from fixtures.warrior import warrior
from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.compass import COMPASS, turn_of
from recon.pipeline.still import Stills
from recon.sprites.sprite_set import SpriteSet

_SIZE, _PIVOT, _ELEVATION = (128, 128), (64, 102), 30
_FILTER = 0.7  # px, before halving


def halved(shot: Shot) -> Array:
    """With a half-transparent shadow."""
    alpha = np.where(shot.body, 1, shot.rgba[..., 3] / 510)[..., None]
    large = cv2.GaussianBlur(np.dstack([alpha * shot.rgba[..., :3], alpha]), (0, 0), _FILTER)
    small = cv2.resize(large, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    rgba: Array = np.dstack([small[..., :3] / np.maximum(small[..., 3:], 1e-6), 255 * small[..., 3]])
    return np.rint(rgba).astype(np.uint8)


def main(qualities: list[str]) -> None:
    models = [warrior(), cow(), *(TOWNSFOLK[name].parts() for name in ("corvin", "garrick", "osric"))]
    shots = [
        {way: Studio(parts).shoot(Camera(turn_of(way), _ELEVATION, _PIVOT), _SIZE) for way in COMPASS}
        for parts in models
    ]
    print("| Sprites | Quality | Volume | Surface | Seconds |\n" + "|---" * 5 + "|")
    for shrinking, title in ((1, "Crisp"), (2, "Halved and soft")):
        for quality in qualities:
            rows = []
            for parts, taken in zip(models, shots, strict=True):
                views = {way: halved(shot) if shrinking > 1 else shot.rgba for way, shot in taken.items()}
                pivot, start = np.divide(_PIVOT, shrinking).tolist(), time.perf_counter()
                sprites = SpriteSet.from_arrays(views, pivot=pivot, elevation=_ELEVATION, quality=quality)
                mesh, seconds = Stills(sprites).selected().mesh, time.perf_counter() - start
                mesh = replace(mesh, vertices=shrinking * mesh.vertices)
                rows.append((volume_overlap(mesh, parts), surface_score(mesh, parts), seconds))
            print("| {} | `{}` | {:.3f} | {:.3f} | {:.1f} |".format(title, quality, *np.mean(rows, axis=0)))


if __name__ == "__main__":
    main(sys.argv[1:] or ["draft", "standard", "best"])
