"""A sheet with each of its cells outlined, and labelled with what it was taken to show."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from recon.sprites.pictures import Picture, encode_png
from recon.sprites.reading import SheetCell

_CELL, _LARGEST = 96, 8192  # px: the width to which a cell is enlarged, and that which the picture may then have
_PAPER = (200, 205, 212, 255)
_INKS = ((170, 20, 20), (10, 70, 170), (10, 110, 40), (130, 30, 150))  # for the clips in turn


def labelled_sheet(sheet: Picture, cells: Sequence[SheetCell], directions: Mapping[str, str]) -> bytes:
    """A PNG. `directions` gives the true name of each that the reader gave."""
    zoom = max(min(-(-_CELL // cells[0].box[2]), _LARGEST // max(sheet.size)), 1)
    image = Image.alpha_composite(Image.new("RGBA", sheet.size, _PAPER), Image.fromarray(sheet.rgba))
    image = image.convert("RGB").resize((zoom * image.width, zoom * image.height), Image.Resampling.NEAREST)
    pen, clips = ImageDraw.Draw(image), list(dict.fromkeys(cell.clip for cell in cells))
    for cell in cells:
        left, top, width, height = (zoom * value for value in cell.box)
        ink = _INKS[clips.index(cell.clip) % len(_INKS)]
        pen.rectangle((left, top, left + width - 1, top + height - 1), outline=ink)
        label = f"{cell.clip} {cell.frame}\n{directions.get(cell.direction, cell.direction)}"
        pen.text((left + 3, top + 2), label, ink, stroke_width=1, stroke_fill=_PAPER[:3])
    return encode_png(np.asarray(image))
