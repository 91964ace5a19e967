"""The decorator for numba kernels: compiled once, by one process, and loaded quickly by all others.

The cache lies beside the source or, if that cannot be written to, in the user's cache folder; NUMBA_CACHE_DIR
overrides both. numba's public `cache=True` misses edits to a callee's file, lets all cold jobs compile at once and
imports the whole compiler. So this uses its internals: pyproject.toml bounds the version, and tests/test_compiled.py
checks a new one.
"""

import fcntl
import hashlib
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys
from numba.extending import _Intrinsic, is_jitted

_held: set[str] = set()  # cache folders that this process has locked


def kernel(function: Callable[..., Any] | None = None, **options: Any) -> Any:
    """`numba.njit` without the GIL and with a cache, as `@kernel` or `@kernel(fastmath=True)`.

    An edit to the kernel's file, or to a file from which it imports a kernel, renews the cache.
    """
    if function is None:
        return partial(kernel, **options)
    options = {"nogil": True, "no_cfunc_wrapper": True, **options}
    dispatcher: Any = numba.njit(**options)(function)
    if dispatcher is function:  # NUMBA_DISABLE_JIT
        return dispatcher
    try:
        cache = dispatcher._cache = _Cache(function)
    except RuntimeError:  # no folder at all can be written to
        return dispatcher
    compile_or_load = dispatcher.compile

    def compile_in_turn(signature: Any) -> Any:
        with global_compiler_lock, _locked(cache.cache_path):
            return compile_or_load(signature)

    dispatcher.compile = compile_in_turn
    return dispatcher


class _Cache(FunctionCache):
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba would first import its whole compiler, and scipy with it, which a cached kernel does not need.
        rtsys.initialize(target_context)
        sources = b"".join(Path(path).read_bytes() for path in sorted(_source_files(self._py_func, {__file__})))
        self._cache_file._source_stamp = hashlib.sha256(sources).digest()
        return self._load_overload(sig, target_context)


def _source_files(function: Any, found: set[str]) -> set[str]:
    """Add the function's file, and those of all kernels and intrinsics that can be reached from it."""
    if (path := inspect.getfile(function)) not in found:
        found.add(path)
        for other in function.__globals__.values():
            if is_jitted(other) or isinstance(other, _Intrinsic):
                _source_files(inspect.unwrap(other), found)
    return found


@contextmanager
def _locked(folder: str) -> Iterator[None]:
    """Keep other processes waiting, so that they find the kernel cached. Kernels compile their callees: re-entrant."""
    if folder in _held:
        yield
        return
    with open(Path(folder, "kernels.lock"), "a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        _held.add(folder)
        try:
            yield
        finally:
            _held.remove(folder)
