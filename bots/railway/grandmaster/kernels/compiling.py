"""How the kernels are compiled, and the records that they work on.

A record is a block of memory with named fields, big enough for the largest map. It is passed as
one pointer, and nothing is ever allocated.
"""

from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from bots.compiled.jit import Function, cached, within_callers

Record = TypeVar("Record")

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

_ELEMENTS: dict[object, str] = {int: "i8", float: "f8", Ints: "i8", Floats: "f8", Singles: "f4"}


def kernel(function: Function) -> Function:
    """One that other kernels call."""
    return within_callers(function, fastmath=True)


def entry(function: Function) -> Function:
    """A kernel that Python calls."""
    return cached(function, fastmath=True)


@cache
def layout(kind: type) -> np.dtype[Any]:
    """Of a class whose fields are numbers, or arrays annotated with their shapes."""
    fields = []
    for name, hint in get_type_hints(kind, include_extras=True).items():
        element, *shape = get_args(hint) or (hint,)
        fields.append((name, _ELEMENTS[element], tuple(shape)))
    return np.dtype((np.record, fields))


def blank(kind: type[Record]) -> Record:
    return cast(Record, np.zeros(1, layout(cast(type, kind)))[0])


def copied(record: Record) -> Record:
    return cast(Record, np.frombuffer(bytearray(cast(Any, record)), cast(Any, record).dtype)[0])
