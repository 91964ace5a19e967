"""Sparse row times table, for 16 trials of a bisection at once: a table row is one vector register.

numba does not vectorise so short a loop, so these two are written in LLVM's vector type. Every lane is rounded as
scalar float32 code would round it, on any processor.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 16
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_FLOATS = types.float32[::1]
_SIGNATURE = types.void(_FLOATS, types.uint32[::1], _FLOATS, types.int64, types.int64, _FLOATS)


@intrinsic
def lane_dots(typing: Any, table: Any, columns: Any, values: Any, start: Any, end: Any, lanes: Any) -> Any:
    """lanes = the sum of values[i] * table[columns[i]] for i from start to end; the table is flat."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total = cgutils.alloca_once_value(builder, _VECTOR([0.0] * LANES))

        def add(cell: Any, value: Any) -> None:
            builder.store(builder.fadd(builder.load(total), builder.fmul(builder.load(cell, align=4), value)), total)

        _for_entries(context, builder, arguments, add)
        builder.store(builder.load(total), _vectors(context, builder, arguments[5]), align=4)

    return _SIGNATURE, generate


@intrinsic
def lane_add(typing: Any, table: Any, columns: Any, values: Any, start: Any, end: Any, lanes: Any) -> Any:
    """table[columns[i]] += values[i] * lanes for i from start to end; the table is flat."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        factors = builder.load(_vectors(context, builder, arguments[5]), align=4)

        def add(cell: Any, value: Any) -> None:
            builder.store(builder.fadd(builder.load(cell, align=4), builder.fmul(factors, value)), cell, align=4)

        _for_entries(context, builder, arguments, add)

    return _SIGNATURE, generate


def _for_entries(context: Any, builder: Any, arguments: Any, body: Callable[[Any, Any], None]) -> None:
    """Emit a loop that gives `body` the address of each entry's table row, and the entry's value in every lane."""
    table = _vectors(context, builder, arguments[0])
    columns, values = (context.make_array(_SIGNATURE.args[n])(context, builder, arguments[n]).data for n in (1, 2))
    start, end = arguments[3:5]
    first = ir.IntType(32)(0)
    with cgutils.for_range_slice(builder, start, end, start.type(1)) as (i, _):
        column = builder.zext(builder.load(builder.gep(columns, [i])), start.type)
        value = builder.insert_element(_VECTOR(None), builder.load(builder.gep(values, [i])), first)
        body(builder.gep(table, [column]), builder.shuffle_vector(value, value, ir.VectorType(first.type, LANES)(None)))


def _vectors(context: Any, builder: Any, array: Any) -> Any:
    return builder.bitcast(context.make_array(_FLOATS)(context, builder, array).data, _VECTOR.as_pointer())
