"""The setting `plugins`: the files that each consists of, its digest, and what it offers."""

import ast
import json
import os
import subprocess
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from nouncoref.errors import InputError
from nouncoref.plugins.index import Plugin, enter
from nouncoref.study.code import count_as_modules, digest_and_imports, module_digest
from nouncoref.study.inputs import Files, digest, locate
from nouncoref.study.layout import PACKAGE

_SURVEY, _JOB = "nouncoref.plugins.survey", "nouncoref.plugins.job"


class Plugins:
    def __init__(self, names: list[str]) -> None:
        """Their conditions, sources and resolvers are in the package's tables from here on."""
        enter([])
        count_as_modules({})
        paths = [_checked(name, f"plugins[{number}]") for number, name in enumerate(names)]
        for path in (path for n, path in enumerate(paths) if path.stem in [other.stem for other in paths[:n]]):
            raise InputError("another of `plugins` has this name; Python needs them to differ", path)
        self.files: dict[str, Files] = {}  # by a plugin's file name: its code, and what it says that it reads
        digests, entries = {}, []
        for path in paths:
            code, imports = _own_code(path, [other.parent for other in paths])
            read = Files(tuple(file for own in code for file in _declared(own)))
            self.files[path.name] = Files((*code, *read.paths))
            digests[path.stem] = digest([*code.values(), read.stamp, module_digest(_JOB, *sorted(imports))])
            entries.append({"path": str(path), "code": list(map(str, code))})
        count_as_modules(digests)
        self.index = _surveyed(entries, digests) if entries else None
        self.all = [Plugin(**entry) for entry in json.loads(self.index.read_bytes())] if self.index else []
        enter(self.all)

    @property
    def arguments(self) -> list[str]:
        """For Python, before `-m` and a step."""
        return ["-m", _JOB, str(self.index)] if self.index else []

    @property
    def conditions(self) -> dict[str, dict[str, Any]]:
        return {name: own for plugin in self.all for name, own in plugin.conditions.items()}

    def modules_of(self, features: Collection[str]) -> list[str]:
        return [plugin.module for plugin in self.all if not plugin.features.keys().isdisjoint(features)]

    def described(self) -> dict[str, Any]:
        """For the table of settings."""
        entries = [
            {"path": PurePath(plugin.path).name, "conditions": plugin.conditions}
            | {kind: list(own) for kind in ("features", "sources", "systems") if (own := getattr(plugin, kind))}
            for plugin in self.all
        ]
        return {"plugins": entries} if entries else {}

    def unused(self, kinds: Collection[str], systems: Collection[str]) -> Iterator[str]:
        """A sentence for each offer that the study leaves aside."""
        named = {name for own in self.conditions.values() for name in own["features"]}
        for plugin in self.all:
            of_conditions = [name for name, group in plugin.features.items() if group == "meaning"]
            for what, own, used, place in (
                ("feature", of_conditions, named, "any condition(...)"),
                ("source", plugin.sources, kinds, "`knowledge.sources`"),
                ("resolver", plugin.systems, systems, "`resolver.systems`"),
            ):
                yield from (f"The {what} {n} of {plugin.path} is not in {place}." for n in own if n not in used)


def _checked(name: str, setting: str) -> Path:
    (path,) = locate({"path": name}, setting).paths
    if not path.is_file() or path.suffix != ".py" or "." in path.stem:
        raise InputError(f"The setting `{setting}` names {path}; it needs a file called NAME.py, without other dots.")
    return path


def _own_code(plugin: Path, folders: list[Path]) -> tuple[dict[Path, str], set[str]]:
    """The digests of the plugin and of what it imports from the plugins' folders, and all their other imports."""
    code: dict[Path, str] = {}
    others, waiting = set(), [(plugin.stem, plugin)]
    while waiting:
        module, file = waiting.pop()
        if file not in code:
            code[file], imports = _read(module, file)
            for name in (name for imported in imports for name in _with_parents(imported)):
                if found := _beside(name, folders):
                    waiting.append((name, found))
                elif not _beside(name.partition(".")[0], folders):
                    others.add(name)
    return code, others


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[:n]) for n in range(1, len(parts) + 1)]


def _beside(module: str, folders: Iterable[Path]) -> Path | None:
    if module.partition(".")[0] in (*sys.stdlib_module_names, "nouncoref"):
        return None
    places = (folder.joinpath(*module.split(".")) for folder in folders)
    return next((f for place in places for f in (place / "__init__.py", Path(f"{place}.py")) if f.is_file()), None)


def _read(module: str, file: Path) -> tuple[str, list[str]]:
    try:
        source = file.read_bytes()
        if b"\0" in source:
            raise InputError("Python cannot read this file; save it as UTF-8 text", file)
        compile(source, str(file), "exec", dont_inherit=True)
        return digest_and_imports(module, file, source)
    except SyntaxError as error:
        advice = "; save the file as UTF-8" if "decode" in error.msg else ""
        raise InputError(f"{type(error).__name__}: {error.msg}{advice}", file, error.lineno) from None
    except ImportError:
        raise InputError("import a file beside this one by its name, without a dot before it", file) from None
    except OSError as error:
        raise InputError(error.strerror or str(error), file) from None


def _declared(file: Path) -> Iterator[Path]:
    """The files in its READS, and in the folders there."""
    for node in ast.parse(file.read_bytes()).body:
        target = node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
        if isinstance(node, ast.Assign | ast.AnnAssign | ast.AugAssign) and getattr(target, "id", "") == "READS":
            names = None
            with suppress(ValueError, TypeError):
                names = node.value and ast.literal_eval(node.value)
            if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
                raise InputError('READS must be a plain list of paths, such as ["data/words.txt"]', file, node.lineno)
            for path in (Path(name).expanduser() for name in names):
                if not path.exists():
                    raise InputError(f"READS names {path}, which does not exist", file, node.lineno)
                yield from filter(Path.is_file, sorted(path.rglob("*"))) if path.is_dir() else [path]


def _surveyed(entries: list[dict[str, Any]], digests: dict[str, str]) -> Path:
    """The file that lists their offers. They are imported again only when they change."""
    index = Path(".snakemake/nouncoref", f"plugins-{digest([entries, digests, module_digest(_SURVEY)])}.json")
    if not index.exists():
        path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
        command = [sys.executable, "-P", "-m", _SURVEY, json.dumps(entries), str(index)]
        environment = os.environ | {"PYTHONPATH": path}
        done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if not index.exists():
            raise InputError(
                done.stderr.strip() or f"Importing the plugins ended Python, with status {done.returncode}."
            )
    return index
