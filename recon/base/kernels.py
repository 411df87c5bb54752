"""The decorators for compiled loops.

Kernels are serial and keep IEEE arithmetic, which is what makes their results repeatable.
Numba's cache does not notice an edit to a helper that is called from another file: after one,
delete the `__pycache__` folders.
"""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from filelock import FileLock
from numba.core import event
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., object])
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}

# Each is told the package of a kernel that is about to be compiled, such as "surface".
listeners: list[Callable[[str], None]] = []


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the result on disk wherever a cache can be written. Only Python calls it."""
    if numba.config.DISABLE_JIT:
        return function
    try:
        compiled = numba.njit(function, cache=True, nogil=True, **_OPTIONS)
    except RuntimeError:  # Neither the install nor the user's cache folder is writable.
        return cast(Function, numba.njit(function, nogil=True, **_OPTIONS))

    @functools.wraps(function)
    def run(*arguments: object) -> object:
        if compiled.overloads:
            return compiled(*arguments)
        # A process that wants it while another compiles it waits, and then finds it on disk.
        with FileLock(Path(compiled.stats.cache_path) / f"{function.__module__}.{function.__name__}.lock"):
            return compiled(*arguments)

    return cast(Function, run)


def helper(function: Function) -> Function:
    """For a function that kernels call. It needs no way in from Python, which takes long to compile."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def announce(package: str) -> None:
    for listener in listeners:
        listener(package)


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, compiling: Any) -> None:
        top, _, rest = (compiling.data["dispatcher"].py_func.__module__ or "").partition(".")
        if top == "recon":
            announce(rest.partition(".")[0])

    def on_end(self, compiling: Any) -> None:
        """Numba asks for this too."""


event.register("numba:compile", _Announcer())
