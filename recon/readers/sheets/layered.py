"""Layers that come as sheets of one layout, as Liberated Pixel Cup characters do."""

from dataclasses import replace
from pathlib import Path

from recon.base.errors import ReconError
from recon.readers.decoding import check_headers, read_sprite
from recon.readers.sheets.sheet import cut_sheet
from recon.readers.sheets.tidying import tidied
from recon.readers.stacking import stacked_in_order
from recon.settings.groups import ReadOptions
from recon.sprites.clips import UNKNOWN
from recon.sprites.layers import Layer
from recon.sprites.reading import Reading


def read_layer_sheets(source: Path, options: ReadOptions) -> Reading:
    """The layout is found from the first layer, which is the body."""
    assert options.sheets is not None
    check_headers(source, (path for path, _ in options.sheets.values()))
    sheets = {name: read_sprite(path, options) for name, (path, _) in options.sheets.items()}
    body = next(iter(sheets.values()))
    reading, cutting = cut_sheet(body, options, UNKNOWN)
    layers = []
    for name, sheet in sheets.items():
        if sheet.size[0] != body.size[0]:
            raise ReconError(
                f"{sheet.source}: layer '{name}' is {sheet.size[0]} px wide, and the first is {body.size[0]}; "
                f"lay it out like the first, or take it out of {source.name}"
            )
        sheet = tidied(sheet, may_key=options.background == "auto")[0] if "removed" in reading.findings else sheet
        cut = zip(cutting.clips(sheet), reading.clips, strict=True)
        clips = tuple(replace(own, frames=own.frames[: len(clip.frames)]) for own, clip in cut)
        layers.append(Layer(name, options.sheets[name][1], clips))
    return stacked_in_order(replace(reading, source=str(source)), layers, (), options)
