"""A step's code, read without importing it: its arguments, and a digest that changes when its behaviour may."""

import ast
import hashlib
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from importlib.util import resolve_name
from pathlib import Path

from nouncoref.api import EXPORTS
from nouncoref.compatibility.aliases import MOVED
from nouncoref.files import atomic
from nouncoref.study.layout import PACKAGE, step_module

# The distributions behind an import, where they are not just its name.
_DISTRIBUTIONS = {
    "numba": ["numba", "llvmlite"],
    "sklearn": ["scikit-learn"],
    "timblapi": ["python3-timbl"],
    "yaml": ["pyyaml"],
    "PIL": ["pillow"],
    "spacy": [],  # it counts only where a job parses, through `parser_versions`
}

_METHOD = hashlib.sha256(Path(__file__).read_bytes() + sys.version.encode()).digest()
_known: dict[str, tuple[str, list[str]]] = {}  # by a module's name and checksum: its digest and imports
_used: set[str] = set()
_plugins: dict[str, str] = {}  # their digests


def recall_digests(file: Path) -> None:
    """From an earlier run: parsing every module takes longer than the rest of the Snakefile."""
    with suppress(OSError, ValueError):
        _known.update(json.loads(file.read_bytes()))


def keep_digests(file: Path) -> None:
    with suppress(OSError), atomic(file) as scratch:
        scratch.write_text(json.dumps({key: _known[key] for key in _used}))


def count_as_modules(plugins: dict[str, str]) -> None:
    """From now on, `module_digest` gives these modules these digests."""
    if plugins != _plugins:
        _plugins.clear()
        _plugins.update(plugins)
        module_digest.cache_clear()


def code_digest(step: str) -> str:
    return module_digest(step_module(step), "nouncoref.steps.__main__")


@cache
def module_digest(*names: str) -> str:
    """Of the modules, the package modules that they import however indirectly, and the versions of their libraries.

    Comments and layout do not count.
    """
    found, libraries, waiting = {}, set(), list(names)
    while waiting:
        library, _, inner = (module := waiting.pop()).partition(".")
        if module in _plugins:
            found[module] = _plugins[module]
        elif library != "nouncoref":
            libraries.add(library)
        elif module not in found and _file(module):
            found[module], imports = _digest_and_imports(module)
            waiting += [*imports, module.rpartition(".")[0] or module]  # importing it runs the __init__.py above it
        elif elsewhere := MOVED.get(inner) or EXPORTS.get(inner):
            waiting.append(f"nouncoref.{elsewhere}")
    installed = [d for name in sorted(libraries - sys.stdlib_module_names) for d in _DISTRIBUTIONS.get(name, [name])]
    about = sorted(found.items()), versions(*installed), sys.version_info[:2]
    return hashlib.sha256(repr(about).encode()).hexdigest()[:16]


def versions(*distributions: str) -> str:
    """Of those that are installed."""
    return " ".join(f"{name}={_version(name)}" for name in distributions if _version(name))


def parser_versions() -> str:
    return versions("spacy", "thinc", "blis")


@cache
def step_arguments(step: str) -> dict[str, str]:
    """The arguments of the step's `main`, each with its annotation."""
    file = _file(step_module(step))
    assert file
    body = ast.parse(file.read_bytes()).body
    main = next(node for node in body if isinstance(node, ast.FunctionDef) and node.name == "main")
    return {argument.arg: ast.unparse(argument.annotation) for argument in main.args.args if argument.annotation}


@cache
def _version(distribution: str) -> str:
    try:
        return version(distribution)
    except PackageNotFoundError:
        return ""


@cache
def _file(module: str) -> Path | None:
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return next((file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()), None)


@cache
def _digest_and_imports(module: str) -> tuple[str, list[str]]:
    file = _file(module)
    assert file
    return digest_and_imports(module, file, file.read_bytes())


def digest_and_imports(module: str, file: Path, source: bytes) -> tuple[str, list[str]]:
    key = f"{module} {hashlib.sha256(source + _METHOD).hexdigest()}"
    if key not in _known:
        _known[key] = _parsed(module, file, source)
    _used.add(key)
    return _known[key]


def _parsed(module: str, file: Path, source: bytes) -> tuple[str, list[str]]:
    tree = ast.parse(source)
    package = module if file.stem == "__init__" else module.rpartition(".")[0]
    imports = []
    for node in _statements(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node, False):
            del node.body[0]
        elif isinstance(node, ast.Import):
            imports += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            imports += [origin, *(f"{origin}.{alias.name}" for alias in node.names)]
    return hashlib.sha256(ast.dump(tree).encode()).hexdigest(), imports


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Those that run, so none under `if TYPE_CHECKING`."""
    yield node
    if not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr):
                yield from _statements(child)
