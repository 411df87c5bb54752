"""Pictures that we draw at a path of the user's choosing. Each is signed, so that only such a one is replaced."""

import hashlib
import io
import re
from pathlib import Path

from PIL import Image, PngImagePlugin

from recon.base.errors import ReconError
from recon.base.files import is_file, read_bytes, real_path, write_atomically

_MAKER = "Drawn by Sprite Recon "


def refuse_other_picture(path: Path) -> None:
    if is_file(path) and (data := read_bytes(path)) and not _is_ours(data):
        raise ReconError(
            f"{path}: exists and is not a picture that Sprite Recon drew, so it was left alone; choose another name"
        )


def write_picture(path: Path, data: bytes) -> None:
    """`data` is a PNG or a GIF. Its signature is a comment that holds the digest of its frames."""
    refuse_other_picture(path)
    with Image.open(io.BytesIO(data)) as image:
        comment, stream, texts = _MAKER + _digest(image), io.BytesIO(), PngImagePlugin.PngInfo()
        texts.add_text("comment", comment)
        image.save(stream, image.format, save_all=image.format == "GIF", pnginfo=texts, comment=comment)
    write_atomically(real_path(path) if is_file(path) else path, stream.getvalue())


def _is_ours(data: bytes) -> bool:
    if not (signature := re.search(_MAKER.encode() + rb"(\w{64})", data)):
        return False
    try:
        with Image.open(io.BytesIO(data)) as image:
            return _digest(image) == signature[1].decode()
    except (OSError, ValueError, EOFError):
        return False


def _digest(image: Image.Image) -> str:
    hashed = hashlib.sha256()
    for frame in range(getattr(image, "n_frames", 1)):
        image.seek(frame)
        hashed.update(image.convert("RGBA").tobytes())
    image.seek(0)
    return hashed.hexdigest()
