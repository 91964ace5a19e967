"""Do automatic noun clusters help Dutch coreference resolution? docs/api.md lists what this package offers.

Every job imports this file, so the two tables that it uses load only when a name is missing.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def __getattr__(name: str) -> Any:
    exports = import_module("nouncoref.api").EXPORTS
    if name == "__all__":
        return sorted(exports)
    if name not in exports:
        raise AttributeError(f"module 'nouncoref' has no attribute {name!r}")
    return getattr(import_module(f"nouncoref.{exports[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__getattr__("__all__")]


class _MovedModules:
    """Python's last resort for an import: the old name of a module gives the module itself."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package != "nouncoref" or not (new := import_module("nouncoref.compatibility.aliases").MOVED.get(module)):
            return None
        return ModuleSpec(name, self, origin=f"nouncoref.{new}")  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(module.__spec__.origin)  # type: ignore[union-attr, arg-type]


sys.meta_path.append(_MovedModules())
