"""The resolvers in systems/, found without importing them: NAME.py, or NAME/system.py.

Each defines one `System`, and lists in `USES` the resources and settings that its constructor takes. A study's plugins
add theirs to `ADDED`.
"""

import ast
import inspect
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from nouncoref.errors import InputError

if TYPE_CHECKING:
    from nouncoref.resolve.system import System

_FOLDER = Path(__file__).with_name("systems")


class Added(NamedTuple):
    file: Path
    module: str
    uses: tuple[str, ...]
    finds_mentions: bool
    new: Callable[..., "System"]


ADDED: dict[str, Added] = {}


def system_files() -> dict[str, Path]:
    return _built_in() | {name: added.file for name, added in ADDED.items()}


@cache
def _built_in() -> dict[str, Path]:
    files = {file.stem: file for file in _FOLDER.glob("[a-z]*.py")}
    return dict(sorted((files | {file.parent.name: file for file in _FOLDER.glob("*/system.py")}).items()))


def system_module(name: str) -> str:
    if name in ADDED:
        return ADDED[name].module
    if name not in system_files():
        raise InputError(f"There is no system `{name}`; the choices are {', '.join(system_files())}.")
    return ".".join(["nouncoref.resolve.systems", *system_files()[name].relative_to(_FOLDER).with_suffix("").parts])


def system_uses(name: str) -> tuple[str, ...]:
    if name in ADDED:
        return ADDED[name].uses
    for node in _tree(name).body:
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "USES":
            return tuple(ast.literal_eval(node.value))
    return ()


def finds_mentions(name: str) -> bool:
    """Whether it has its own `answer_unmarked`, and so needs no detector."""
    if name in ADDED:
        return ADDED[name].finds_mentions
    return any(isinstance(node, ast.FunctionDef) and node.name == "answer_unmarked" for node in ast.walk(_tree(name)))


@cache
def _tree(name: str) -> ast.Module:
    return ast.parse(system_files()[name].read_bytes())


def new_system(name: str, **arguments: Any) -> "System":
    """An untrained one. What is left out of its `USES` keeps the default of config.yaml."""
    from nouncoref.resolve.system import System

    if name in ADDED:
        return ADDED[name].new(**arguments)
    module = import_module(system_module(name))
    own = [kind for _, kind in inspect.getmembers(module, inspect.isclass) if kind.__module__ == module.__name__]
    if len(systems := [kind for kind in own if issubclass(kind, System)]) != 1:
        raise InputError(f"the file defines {len(systems)} subclasses of System instead of one", system_files()[name])
    return systems[0](**arguments)
