"""Reading text as people save it, and writing files whole or not at all."""

import contextlib
import os
import re
import shutil
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from pathlib import Path

import charset_normalizer

from recon.base.errors import ReconError

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LONGEST_NAME_BYTES = 160
_RETRIES, _RETRY_SECONDS = 15, 0.1


# It is told of each file and folder before that is read, and may raise ReconError.
_guard: ContextVar[Callable[[Path], None]] = ContextVar("guard", default=lambda path: None)


@contextlib.contextmanager
def reading_guarded(guard: Callable[[Path], None]) -> Iterator[None]:
    before = _guard.set(guard)
    try:
        yield
    finally:
        _guard.reset(before)


def about_to_read(path: Path) -> None:
    _guard.get()(path)


def read_bytes(path: Path) -> bytes:
    about_to_read(path)
    try:
        return path.read_bytes()
    except OSError as error:
        raise ReconError(f"{path}: cannot be read ({error.strerror}); check the path and its permissions") from error


def is_file(path: Path) -> bool:
    """False for a name that is too long, or that holds what no name can."""
    return os.path.isfile(path)  # noqa: PTH113 - pathlib raises for those.


def real_path(path: Path) -> Path:
    """With its links followed as far as they go, even round a loop."""
    return Path(os.path.realpath(path))


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path)


def decoded(data: bytes, path: object) -> str:
    """A file's text with LF line ends."""
    text = charset_normalizer.from_bytes(data, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if text is None or "\0" in str(text):
        raise ReconError(f"{path}: is not a text file; save it as UTF-8")
    return re.sub(r"\r\n?", "\n", str(text))


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace `path` with `data`. On any failure, what was there stays; if `durable`, even on a power cut."""
    scratch = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("xb") as stream:
            stream.write(data)
            stream.flush()
            if durable:
                os.fsync(stream.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(path, scratch)
        _replace(scratch, path)
    except OSError as error:
        raise ReconError(
            f"{path}: cannot be written ({error.strerror}); choose a folder that you can write to and that has room"
        ) from error
    except UnicodeError as error:
        raise ReconError(
            f"{path}: this system's locale cannot spell that name; set PYTHONUTF8=1, or pass --name"
        ) from error
    finally:
        with contextlib.suppress(OSError, UnicodeError):
            scratch.unlink()


def _replace(scratch: Path, path: Path) -> None:
    """Windows refuses while another program, such as a viewer that reloads it, has the file open."""
    for _ in range(_RETRIES):
        with contextlib.suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(_RETRY_SECONDS)
    scratch.replace(path)


def check_writable(folder: Path) -> None:
    """Refuse a folder that cannot be written to, or made. Nothing is left behind."""
    try:
        with tempfile.TemporaryFile(dir=next(path for path in (folder, *folder.parents) if os.path.lexists(path))):
            pass
    except (OSError, ValueError, StopIteration) as error:
        cause = getattr(error, "strerror", None) or "not a valid path"
        raise ReconError(f"{folder}: cannot be written ({cause}); choose a folder that you can write to") from error


def remove_stale_scratch(folder: Path) -> None:
    """Clear away what a killed run was writing. Any that is recent may belong to a run that is still going."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f".{'[0-9a-f]' * 32}.part"):
            if time.time() - path.stat().st_mtime > 600:
                path.unlink()


def file_stem(name: str) -> str:
    """`name` as a file name that is valid on every system and cannot leave its folder."""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", name)
    stem = stem.encode(errors="replace")[:_LONGEST_NAME_BYTES].decode(errors="ignore").replace("?", "_")
    stem = stem.strip(". ") or "_"
    return f"_{stem}" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def given_path(value: object, taker: str) -> Path:
    """The path that a program passed to the function named `taker`."""
    if not isinstance(value, str | os.PathLike) or not isinstance(text := os.fspath(value), str):
        raise ReconError(f"{taker} was given {type(value).__name__} for its path; pass a str or a pathlib.Path")
    return Path(text)
