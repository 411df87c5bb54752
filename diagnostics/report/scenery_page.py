"""The page of a map, a tileset or an effect: the game's picture beside the model's, and the model to walk round."""

import base64
from collections import Counter

import cv2
import numpy as np

from diagnostics.report.scripts import import_map
from diagnostics.report.templates import rendered
from diagnostics.reviewing.review import SceneryReview
from recon.asset.world import World
from recon.base.arrays import Array
from recon.base.digests import fingerprint
from recon.batch.scenery import Built
from recon.batch.workload import glb_name
from recon.checking.animation import Animation
from recon.sprites.pictures import encode_png

_USUAL_CELL, _BESIDE = 45.0, (3.0, 3.0)  # px; and cells from the origin, for what has no ground
_WIDEST = 3000  # px, of a picture in the page


def scenery_page(built: Built, review: SceneryReview) -> bytes:
    glb, world = built.made.files[glb_name(built.name)], built.world
    places = Counter(own.tile for own in world.plan.laid) if world else Counter()
    page = rendered(
        "scenery.html",
        built=built,
        note=built.made.notes[glb_name(built.name)],
        review=review,
        pictures=[_address(own) for own in (built.comparison.flat, built.comparison.solid)],
        tiles=[(name, piece, places[name]) for name, piece in world.pieces.items()] if world else [],
        data={"glb": base64.b64encode(glb).decode(), **_ground(world, glb)},
        import_map=import_map(),
        nonce=fingerprint(glb),  # No name in the page can foresee it.
    )
    return page.encode(errors="replace")


def _ground(world: World | None, glb: bytes) -> dict[str, object]:
    """The size of a cell, the walker's first place, and the cells that stop him."""
    if world is None:
        return {"cell": _USUAL_CELL / Animation.of(glb, "").extras["pixelsPerUnit"], "start": _BESIDE, "blocked": []}
    cells, cell = world.walkable, world.plan.grid.side / world.settings.pixels_per_unit
    start = world.plan.start or (np.add(cells[len(cells) // 2], 0.5).tolist() if cells else _BESIDE)
    return {"cell": cell, "start": start, "blocked": world.blocked}


def _address(rgba: Array) -> str:
    if (share := _WIDEST / max(rgba.shape)) < 1:
        rgba = cv2.resize(rgba, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
    return "data:image/png;base64," + base64.b64encode(encode_png(rgba)).decode()
