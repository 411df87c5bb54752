"""The chunks of a native Aseprite file."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from recon.base.arrays import Array
from recon.readers.packing import WrongValueError
from recon.readers.timeline import Tag
from recon.sprites import limits

MAGIC = b"\xe0\xa5"  # at byte 4
IMAGE, GROUP, TILEMAP = 0, 1, 2
_HEADER, _FRAME_MAGIC = 128, 0xF1FA
_OLD_PALETTES, _LAYER, _CEL, _TAGS, _PALETTE, _SLICE = {0x0004: 255, 0x0011: 63}, 0x2004, 0x2005, 0x2018, 0x2019, 0x2022
_RAW, _LINKED, _COMPRESSED = 0, 1, 2
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64
_MOST_LAYERS = 1024


@dataclass(frozen=True, eq=False)
class FileLayer:
    name: str
    kind: int
    parent: "FileLayer | None"
    flags: int
    blend: int
    opacity: float

    @property
    def is_visible(self) -> bool:
        return self.flags & (_VISIBLE | _REFERENCE) == _VISIBLE and (self.parent is None or self.parent.is_visible)

    @property
    def is_reference(self) -> bool:
        return bool(self.flags & _REFERENCE)

    @property
    def is_background(self) -> bool:
        return bool(self.flags & _BACKGROUND)


@dataclass(frozen=True, eq=False)
class FileCel:
    corner: tuple[int, int]
    opacity: float
    z_index: int
    pixels: Array  # (rows, columns, bytes), as stored


@dataclass(eq=False)
class Document:
    size: tuple[int, int]
    depth: int  # bytes to a pixel
    flags: int
    clear_index: int
    pixel_aspect: float
    palette: Array = field(default_factory=lambda: np.zeros((256, 4), np.uint8))
    has_new_palette: bool = False
    layers: list[FileLayer] = field(default_factory=list)
    frames: list[dict[int, FileCel]] = field(default_factory=list)  # by the layer's number
    seconds: list[float] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    pivots: list[tuple[str, tuple[float, float]]] = field(default_factory=list)


class _Bytes:
    """Raises ValueError past its end."""

    def __init__(self, data: memoryview) -> None:
        self.data = data

    def take(self, count: int) -> memoryview:
        if not 0 <= count <= len(self.data):
            raise WrongValueError("it is cut short")
        taken, self.data = self.data[:count], self.data[count:]
        return taken

    def numbers(self, form: str) -> tuple[int, ...]:
        return struct.unpack(f"<{form}", self.take(struct.calcsize(f"<{form}")))

    def text(self) -> str:
        return bytes(self.take(*self.numbers("H"))).decode(errors="replace")


def parse_document(data: bytes, source: str) -> Document:
    """Raises ValueError or LookupError if it is damaged."""
    stream, budget = _Bytes(memoryview(data)), limits.Budget(source)
    count, width, height, bits, flags, usual, clear, across, down = _Bytes(stream.take(_HEADER)).numbers(
        "6xHHHHIH8xB5xBB"
    )
    if bits not in (8, 16, 32) or not (count and width and height):
        raise WrongValueError("its header is damaged")
    limits.check_canvas(source, width, height)
    budget.spend(count, count * width * height)
    document = Document((width, height), bits // 8, flags, clear, down / across if across and down else 1.0)
    for _ in range(count):
        size, magic, few, duration, many = stream.numbers("IHHH2xI")
        if magic != _FRAME_MAGIC:
            raise WrongValueError("a frame is damaged")
        document.frames.append({})
        document.seconds.append((duration or usual) / 1000)
        for kind, chunk in _chunks(_Bytes(stream.take(size - 16)), many or few):
            _read_chunk(document, kind, chunk, budget)
    return document


def _chunks(frame: _Bytes, count: int) -> Iterator[tuple[int, _Bytes]]:
    for _ in range(count):
        size, kind = frame.numbers("IH")
        yield kind, _Bytes(frame.take(size - 6))


def _read_chunk(document: Document, kind: int, chunk: _Bytes, budget: limits.Budget) -> None:
    if kind == _LAYER:
        _read_layer(document, chunk)
    elif kind == _CEL:
        _read_cel(document, chunk, budget)
    elif kind == _TAGS:
        for _ in range(*chunk.numbers("H8x")):
            first, last, way, repeat = chunk.numbers("HHBH10x")
            document.tags.append(Tag(chunk.text(), first, last, way in (1, 3), way in (2, 3), repeat))
    elif kind == _SLICE:
        keys, flags = chunk.numbers("II4x")
        name = chunk.text()
        if keys and flags & 2:
            left, top, across, down = chunk.numbers("4xii8x" + "16x" * (flags & 1) + "ii")
            document.pivots.append((name, (left + across, top + down)))
    elif len(document.frames) == 1 and (kind == _PALETTE or (kind in _OLD_PALETTES and not document.has_new_palette)):
        _read_palette(document, kind, chunk)


def _read_layer(document: Document, chunk: _Bytes) -> None:
    flags, kind, depth, blend, opacity = chunk.numbers("HHH4xHB3x")
    if len(document.layers) >= _MOST_LAYERS:
        raise WrongValueError(f"it has over {_MOST_LAYERS} layers")
    lineage: list[FileLayer] = []
    earlier = document.layers[-1] if document.layers else None
    while earlier is not None:
        lineage, earlier = [earlier, *lineage], earlier.parent
    is_plain = not document.flags & (2 if kind == GROUP else 1)
    blend = 0 if is_plain and kind == GROUP else blend
    parent = lineage[depth - 1] if depth else None
    document.layers.append(FileLayer(chunk.text(), kind, parent, flags, blend, 1.0 if is_plain else opacity / 255))


def _read_cel(document: Document, chunk: _Bytes, budget: limits.Budget) -> None:
    layer, left, top, opacity, kind, z_index = chunk.numbers("HhhBHh5x")
    if kind == _LINKED:
        if (linked := document.frames[chunk.numbers("H")[0]].get(layer)) is None:
            return
        pixels = linked.pixels
    elif kind in (_RAW, _COMPRESSED):
        width, height = chunk.numbers("HH")
        limits.check_picture(budget.source, width, height)
        budget.spend(pixels=width * height)
        size = width * height * document.depth
        try:
            data = chunk.take(size) if kind == _RAW else zlib.decompressobj().decompress(chunk.data, size + 1)
        except zlib.error as error:
            raise WrongValueError("a cel is damaged") from error
        pixels = np.frombuffer(data, np.uint8).reshape(height, width, document.depth)
    else:
        return
    document.frames[-1][layer] = FileCel((left, top), opacity / 255, z_index, pixels)


def _read_palette(document: Document, kind: int, chunk: _Bytes) -> None:
    if kind == _PALETTE:
        document.has_new_palette = True
        first, last = chunk.numbers("4xII8x")
        for index in range(first, min(last, 255) + 1):
            flags, *document.palette[index] = chunk.numbers("H4B")
            if flags & 1:
                chunk.text()
        return
    index = 0
    for _ in range(*chunk.numbers("H")):
        skipped, count = chunk.numbers("BB")
        index, count = index + skipped, count or 256
        colours = np.frombuffer(chunk.take(3 * count), np.uint8).reshape(-1, 3) * (255 / _OLD_PALETTES[kind])
        document.palette[index : index + count] = np.column_stack([np.rint(colours).clip(0, 255), np.full(count, 255)])
        index += count
