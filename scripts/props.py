"""Measure generated props, from one, four and eight sides: `python -m scripts.props [COUNT]`."""

import sys
from collections import Counter

import numpy as np

from fixtures.scenery import SCENERY, pictured
from fixtures.truth import surface_score, volume_overlap
from recon.geometry.compass import COMPASS
from recon.pipeline.still import Stills
from recon.sprites.sprite_set import SpriteSet

_FIRST_SEED = 1000  # past those that the forms' weights were fitted to
_BUILDINGS = ("house", "tower", "corner", "barn")


def main(count: int) -> None:
    print("| Prop | Views | Forms | Volume | Surface | Triangles |\n" + "|---" * 6 + "|")
    cases = [(name, ["SW"]) for name in SCENERY] + [(name, ["SW", "NW", "NE", "SE"]) for name in _BUILDINGS]
    cases.append(("wagon", list(COMPASS)))
    for name, directions in cases:
        rows, forms = [], Counter[str]()
        for seed in range(_FIRST_SEED, _FIRST_SEED + count):
            parts, views, pivot = pictured(name, seed, directions)
            built = Stills(SpriteSet.from_arrays(views, pivot=pivot, elevation=30, type="prop")).selected()
            forms[built.findings["form"].text if "form" in built.findings else "none"] += 1
            rows.append((volume_overlap(built.mesh, parts), surface_score(built.mesh, parts), len(built.mesh.faces)))
        found = ", ".join(f"{form} {times}" for form, times in forms.most_common())
        print(
            "| {} | {} | {} | {:.2f} | {:.2f} | {:.0f} |".format(name, len(directions), found, *np.mean(rows, axis=0))
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4)
