"""The decorator for compiled loops.

Kernels are serial and keep IEEE arithmetic, which is what makes their results repeatable.
Numba's cache does not notice an edit to a kernel that is called from another file: after one,
delete the `__pycache__` folders.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the result on disk wherever a cache folder can be written."""
    try:
        compiled = numba.njit(function, cache=True, nogil=True, error_model="numpy")
    except RuntimeError:  # Neither the install nor the user's cache folder is writable.
        compiled = numba.njit(function, nogil=True, error_model="numpy")
    return cast(Function, compiled)
