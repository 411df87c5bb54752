"""Limits on input, far above real use. Each is tested before the memory is taken."""

from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import read_bytes

FILE_BYTES = 1 << 29
ARCHIVE_BYTES = 1 << 31  # unpacked
FRAMES = 50_000  # of one character, all directions counted
PICTURE_PIXELS = 80_000_000
TOTAL_PIXELS = 1_000_000_000  # of one character
CANVAS = 4096  # px a side


def check_picture(source: object, width: int, height: int) -> None:
    if width * height > PICTURE_PIXELS:
        raise ReconError(
            f"{source}: is {width} x {height} px, over the limit of {PICTURE_PIXELS:,} pixels; split it up"
        )


def check_canvas(source: object, width: int, height: int) -> None:
    if max(width, height) > CANVAS:
        raise ReconError(
            f"{source}: its frames span {width} x {height} px, over the limit of {CANVAS} a side; "
            "scale them down or, for a sheet, pass --cell"
        )


class Budget:
    """Counts the frames and pixels of one character as they are about to be read."""

    def __init__(self, source: object) -> None:
        self.source, self.frames, self.pixels = source, 0, 0

    def spend(self, frames: int = 0, pixels: int = 0) -> None:
        self.frames, self.pixels = self.frames + frames, self.pixels + pixels
        if self.frames > FRAMES or self.pixels > TOTAL_PIXELS:
            limit = f"{FRAMES:,} frames" if self.frames > FRAMES else f"{TOTAL_PIXELS:,} pixels"
            raise ReconError(f"{self.source}: holds over {limit}, the limit for one character; split it up")


def check_file(path: Path) -> None:
    if path.is_file() and path.stat().st_size > FILE_BYTES:
        raise ReconError(f"{path}: is over the limit of {FILE_BYTES >> 20} MB for one file; split it up")


def read_limited(path: Path) -> bytes:
    check_file(path)
    return read_bytes(path)
