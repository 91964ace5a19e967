"""The layers of docs/architecture.md."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

from studies import ROOT

PACKAGE = ROOT / "workflow/nouncoref"
ALIASES = "nouncoref.compatibility.aliases"  # a table of names, which imports nothing


def imports():
    """Between the package's top-level parts."""
    found = defaultdict(set)
    for file in PACKAGE.rglob("*.py"):
        own = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("nouncoref.") and node.module != ALIASES:
                found[own] |= {node.module.split(".")[1]} - {own}
    return found


def test_the_layers():
    graph = imports()
    order = list(TopologicalSorter(graph).static_order())  # raises on a cycle
    assert order.index("corpus") < order.index("resolve") < order.index("steps")
    assert {part for part, used in graph.items() if "study" in used} == {"steps", "cli"}
    assert graph["dutch"] == set()
    assert graph["learn"].isdisjoint({"dutch", "corpus", "clusters", "pairs"})
    assert "resolve" not in graph["evaluate"]
    assert {part for part, used in graph.items() if "extract" in used} <= {"report", "steps", "cli"}


def test_only_the_ways_in_for_old_names_lead_to_compatibility():
    """By its text, since a lazy import is no statement."""
    files = [file.relative_to(PACKAGE) for file in PACKAGE.rglob("*.py") if "nouncoref.compat" in file.read_text()]
    outside = {file.as_posix() for file in files if file.parts[0] != "compatibility"}
    assert outside == {"__init__.py", "study/code.py", "resolve/systems/ranker/preferences.py"}


def test_each_rule_file_has_its_folder_of_steps():
    folders = {file.parent.name for file in PACKAGE.glob("steps/*/__init__.py")}
    assert folders == {file.stem for file in ROOT.glob("workflow/rules/*.smk")} - {"setup"}
