"""How every game's kernels are compiled. Unlike the rest of this package, it imports numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba.extending

Function = TypeVar("Function", bound=Callable[..., Any])

# numba's own annotations don't cover these uses of it.
NUMBA: Any = numba
# No kernel allocates, so none need count references, which would cost more than its work.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def cached(function: Function, signature: Any = None, **options: bool) -> Function:
    """With a signature it is compiled now, and otherwise at its first call."""
    return cast(Function, NUMBA.njit(signature, cache=True, **_OPTIONS, **options)(function))


def within_callers(function: Function, **options: bool) -> Function:
    """Compiled into the kernels that call it. Called from Python, it stays Python."""
    return cast(Function, NUMBA.extending.register_jitable(**_OPTIONS, **options)(function))
