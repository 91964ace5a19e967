"""Programs written against a release keep working. released_names.txt lists the released modules and their names."""

import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import nouncoref
from nouncoref.compatibility.aliases import MOVED
from studies import ROOT

LINES = [line.split() for line in Path(__file__).with_name("released_names.txt").read_text().splitlines()]
NEEDS = {"nouncoref.resolve.component": "spacy"}  # the modules that import an extra


@pytest.mark.parametrize("extra", [None, *NEEDS.values()])
def test_every_name_is_there_and_takes_its_arguments(extra):
    if extra:
        pytest.importorskip(extra)
    lines = [line for line in LINES if NEEDS.get(line[0]) == extra]
    assert lines
    for module, *names in lines:
        for entry in names:
            name, called, arguments = entry.rstrip(")").partition("(")
            found = reduce(getattr, name.split("."), import_module(module))
            if called:
                old = list(filter(None, arguments.split(",")))
                now = [p for p in inspect.signature(found).parameters.values() if p.name != "self"]
                positional = [p for p in now if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
                assert [p.name for p in positional[: len(old)]] == old, f"{module}.{name}"
                assert all(p.default is not p.empty for p in positional[len(old) :]), f"{module}.{name}"


def test_an_old_name_gives_the_very_module():
    for old, new in MOVED.items():
        assert import_module(f"nouncoref.{old}") is import_module(f"nouncoref.{new}")
        assert sys.modules[f"nouncoref.{old}"].__name__ == f"nouncoref.{new}"
    with pytest.raises(ModuleNotFoundError):
        import_module("nouncoref.clusters.absent")


def test_every_way_to_import_works_in_a_fresh_process_and_loads_nothing_heavy():
    program = """
import sys, nouncoref
assert "numpy" not in sys.modules
import nouncoref.clusters.key
from nouncoref.pairs import pronouns
from nouncoref import read_clusters
print(nouncoref.clusters.key.is_name("Anna"), pronouns.plain("Z’n"), "lightgbm" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "z'n", "False"]


def test_the_page_lists_all_that_the_package_exports():
    page = (ROOT / "docs/api.md").read_text()
    assert [name for name in nouncoref.__all__ if f"`{name}" not in page or not getattr(nouncoref, name)] == []
