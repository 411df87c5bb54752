"""Sparrow and Starling texture atlases, which Adobe Animate, TexturePacker and HaxeFlixel's games use."""

import re
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from recon.base.errors import ReconError
from recon.base.files import is_file, read_text
from recon.readers.decoding import PICTURE_SUFFIXES, read_sprite
from recon.readers.named import Named, read_named
from recon.readers.packing import Packed, file_beside, number_in, reading_values
from recon.settings.groups import ReadOptions
from recon.sprites import limits
from recon.sprites.clips import Cel
from recon.sprites.limits import read_limited
from recon.sprites.reading import Reading


def is_atlas(path: Path) -> bool:
    try:
        return b"<textureatlas" in read_limited(path).replace(b"\0", b"").lower()
    except ReconError:
        return True  # Reading it will say what is wrong.


def pages_of(path: Path) -> list[Path]:
    return [_page(path, _tree(path))]


def read_sparrow(path: Path, options: ReadOptions) -> Reading:
    tree = _tree(path)
    page, budget, items = read_sprite(_page(path, tree), options), limits.Budget(path), []
    for element in (element for element in tree.iter() if element.tag.lower() == "subtexture"):
        keys = {key.lower(): value for key, value in element.attrib.items()}
        with reading_values(label := f"{path}: {keys.get('name', 'a SubTexture')[:100]}"):
            name = PurePosixPath(keys["name"])
            name = name.with_suffix("") if name.suffix.lower() in PICTURE_SUFFIXES else name
            items.append(Named(name, [Cel(_packed(keys).picture(label, page, budget))]))
    if not items:
        raise ReconError(f"{path}: lists no SubTexture; pass the Sparrow or Starling XML that lies beside its picture")
    return read_named(str(path), items, options)


def _tree(path: Path) -> ElementTree.Element:
    limits.check_file(path)
    try:
        return ElementTree.fromstring(re.sub(r"^\s*<\?xml.*?\?>", "", read_text(path)))
    except ElementTree.ParseError as error:
        raise ReconError(f"{path}: is not valid XML, from line {error.position[0]}; export it again") from error


def _page(path: Path, tree: ElementTree.Element) -> Path:
    """Games load the picture of the atlas's own name, so the name inside it is often stale."""
    twin, written = path.with_suffix(".png"), tree.get("imagePath")
    return twin if is_file(twin) else file_beside(path, written or twin.name)


def _packed(keys: dict[str, str]) -> Packed:
    """`width` and `height` are those in the page, where a rotated frame lies turned clockwise."""
    x, y, width, height = (number_in(keys, key) for key in ("x", "y", "width", "height"))
    is_rotated = keys.get("rotated", "").lower() == "true"
    upright = (height, width) if is_rotated else (width, height)
    corner = -number_in(keys, "frameX", 0), -number_in(keys, "frameY", 0)
    canvas = number_in(keys, "frameWidth", 0) or upright[0], number_in(keys, "frameHeight", 0) or upright[1]
    return Packed((x, y, width, height), int(is_rotated), corner, canvas)
