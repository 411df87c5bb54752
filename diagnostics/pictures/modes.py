"""The ways of showing a model, shared by the report and the desktop window."""

import numpy as np

from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.finish.texture.paint import Paint

MODES = {
    "texture": "Textured",
    "shape": "Bare shape",
    "wireframe": "Wireframe",
    "source": "Source direction",
    "observed": "Observed or inferred",
    "primitives": "Fitted primitives",
    "bones": "Bones",
}
EXPLANATIONS = {
    "texture": "The model as a game shows it, painted from the sprites.",
    "shape": "The shape alone, under a lamp. Look for lumps, and for limbs that nobody drew.",
    "wireframe": "Its triangles. --triangles sets how many there are.",
    "source": "Which direction's sprite painted each part of the surface.",
    "observed": "Where a sprite shows the surface, and where its colour was inferred.",
    "primitives": "The solids that were fitted to the one view, inside the finished surface.",
    "bones": "The skeleton that moves the mesh.",
}
SURFACE, EDGE = "#c9cbd0", "#30343c"
BONE = "#e2552f"
OBSERVED, INFERRED = "#2f7fd1", "#f0932b"
_UNSEEN = "#8b8f98"
_DISTINCT = (
    "#4477aa",
    "#ee6677",
    "#228833",
    "#ccbb44",
    "#66ccee",
    "#aa3377",
    "#ee7733",
    "#5b3fa8",
    "#44aa99",
    "#8c5a2b",
)


def source_legend(built: Asset) -> dict[str, str]:
    """Labels and colours. The entry for inferred texels is last, so that the source -1 finds it."""
    return {
        **{view.direction: _DISTINCT[index % len(_DISTINCT)] for index, view in enumerate(built.views)},
        "inferred": _UNSEEN,
    }


def observed_legend(built: Asset) -> dict[str, str]:
    return {f"observed, {built.observed_share:.0%}": OBSERVED, f"inferred, {1 - built.observed_share:.0%}": INFERRED}


def source_atlas(built: Asset, paint: Paint | None = None) -> Array:
    """For one of its parts' `paint`, or else for that of the frame at rest."""
    atlas: Array = _rgb(list(source_legend(built).values()))[(paint or built.paint).sources]
    return atlas


def observed_atlas(built: Asset, paint: Paint | None = None) -> Array:
    atlas: Array = _rgb([INFERRED, OBSERVED])[((paint or built.paint).sources >= 0).astype(int)]
    return atlas


def part_legend(built: Asset) -> dict[str, str]:
    parts = dict.fromkeys(part_label(name) for name in (built.body.solids.names if built.body else ()))
    return {part: _DISTINCT[index % len(_DISTINCT)] for index, part in enumerate(parts)}


def part_label(name: str) -> str:
    return name.removeprefix("left_").removeprefix("right_").replace("_", " ")


def _rgb(colours: list[str]) -> Array:
    return np.array([list(bytes.fromhex(colour[1:])) for colour in colours], np.uint8)
