"""Vectors of 32 single-precision numbers for kernels. LLVM maps them onto whatever registers the processor has.

numba's own vectoriser keeps a running sum of this width in memory, and cannot turn a comparison into a bit mask.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, register_model

LANES = 32
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_MASK = ir.IntType(LANES)


class _Lanes(types.Type):
    """The type of a vector, for numba."""


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_lanes = _Lanes("lanes")
_floats = types.float32[::1]


def _operation(signature: Any, emit: Callable[..., Any]) -> Any:
    """A function for kernels. `emit` gets LLVM's builder and the arguments, an array as a pointer to its data."""

    def generate(context: Any, builder: Any, _: Any, values: list[Any]) -> Any:
        values = [
            context.make_array(kind)(context, builder, value).data if kind == _floats else value
            for kind, value in zip(signature.args, values, strict=True)
        ]
        return emit(builder, *values)

    typers = (
        lambda context, a: (signature, generate),
        lambda context, a, b: (signature, generate),
        lambda context, a, b, c: (signature, generate),
    )
    return intrinsic(typers[len(signature.args) - 1])


def _address(builder: Any, data: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(data, [start]), _VECTOR.as_pointer())


def _store(builder: Any, data: Any, start: Any, vector: Any) -> Any:
    builder.store(vector, _address(builder, data, start), align=4)
    return vector


def _repeat(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _absolute(builder: Any, vector: Any) -> Any:
    function = get_or_insert_function(builder.module, ir.FunctionType(_VECTOR, [_VECTOR]), f"llvm.fabs.v{LANES}f32")
    return builder.call(function, [vector])


def _choose(builder: Any, mask: Any, if_set: Any, otherwise: Any) -> Any:
    return builder.select(builder.bitcast(mask, ir.VectorType(ir.IntType(1), LANES)), if_set, otherwise)


_binary = _lanes(_lanes, _lanes)
load = _operation(_lanes(_floats, types.int64), lambda b, data, at: b.load(_address(b, data, at), align=4))
store = _operation(_lanes(_floats, types.int64, _lanes), _store)
repeat = _operation(_lanes(types.float32), _repeat)
absolute = _operation(_lanes(_lanes), _absolute)
add = _operation(_binary, lambda b, x, y: b.fadd(x, y))
subtract = _operation(_binary, lambda b, x, y: b.fsub(x, y))
multiply = _operation(_binary, lambda b, x, y: b.fmul(x, y))
smaller = _operation(_binary, lambda b, x, y: b.select(b.fcmp_ordered("<", x, y), x, y))
larger = _operation(_binary, lambda b, x, y: b.select(b.fcmp_ordered(">", x, y), x, y))
at_most = _operation(types.uint32(_lanes, _lanes), lambda b, x, y: b.bitcast(b.fcmp_ordered("<=", x, y), _MASK))
choose = _operation(_lanes(types.uint32, _lanes, _lanes), _choose)
first_lane = _operation(types.int64(types.int64), lambda b, mask: b.cttz(mask, ir.IntType(1)(1)))
