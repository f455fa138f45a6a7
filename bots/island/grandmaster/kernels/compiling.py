"""How a kernel is compiled: once, as it is imported, for the types in its annotations."""

from collections.abc import Callable
from typing import Annotated, Any, get_args, get_type_hints

import numba.core.cgutils

from bots.compiled.jit import NUMBA, Function, cached

Cards = Annotated[Any, numba.int8[:]]
"""A count of each resource."""
_POINTER = NUMBA.types.CPointer(numba.float32)
Floats = Annotated[Any, _POINTER]

_PLAIN = {int: numba.int64, float: numba.float64, bool: numba.boolean, type(None): numba.void}


def _signature(function: Callable[..., Any]) -> Any:
    hints = get_type_hints(function, include_extras=True).values()
    *takes, gives = (_PLAIN.get(hint) or get_args(hint)[1] for hint in hints)
    return gives(*takes)


def kernel(function: Function) -> Function:
    """Only other kernels may call it, which makes it quicker to compile."""
    return cached(function, _signature(function), no_cpython_wrapper=True)


def entry(function: Function) -> Function:
    """A kernel that Python calls."""
    return cached(function, _signature(function))


def _overwrite(typing: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, records: Any) -> Any:
        size = context.get_constant(numba.intp, source.size)
        NUMBA.core.cgutils.raw_memcpy(builder, *records, size, 1)
        return context.get_dummy_value()

    return (numba.void(target, source), emit) if target == source else None


def _floats(typing: Any, holder: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (start,) = values
        if isinstance(holder, numba.types.Array):
            start = context.make_array(holder)(context, builder, start).data
        return builder.bitcast(start, context.get_value_type(_POINTER))

    return _POINTER(holder), emit


overwrite: Callable[[Any, Any], None] = NUMBA.extending.intrinsic(_overwrite)
"""Copies the second record over the first. numba's own assignment does that byte by byte."""
floats: Callable[[Any], Any] = NUMBA.extending.intrinsic(_floats)
"""A record or an array that holds nothing but 32-bit floats, as one row of them."""
