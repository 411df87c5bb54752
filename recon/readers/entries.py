"""The files of a folder or a zip archive, alike. Nothing in an archive is ever written to disk."""

import contextlib
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from recon.base.errors import ReconError
from recon.base.files import about_to_read, real_path
from recon.settings.file import MARKS_SUFFIX
from recon.sprites import limits
from recon.sprites.limits import read_limited

ARCHIVE_SUFFIXES = frozenset({".zip", ".pk3"})
_OPENING = 100  # bytes, within which our own JSON names its format
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, ValueError, RuntimeError, OverflowError)


@dataclass(frozen=True)
class Entry:
    path: PurePosixPath  # within the folder or archive
    label: str  # for messages
    read: Callable[[], bytes]

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def file_entry(path: Path, root: Path | None = None) -> Entry:
    return Entry(
        PurePosixPath(path.relative_to(root or path.parent).as_posix()), str(path), partial(read_limited, path)
    )


def list_entries(source: Path, reserved: tuple[Path | None, ...] = ()) -> list[Entry]:
    """The files in a fixed order, less hidden ones and those at or under the `reserved` paths."""
    if source.is_dir():
        skipped = [real_path(path) for path in reserved if path]
        paths = _files_under(source, frozenset())
        kept = [path for path in paths if not any(real_path(path).is_relative_to(other) for other in skipped)]
        entries = [file_entry(path, source) for path in kept]
    else:
        entries = _archive_entries(source)
    visible = [entry for entry in entries if not any(map(is_hidden, entry.path.parts))]
    return sorted(visible, key=lambda entry: entry.path.parts)


def _files_under(folder: Path, above: frozenset[Path]) -> Iterator[Path]:
    """Linked folders are followed, but not back into one of those `above`."""
    above |= {real_path(folder)}
    for path in children_of(folder):
        if not path.is_dir():
            yield path
        elif not leads_back(path, above):
            yield from _files_under(path, above)


def leads_back(folder: Path, above: frozenset[Path]) -> bool:
    return any(other.is_relative_to(real_path(folder)) for other in above)


def children_of(folder: Path) -> list[Path]:
    """Its files and folders, less hidden ones and those that an earlier run wrote."""
    about_to_read(folder)
    try:
        paths = sorted(path for path in folder.iterdir() if not is_hidden(path.name))
    except OSError as error:
        raise ReconError(f"{folder}: cannot be read ({error.strerror}); check its permissions") from error
    return [path for path in paths if (path.is_file() or path.is_dir() or path.is_symlink()) and not _is_output(path)]


def _is_output(path: Path) -> bool:
    """Whether it is one of this program's own that could pass for sprites."""
    if path.name.endswith(MARKS_SUFFIX):
        return True
    if path.name.endswith(".texture.png"):
        return path.with_name(path.name.removesuffix("texture.png") + "mtl").is_file()
    if path.name.endswith((".atlas.png", ".uv.png")):
        return path.with_name(path.name.rsplit(".", 2)[0] + ".uv.png").is_file()
    if path.suffix == ".tscn":
        return path.with_suffix(".glb.import").is_file()
    if path.suffix == ".json":
        with contextlib.suppress(OSError), path.open("rb") as stream:
            return b'"format": "sprite-recon' in stream.read(_OPENING)
    return False


def is_hidden(part: str) -> bool:
    return part == "__MACOSX" or (part.startswith(".") and part != "..")


def _archive_entries(source: Path) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(read_limited(source)))
    except _DAMAGE as error:
        raise ReconError(f"{source}: is damaged or is not a zip archive; pack it again") from error
    members = [member for member in archive.infolist() if member.filename and not member.is_dir()]
    sizes = [member.file_size for member in members]
    if sum(sizes) > limits.ARCHIVE_BYTES or max(sizes, default=0) > limits.FILE_BYTES:
        raise ReconError(
            f"{source}: unpacks to {sum(sizes) >> 20:,} MB; the limits are {limits.ARCHIVE_BYTES >> 20:,} MB, and "
            f"{limits.FILE_BYTES >> 20} MB a file. Extract the sprites that you need"
        )

    def read(member: zipfile.ZipInfo) -> bytes:
        try:
            with archive.open(member) as stream:
                return stream.read(member.file_size + 1)  # Never more than it declared.
        except _DAMAGE as error:
            raise ReconError(f"{source}: {member.filename} is damaged or encrypted; pack it again") from error

    paths = [PurePosixPath(member.filename.replace("\\", "/").lstrip("/")) for member in members]
    pairs = [(path, member) for path, member in zip(paths, members, strict=True) if path.name]
    return [Entry(path, f"{source}: {path}", partial(read, member)) for path, member in pairs]
