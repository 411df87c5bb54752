"""Every output format. A new one is a module that turns an `Asset` into an `Export`, and a row here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from recon.asset.asset import Asset
from recon.base.errors import ReconError
from recon.export import glb, kvx, obj, pk3, ply, stl, vox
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
    for made in (writer.write(asset, stem) for name, writer in WRITERS.items() if name in formats):
        whole.files.update(made.files)
        whole.notes.update(made.notes)
        whole.warnings.extend(made.warnings)
    return whole
