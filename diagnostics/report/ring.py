"""The page of `recon render`: old and new sprites in a ring, and each clip from every side."""

import base64

import jinja2
import numpy as np

from diagnostics.report.scripts import ASSETS
from recon.asset.sheet import Sheet, laid_out
from recon.geometry.masks import bounds
from recon.sprites.pictures import encode_png

_RADIUS, _WIDEST = 41, 17  # percent of the ring's square: from its middle to a sprite's, and across a sprite


def ring_page(sheet: Sheet) -> bytes:
    """It has no script."""
    left, top, right, bottom = bounds(sheet.cells[..., 3].max(axis=(0, 1)) > 0)
    cells, count = sheet.cells[:, :, top:bottom, left:right], len(sheet.directions)
    angles = 2 * np.pi * np.arange(count) / count
    template = jinja2.Template((ASSETS / "ring.html").read_text(encoding="utf-8"), autoescape=True, trim_blocks=True)
    page: str = template.render(
        sheet=sheet,
        style=(ASSETS / "page.css").read_text(encoding="utf-8"),
        picture=base64.b64encode(encode_png(laid_out(cells))).decode(),
        size=cells.shape[3:1:-1],
        places=(50 + _RADIUS * np.column_stack([-np.sin(angles), np.cos(angles)])).round(2).tolist(),
        width=round(min(_WIDEST, 5.6 * _RADIUS / count) * min(cells.shape[3] / cells.shape[2], 1), 2),
    )
    return page.encode(errors="replace")
