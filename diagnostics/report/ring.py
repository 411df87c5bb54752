"""The job of `recon render`, and its page: old and new sprites in a ring, and each clip from every side."""

import base64

import numpy as np

from diagnostics.report.templates import rendered
from recon.asset.sheet import Sheet, laid_out
from recon.base.files import file_stem
from recon.batch.delivery import Deliverer, Delivery
from recon.batch.workload import Member
from recon.export.sprites.table import export_sheet
from recon.geometry.masks import bounds
from recon.redraw.job import sheet_steps
from recon.settings.rendering import RenderOptions
from recon.sprites.pictures import encode_png
from recon.tasks.task import Steps

_RADIUS, _WIDEST = 41, 17  # percent of the ring's square: from its middle to a sprite's, and across a sprite


def sprites_steps(member: Member, wanted: RenderOptions, deliverer: Deliverer) -> Steps[Delivery]:
    """Draw a character's new sprites, and write them with their page."""
    stem = file_stem(member.name)
    deliverer.folder.refuse_taken([f"{stem}.png", f"{stem}.toml"] * ("sheet" in wanted.layout), member.owner)
    sheet, asset = yield from sheet_steps(member.sprites(), wanted)
    made = export_sheet(sheet, stem, wanted.layout)
    made.files[f"{stem}.sprites.html"], made.notes[f"{stem}.sprites.html"] = ring_page(sheet), "old beside new"
    return deliverer.written(None, member.name, member.owner, made, asset.findings, asset.warnings)


def ring_page(sheet: Sheet) -> bytes:
    """It has no script."""
    left, top, right, bottom = bounds(sheet.cells[..., 3].max(axis=(0, 1)) > 0)
    cells, count = sheet.cells[:, :, top:bottom, left:right], len(sheet.directions)
    angles = 2 * np.pi * np.arange(count) / count
    page = rendered(
        "ring.html",
        sheet=sheet,
        picture=base64.b64encode(encode_png(laid_out(cells))).decode(),
        size=cells.shape[3:1:-1],
        places=(50 + _RADIUS * np.column_stack([-np.sin(angles), np.cos(angles)])).round(2).tolist(),
        width=round(min(_WIDEST, 5.6 * _RADIUS / count) * min(cells.shape[3] / cells.shape[2], 1), 2),
    )
    return page.encode(errors="replace")
