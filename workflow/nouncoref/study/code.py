"""A step's code, read without importing it: its arguments, and a digest that changes when its behaviour may."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from nouncoref.study.layout import PACKAGE


def code_digest(step: str) -> str:
    return module_digest(f"nouncoref.steps.{step}")


@cache
def module_digest(name: str) -> str:
    """Of the module and all package modules that it imports, however indirectly. Comments and layout do not count."""
    found, waiting = {}, [name]
    while waiting:
        if (module := waiting.pop()) not in found and _file(module).is_file():
            found[module], imports = _digest_and_imports(module)
            waiting += imports
    return hashlib.sha256(repr(sorted(found.items())).encode()).hexdigest()[:16]


@cache
def step_arguments(step: str) -> dict[str, str]:
    """The arguments of the step's `main`, each with its annotation."""
    body = ast.parse(_file(f"nouncoref.steps.{step}").read_bytes()).body
    main = next(node for node in body if isinstance(node, ast.FunctionDef) and node.name == "main")
    return {argument.arg: ast.unparse(argument.annotation) for argument in main.args.args if argument.annotation}


def _file(module: str) -> Path:
    return PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


@cache
def _digest_and_imports(module: str) -> tuple[str, list[str]]:
    tree = ast.parse(_file(module).read_bytes())
    imports = []
    for node in _statements(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node, False):
            del node.body[0]
        elif isinstance(node, ast.Import):
            imports += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imports += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    return hashlib.sha256(ast.dump(tree).encode()).hexdigest(), [m for m in imports if m.startswith("nouncoref.")]


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Those that run, so none under `if TYPE_CHECKING`."""
    yield node
    if not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from _statements(child)
