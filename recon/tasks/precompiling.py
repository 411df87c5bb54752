"""On a first run, spare cores compile the kernels that a build is about to need.

`kernels.json` lists them in that order, with the types of their arguments. `python -m scripts.kernels` writes it.
A kernel that it lacks or has wrongly is compiled when it is called, and gives the same result.
"""

import contextlib
import json
import multiprocessing
import os
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from recon.base import kernels
from recon.tasks.executors import follow_parent

LISTING = Path(__file__).with_name("kernels.json")
_MOST_PROCESSES = 7  # Each takes 300 MB, and more would end no sooner than the longest kernel does.
_NICENESS = 10  # The build goes first.

# A number is spelt "float64", an array "float64 2 C", a tuple as a list, and a named one as {"module:Class": [...]}.
Spelling = str | list["Spelling"] | dict[str, list["Spelling"]]


@contextlib.contextmanager
def precompiling(cores: int) -> Iterator[None]:
    """It starts when a first kernel is found missing, and ends with the block."""
    context, processes = multiprocessing.get_context("spawn"), list[Any]()

    def start(_: str) -> None:
        while len(processes) < min(cores, _MOST_PROCESSES):
            processes.append(context.Process(target=_compile_for_parent, daemon=True))
            processes[-1].start()

    kernels.listeners.append(start)
    try:
        yield
    finally:
        kernels.listeners.remove(start)
        for process in processes:
            process.kill()  # Numba's files are written whole or not at all.
            process.join()


def compile_listed() -> None:
    for name, arguments in json.loads(LISTING.read_bytes()).items():
        kernels.compile_ahead(pkgutil.resolve_name(name), tuple(map(type_of, arguments)))


def _compile_for_parent() -> None:
    follow_parent()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    compile_listed()


def spelling_of(kind: Any) -> Spelling:
    from numba import types

    if isinstance(kind, types.BaseNamedTuple):
        return {f"{kind.instance_class.__module__}:{kind.instance_class.__name__}": list(map(spelling_of, kind))}
    if isinstance(kind, types.BaseTuple):
        return list(map(spelling_of, kind))
    if isinstance(kind, types.Array):
        return f"{kind.dtype} {kind.ndim} {kind.layout}{'' if kind.mutable else ' read-only'}"
    return str(kind)


def type_of(spelling: Spelling) -> Any:
    import numba
    import numpy as np
    from numba import types

    if isinstance(spelling, dict):
        ((name, fields),) = spelling.items()
        return types.BaseTuple.from_types(list(map(type_of, fields)), pkgutil.resolve_name(name))
    if isinstance(spelling, list):
        return types.BaseTuple.from_types(list(map(type_of, spelling)))
    name, *shape = spelling.split()
    number = numba.from_dtype(np.dtype(name))
    return types.Array(number, int(shape[0]), shape[1], readonly="read-only" in shape) if shape else number
