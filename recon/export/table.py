"""Every output format. A new one is a module that turns an `Asset` into an `Export`, and a row here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from recon.asset.asset import Asset
from recon.base.errors import ReconError
from recon.export import glb, godot, kvx, obj, pk3, ply, stl, uv_guide, vox
from recon.export.written import Export


@dataclass(frozen=True)
class Writer:
    write: Callable[[Asset, str], Export]  # given the stem of its files' names
    holds_clips: bool = False  # If none that is asked for does, only the frame at rest is built.
    merge: Callable[[Iterable[bytes]], bytes] | None = None  # If set, all the characters of an input share one file.


WRITERS = {  # by the value of `format`, which is also the suffix
    "glb": Writer(glb.write, holds_clips=True),
    "obj": Writer(obj.write),
    "ply": Writer(ply.write),
    "stl": Writer(stl.write),
    "vox": Writer(vox.write, holds_clips=True),
    "kvx": Writer(kvx.write),
    "pk3": Writer(pk3.write, holds_clips=True, merge=pk3.merged),
}
POOLED = {name: writer.merge for name, writer in WRITERS.items() if writer.merge}


def refuse_unknown_formats(formats: Sequence[str], where: object) -> None:
    if not set(formats) <= set(WRITERS):
        raise ReconError(f"{where}: format is {','.join(formats)!r}; it must be one or more of {', '.join(WRITERS)}")


def holds_clips(formats: Sequence[str]) -> bool:
    return any(writer.holds_clips for name, writer in WRITERS.items() if name in formats)


def export(asset: Asset, stem: str, formats: Sequence[str]) -> Export:
    """Every file of the character, in each of `formats`."""
    whole = Export()
    writers = [writer.write for name, writer in WRITERS.items() if name in formats]
    if asset.writing.uv_guide and {"glb", "obj"} & set(formats):
        writers.append(uv_guide.write)
    if asset.writing.engine == "godot" and "glb" in formats:
        writers.append(godot.write)
    for made in (write(asset, stem) for write in writers):
        whole.starters.update(made.starters)
        whole.files.update(made.files)
        whole.notes.update(made.notes)
        whole.warnings.extend(made.warnings)
    return whole
