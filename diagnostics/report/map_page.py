"""The page of a map: the game's picture beside the model's, and the model to walk in."""

import base64
from collections import Counter

import cv2
import jinja2
import numpy as np

from diagnostics.report.scripts import ASSETS, import_map
from diagnostics.reviewing.review import MapReview
from recon.asset.world import World
from recon.base.arrays import Array
from recon.base.digests import fingerprint
from recon.base.files import file_stem
from recon.checking.world import Comparison
from recon.sprites.pictures import encode_png

_WIDEST = 3000  # px, of a picture in the page


def page_name(name: str) -> str:
    return f"{file_stem(name)}.map.html"


def map_page(templates: jinja2.Environment, world: World, review: MapReview, compared: Comparison, glb: bytes) -> bytes:
    cell = world.plan.grid.side / world.settings.pixels_per_unit
    start = world.plan.start or (
        np.add(world.walkable[len(world.walkable) // 2], 0.5).tolist() if world.walkable else (0, 0)
    )
    data = {"glb": base64.b64encode(glb).decode(), "cell": cell, "start": list(start), "blocked": world.blocked}
    places = Counter(own.tile for own in world.plan.laid)
    page = templates.get_template("map.html").render(
        world=world,
        review=review,
        pictures=[_address(own) for own in (compared.flat, compared.solid)],
        tiles=[(name, piece, places[name]) for name, piece in world.pieces.items()],
        data=data,
        style=(ASSETS / "page.css").read_text(encoding="utf-8"),
        import_map=import_map(),
        nonce=fingerprint(glb),  # No name in the page can foresee it.
    )
    return page.encode(errors="replace")


def _address(rgba: Array) -> str:
    if (share := _WIDEST / max(rgba.shape)) < 1:
        rgba = cv2.resize(rgba, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
    return "data:image/png;base64," + base64.b64encode(encode_png(rgba)).decode()
