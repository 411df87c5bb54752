"""Native Aseprite files, with their layers drawn as Aseprite draws them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from recon.base.arrays import Array, frozen_copy
from recon.base.errors import ReconError
from recon.geometry.masks import cut_out
from recon.readers.aseprite_file import GROUP, MAGIC, TILEMAP, Document, FileCel, FileLayer, parse_document
from recon.readers.background import without_background
from recon.readers.packing import reading_values
from recon.readers.sheets.sheet import read_sheet
from recon.readers.timeline import Timeline, check_range, ground_among, read_timelines
from recon.settings.groups import ReadOptions
from recon.sprites.clips import UNKNOWN, Cel
from recon.sprites.limits import read_limited
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading

_BLENDS: dict[int, Callable[[Array, Array], Array]] = {  # by mode, from the colours under and over
    0: lambda under, over: over,
    1: np.multiply,
    2: lambda under, over: under + over - under * over,
    3: lambda under, over: np.where(under < 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over)),
    4: np.minimum,
    5: np.maximum,
    16: lambda under, over: np.minimum(under + over, 1),
    17: lambda under, over: np.maximum(under - over, 0),
}


def is_aseprite(path: Path) -> bool:
    """Adobe's colour swatches end in .ase too."""
    try:
        return read_limited(path)[4:6] == MAGIC
    except ReconError:
        return True  # Reading it will say what is wrong.


def read_aseprite(path: Path, options: ReadOptions) -> Reading:
    if not is_aseprite(path):
        raise ReconError(f"{path}: is not an Aseprite file; save it again from Aseprite")
    with reading_values(path):
        document = parse_document(read_limited(path), str(path))
        layers = _named_layers(document)
        warnings = [warning for tag in document.tags for warning in check_range(path, tag, len(document.frames))]
        for layer in (layer for layer in document.layers if layer.is_visible):
            if layer.kind == TILEMAP:
                raise ReconError(f"{path}: layer '{layer.name}' is a tilemap; convert it to a plain layer, or hide it")
            if layer.blend not in _BLENDS:
                raise ReconError(
                    f"{path}: layer '{layer.name}' has a blend mode that cannot be drawn here; merge it down, hide it, "
                    "or export a sheet with its JSON"
                )
        visible = {name: document.layers[number].is_visible for name, number in layers.items()}
        timeline = Timeline("", visible, document.tags, partial(_drawn, path, document, layers, options))
        is_sheet = len(document.frames) == 1 and not (options.parts or options.layers or timeline.has_directions)
        if is_sheet:
            reading = read_sheet(
                timeline.drawn([name for name in visible if visible[name]])[0].picture, options, UNKNOWN
            )
        else:
            reading = read_timelines(str(path), [timeline], options)
    reading.warnings += warnings
    reading.metadata["pivot"] = None if reading.findings.get("cell") else ground_among(document.pivots)
    reading.metadata["pixel_aspect"] = document.pixel_aspect if document.pixel_aspect != 1 else None
    return reading


def _named_layers(document: Document) -> dict[str, int]:
    """The numbers of the layers that hold pictures. One whose name is not its own goes by its groups' too."""
    own = {
        number: layer for number, layer in enumerate(document.layers) if layer.kind != GROUP and not layer.is_reference
    }
    if len(own) > 1:  # A backdrop is no part of the figure.
        own = {number: layer for number, layer in own.items() if not layer.is_background}
    counts, found = Counter(layer.name for layer in own.values()), {}
    for number, layer in own.items():
        name = "/".join(one.name for one in _lineage(layer)) if counts[layer.name] > 1 else layer.name
        found[f"{name} {number}" if name in found else name] = number
    return found


def _lineage(layer: FileLayer | None) -> list[FileLayer]:
    return [*_lineage(layer.parent), layer] if layer else []


def _drawn(
    path: Path, document: Document, numbers: dict[str, int], options: ReadOptions, names: Sequence[str]
) -> list[Cel]:
    cels = []
    for frame, own in enumerate(document.frames):
        chosen = sorted(
            (numbers[name] for name in names if numbers[name] in own),
            key=lambda at: (at + own[at].z_index, own[at].z_index),
        )
        rgba = _composed(document, [(document.layers[at], own[at]) for at in chosen], 0)
        picture = Picture(frozen_copy(np.rint(255 * rgba).astype(np.uint8)), f"{path}: frame {frame}")
        cels.append(
            Cel(replace(without_background(picture, options.background), seconds=document.seconds[frame] or None))
        )
    return cels


def _composed(document: Document, cels: Sequence[tuple[FileLayer, FileCel]], depth: int) -> Array:
    """RGBA from 0 to 1, of cels that share their first `depth` groups. A group with an effect is composed apart."""
    canvas, done = np.zeros((*document.size[::-1], 4), np.float32), set()
    for layer, cel in cels:
        groups = _lineage(layer)[depth:-1]
        if (group := next((one for one in groups if one.blend or one.opacity < 1), None)) is None:
            canvas = _blended(canvas, _colours(document, layer, cel), layer.blend, layer.opacity * cel.opacity)
        elif group not in done:
            done.add(group)
            inner = _composed(document, [pair for pair in cels if group in _lineage(pair[0])], len(_lineage(group)))
            canvas = _blended(canvas, inner, group.blend, group.opacity)
    return canvas


def _colours(document: Document, layer: FileLayer, cel: FileCel) -> Array:
    pixels = cel.pixels
    if document.depth == 1:
        pixels = document.palette[pixels[..., 0]] * ((pixels != document.clear_index) | layer.is_background)
    elif document.depth == 2:
        pixels = pixels[..., [0, 0, 0, 1]]
    return cut_out(pixels, -cel.corner[0], -cel.corner[1], *document.size) / np.float32(255)


def _blended(under: Array, over: Array, mode: int, opacity: float) -> Array:
    below, above = under[..., 3:], over[..., 3:] * opacity
    mixed = over[..., :3] + below * (_BLENDS.get(mode, _BLENDS[0])(under[..., :3], over[..., :3]) - over[..., :3])
    alpha = above + below * (1 - above)
    return np.dstack([(mixed * above + under[..., :3] * below * (1 - above)) / np.maximum(alpha, 1e-9), alpha])
