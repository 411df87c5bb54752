"""A mod for GZDoom and Woof: a .kvx for each frame, under the name of the sprite that it replaces."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from string import ascii_uppercase

from recon.asset.asset import Asset
from recon.base.errors import ReconError
from recon.export import kvx
from recon.export.written import Export

_LETTERS = f"{ascii_uppercase}[^]"  # An archive spells the frame \ as ^.
_SPRITE = re.compile(r"[A-Z0-9_\[\]^-]{4}")


def write(asset: Asset, stem: str) -> Export:
    """Doom's own sprites keep their names. Others take the character's name, and a letter for each frame in turn."""
    from recon.asset.steps import frames_of  # Other formats need not wait for this import.

    frames, made = frames_of(asset), Export()
    names, lumps = asset.lump_names or _made_up_names(asset, frames), {}
    for frame, part in frames.items():
        lumps[names[frame]], _, warnings = kvx.encoded(part, asset.hover)
        made.warnings.extend(f"{names[frame]}: {warning}" for warning in warnings)
    if filled := _fill_gaps(asset, lumps):
        made.warnings.append(
            f"Woof stops at a frame that is missing, so the next one stands in for {', '.join(filled)}"
        )
    lumps = {f"voxels/{name}.kvx": data for name, data in lumps.items()}
    if not asset.lump_names:
        firsts: dict[str, str] = {}
        for (clip, _), name in names.items():
            firsts.setdefault(clip, name)
        starts = ", ".join(f"'{clip}' at {name}" for clip, name in firsts.items())
        made.warnings.append(f"it has no Doom frame letters, so its clips start thus: {starts}")
    made.files[f"{stem}.pk3"], made.notes[f"{stem}.pk3"] = _zipped(lumps), f"{len(lumps)} voxel frame(s)"
    return made


def merged(archives: Iterable[bytes]) -> bytes:
    """Several characters' archives as one."""
    opened = [zipfile.ZipFile(io.BytesIO(data)) for data in archives]
    return _zipped({name: archive.read(name) for archive in opened for name in archive.namelist()})


def _fill_gaps(asset: Asset, lumps: dict[str, bytes]) -> list[str]:
    """Add a frame for each letter before the last that the sprites lack, and give their names."""
    sprite = next(iter(lumps))[:4]
    names = [sprite + letter for letter in _LETTERS]
    missing = [name for name in names[: max(map(names.index, lumps))] if name not in lumps]
    if unbuilt := [name for name in missing if name in asset.lump_names.values()]:
        raise ReconError(
            f"{asset.source}: Woof loads no frame after one that is missing, and {', '.join(unbuilt)} would be; "
            "drop --clip and --frame, or pass --format kvx for one frame"
        )
    for name in missing[::-1]:
        lumps[name] = lumps[names[names.index(name) + 1]]
    return missing


def _made_up_names(asset: Asset, frames: Mapping[tuple[str, int], object]) -> dict[tuple[str, int], str]:
    if not _SPRITE.fullmatch(sprite := asset.name.upper()):
        raise ReconError(f"{asset.source}: a Doom sprite has a name of four letters; pass one, such as --name HERO")
    if len(frames) > len(_LETTERS):
        raise ReconError(
            f"{asset.source}: has {len(frames)} frames, and a Doom sprite holds {len(_LETTERS)}; "
            "build each --clip under a --name of its own"
        )
    return {frame: sprite + letter for frame, letter in zip(frames, _LETTERS, strict=False)}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # It has no date, so the bytes repeat.
            entry.create_system = 3  # Unix, on any machine.
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
