"""Sparse row times table, where a table row fits in vector registers: 16 trials, or 64 clusters, at once.

numba does not vectorise so short a loop, so these are written in LLVM's vector type. Every lane is rounded as scalar
float32 code would round it, on any processor. Tables are flat arrays.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from nouncoref.compiled import kernel

intrinsic: Any = extending.intrinsic  # its own type counts the argument `typing`, which callers leave out

LANES = 16
TILE = 64
_FLOATS = types.float32[::1]
_SIGNATURE = types.void(_FLOATS, types.uint32[::1], _FLOATS, types.int64, types.int64, _FLOATS)


@intrinsic
def lane_dots(typing: Any, table: Any, columns: Any, values: Any, start: Any, end: Any, lanes: Any) -> Any:
    """lanes = the sum of values[i] * table[columns[i]], for i from start to end."""
    return _SIGNATURE, _emitter(LANES, gather=True)


@intrinsic
def tile_dots(typing: Any, table: Any, columns: Any, values: Any, start: Any, end: Any, lanes: Any) -> Any:
    """`lane_dots` for table rows of TILE numbers."""
    return _SIGNATURE, _emitter(TILE, gather=True)


@intrinsic
def lane_add(typing: Any, table: Any, columns: Any, values: Any, start: Any, end: Any, lanes: Any) -> Any:
    """table[columns[i]] += values[i] * lanes, for i from start to end."""
    return _SIGNATURE, _emitter(LANES, gather=False)


@intrinsic
def prefetch(typing: Any, array: Any, position: Any) -> Any:
    """Ask for the cache line of array[position] without waiting for it. A position past the end does no harm."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        address, index = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t), ir.IntType(32)
        call = ir.FunctionType(ir.VoidType(), [address.type, index, index, index])
        function = cgutils.get_or_insert_function(builder.module, call, "llvm.prefetch.p0")
        builder.call(function, [address, index(0), index(3), index(1)])  # to read, to keep near, data

    return types.void(array, types.int64), emit


def _emitter(width: int, gather: bool) -> Callable[..., None]:
    vector, index = ir.VectorType(ir.FloatType(), width), ir.IntType(32)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        table, columns, values, lanes = (
            context.make_array(signature.args[n])(context, builder, arguments[n]).data for n in (0, 1, 2, 5)
        )
        table, lanes = (builder.bitcast(address, vector.as_pointer()) for address in (table, lanes))
        start, end = arguments[3:5]
        register = cgutils.alloca_once_value(builder, vector(None) if gather else builder.load(lanes, align=4))
        with cgutils.for_range_slice(builder, start, end, start.type(1)) as (i, _):
            cell = builder.gep(table, [builder.zext(builder.load(builder.gep(columns, [i])), start.type)])
            value = builder.insert_element(vector(None), builder.load(builder.gep(values, [i])), index(0))
            value = builder.shuffle_vector(value, value, ir.VectorType(index, width)(None))
            source, target = (cell, register) if gather else (register, cell)
            product = builder.fmul(builder.load(source, align=4), value)
            builder.store(builder.fadd(builder.load(target, align=4), product), target, align=4)
        if gather:
            builder.store(builder.load(register), lanes, align=4)

    return emit


@kernel
def aligned_zeros(size: int) -> np.ndarray:
    """A table that starts where a cache line does, so that no vector straddles two."""
    table = np.zeros(size + LANES, np.float32)
    return table[-(np.int64(table.ctypes.data) // 4) % LANES :][:size]
