"""The decorators for compiled loops.

Kernels are serial and keep IEEE arithmetic, which is what makes their results repeatable. Each is kept on disk under a
digest of all that goes into it, so none is ever stale, and an upgrade compiles only those that have changed.
"""

import contextlib
import functools
import hashlib
import inspect
import os
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])
Signature = tuple[Any, ...]  # Numba's type for each argument
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
_ALLOCATING = {"empty", "zeros", "ones", "full", "copy"}  # Only a helper that makes arrays needs to count references.
_DIGITS = 16

# Each is told the package of a kernel that is about to be compiled, such as "fit".
listeners: list[Callable[[str], None]] = []
used: list[tuple[FunctionType, Signature]] = []  # by this process, in the order of their first calls
_helpers: dict[Callable[..., object], bool] = {}  # and whether Numba has been told of each
_making = threading.Lock()


def kernel(function: Function) -> Function:
    """Compile on first use. Only Python calls it."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return function
    compiled: Callable[..., object] | None = None

    @functools.wraps(function)
    def run(*arguments: object) -> object:
        nonlocal compiled
        if compiled is None:
            with _making:
                compiled = compiled or _compiled(cast(FunctionType, function), arguments)
        return compiled(*arguments)

    return cast(Function, run)


def helper(function: Function) -> Function:
    """For a function that kernels call. It needs no way in from Python, which takes long to compile."""
    _helpers[function] = False
    return function


def announce(package: str) -> None:
    for listener in listeners:
        listener(package)


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("sprite-recon", appauthor=False) / "kernels"


def compile_ahead(function: Callable[..., object], signature: Signature) -> None:
    """Put a kernel on disk, unless it is there or another process is at it."""
    plain = inspect.unwrap(function)
    home = _home_of(plain, signature)
    with contextlib.suppress(OSError), _lock_on(home, wait=False):
        if not _is_filled(home):
            _kept_in(home, plain, signature)


def _compiled(function: FunctionType, arguments: tuple[object, ...]) -> Callable[..., object]:
    import numba

    signature = tuple(map(numba.typeof, arguments))
    used.append((function, signature))
    home = _home_of(function, signature)
    try:
        with _lock_on(home, wait=True):  # If another process is compiling it, this one then finds it.
            if not _is_filled(home):
                announce(function.__module__.split(".")[1 if "." in function.__module__ else 0])
            return _kept_in(home, function, signature)
    except OSError:  # The folder cannot be written.
        return cast(Callable[..., object], _jitted(function, cache=False))


def _home_of(function: FunctionType, signature: Signature) -> Path:
    import numba

    fields = [getattr(own, "fields", None) for own in signature]
    parts = list(dict.fromkeys(_parts_of(function)))
    return cache_folder() / f"{function.__name__}-{_digest(parts, numba.__version__, fields)}"


def _lock_on(home: Path, *, wait: bool) -> contextlib.AbstractContextManager[object]:
    from filelock import FileLock

    home.mkdir(parents=True, exist_ok=True)
    return FileLock(home / "lock", blocking=wait)


def _is_filled(home: Path) -> bool:
    return any(home.rglob("*.nbc"))


def _kept_in(home: Path, function: FunctionType, signature: Signature) -> Callable[..., object]:
    """Numba keeps a function beside the file that it came from, and trusts it while that file is untouched."""
    source = home / "kernel.py"
    if not source.exists():
        source.write_text(inspect.getsource(function), encoding="utf-8")
    code = function.__code__.replace(co_filename=str(source), co_firstlineno=1)
    compiled = _jitted(FunctionType(code, function.__globals__), cache=True)
    compiled.compile(signature)
    return cast(Callable[..., object], compiled)


def _jitted(function: FunctionType, *, cache: bool) -> Any:
    import numba
    from numba.extending import register_jitable

    for part in (part for part in _parts_of(function) if _helpers.get(part) is False):
        register_jitable(**_OPTIONS, _nrt=bool(_ALLOCATING & set(_names_in(part.__code__))))(part)
        _helpers[part] = True
    return numba.njit(function, cache=cache, nogil=True, **_OPTIONS)


def _parts_of(function: FunctionType) -> Iterator[FunctionType]:
    """It, and the helpers that it calls at any depth."""
    yield function
    for value in _globals_of(function).values():
        if isinstance(value, FunctionType) and value in _helpers:
            yield from _parts_of(value)


def _globals_of(function: FunctionType) -> dict[str, Any]:
    return {name: function.__globals__[name] for name in _names_in(function.__code__) if name in function.__globals__}


def _names_in(code: CodeType) -> list[str]:
    inner = [own for own in code.co_consts if isinstance(own, CodeType)]
    return [*code.co_names, *(name for own in inner for name in _names_in(own))]


def _digest(parts: list[FunctionType], *more: object) -> str:
    """Of their code, and of the constants that it names, which are compiled in."""

    def spelt(code: CodeType) -> object:
        return code.co_code, code.co_names, [spelt(own) if isinstance(own, CodeType) else own for own in code.co_consts]

    facts: list[object] = [*more, _OPTIONS]
    for part in parts:
        named = [own for own in _globals_of(part).values() if not callable(own) and not inspect.ismodule(own)]
        facts += [
            part.__module__,
            spelt(part.__code__),
            [own.tolist() if hasattr(own, "tolist") else own for own in named],
        ]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:_DIGITS]
