"""New sprites as a grid with its settings file, as loose frames, and as an animated preview."""

import io
from collections.abc import Mapping

import numpy as np
import tomlkit
from PIL import Image

from recon.asset.sheet import Sheet, laid_out
from recon.base.files import file_stem
from recon.export.written import Export
from recon.settings.file import FOLDER_SETTINGS, FORMAT_VERSION
from recon.sprites.pictures import encode_png

_BEHIND = "#8d97a5"  # a preview
_IN_A_ROW = 8  # directions, in it
_QUICKEST = 20  # ms: browsers slow down a GIF's frames that are shorter


def pictures(sheet: Sheet, stem: str) -> dict[str, bytes]:
    """Its grid, and that of each map and layer."""
    grids = {f"{stem}.png": sheet.cells, **{_name(stem, end): cells for end, cells in sheet.others.items()}}
    return {name: encode_png(laid_out(cells)) for name, cells in grids.items()}


def _name(stem: str, end: str) -> str:
    return f"{stem}.{file_stem(end)}.png"


def _settings(sheet: Sheet, more: Mapping[str, object]) -> bytes:
    known = {"version": FORMAT_VERSION, "pivot": list(sheet.pivot), "elevation": round(min(sheet.elevation, 80), 3)}
    return tomlkit.dumps({**known, **more}).encode(errors="replace")


def grid(sheet: Sheet, stem: str) -> Export:
    clips = {
        run.name: {
            **{"first": run.first, "frames": len(run.seconds), "seconds": round(sum(run.seconds), 5), "loop": run.loop},
            **({"durations": list(run.seconds)} if np.ptp(run.seconds) > 1e-5 else {}),
        }
        for run in sheet.runs
    }
    layout = {"cell": list(sheet.cell), "directions": list(sheet.directions), "directions_in": "rows", "clips": clips}
    files = {**pictures(sheet, stem), f"{stem}.toml": _settings(sheet, layout)}
    if sheet.slots:
        layers = {name: {"file": _name(stem, name), "slot": slot} for name, slot in sheet.slots.items()}
        files[f"{stem}.layers.toml"] = _settings(sheet, {**layout, "sheets": layers})
    rows, columns = sheet.origins.shape
    return Export(
        files, {f"{stem}.png": "{} direction(s) of {} frame(s), each {} x {} px".format(rows, columns, *sheet.cell)}
    )


def frames(sheet: Sheet, stem: str) -> Export:
    """A map's or a layer's go into a folder of their own."""
    files = {}
    for end, cells in {"": sheet.cells, **sheet.others}.items():
        folder = f"{stem}.{file_stem(end)}" if end else stem
        files[f"{folder}/{FOLDER_SETTINGS}"] = _settings(sheet, {})
        for name, run, row in sheet.strips():
            for frame, column in enumerate(run.columns):
                files[f"{folder}/{file_stem(name)}_{frame:03}.png"] = encode_png(cells[row, column])
    return Export(files, {f"{stem}/{FOLDER_SETTINGS}": f"beside {sheet.origins.size:,} loose frames"})


def preview(sheet: Sheet, stem: str) -> Export:
    """Each clip in turn, from every direction at once. A still turns."""
    is_still, across = sheet.origins.shape[1] == 1, min(len(sheet.directions), _IN_A_ROW)
    cells = np.pad(sheet.cells, ((0, -len(sheet.directions) % across), *[(0, 0)] * 4))
    shown = (
        list(sheet.cells[:, 0])
        if is_still
        else [laid_out(own.reshape(-1, across, *own.shape[1:])) for own in cells.swapaxes(0, 1)]
    )
    seconds = [3 / len(shown)] * len(shown) if is_still else [own for run in sheet.runs for own in run.seconds]
    film = [
        Image.alpha_composite(Image.new("RGBA", own.shape[1::-1], _BEHIND), Image.fromarray(own)).convert("RGB")
        for own in shown
    ]
    stream, durations = io.BytesIO(), [max(round(1000 * own), _QUICKEST) for own in seconds]
    film[0].save(stream, "GIF", save_all=True, append_images=film[1:], duration=durations, loop=0)
    return Export({f"{stem}.preview.gif": stream.getvalue()}, {f"{stem}.preview.gif": "a preview"})
