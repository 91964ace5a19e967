"""What a step's digest notices, and how a step gets its arguments."""

import sys
from types import SimpleNamespace

import pytest

from nouncoref.steps import __main__ as entry
from nouncoref.study import code
from nouncoref.study.calls import _flags


def forget():
    for function in (code.module_digest, code._file, code._digest_and_imports, code._version):
        function.cache_clear()


@pytest.fixture(autouse=True)
def fresh():
    forget()
    yield
    forget()


@pytest.mark.parametrize(
    ("edited", "counts"),
    [("a/__init__.py", True), ("a/near.py", True), ("far.py", True), ("dutch/key.py", True), ("unused.py", False)],
)
def test_packages_relative_imports_and_old_names_count(tmp_path, monkeypatch, edited, counts):
    monkeypatch.setattr(code, "PACKAGE", tmp_path)
    for name in ("__init__", "a/__init__", "a/near", "far", "unused", "dutch/key"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.py").touch()
    (tmp_path / "a/step.py").write_text("from . import near\nfrom ..far import x\nimport nouncoref.clusters.key")
    before = code.module_digest("nouncoref.a.step")
    (tmp_path / edited).write_text("x = 1")
    forget()
    assert (code.module_digest("nouncoref.a.step") != before) == counts


@pytest.mark.parametrize(
    ("library", "affected", "spared"),
    [("lightgbm", "detect_mentions", "classify"), ("numba", "refine", "pairs"), ("matplotlib", "figures", "scores")],
)
def test_an_upgrade_changes_the_steps_that_use_the_library(monkeypatch, library, affected, spared):
    before, installed = [code.code_digest(step) for step in (affected, spared)], code.version
    monkeypatch.setattr(code, "version", lambda name: "99" if name == library else installed(name))
    forget()
    assert [code.code_digest(step) == old for step, old in zip((affected, spared), before, strict=True)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("value", [True, False])
def test_a_step_takes_a_truth_value(monkeypatch, value):
    got = []

    def main(wanted: bool):
        got.append(wanted)

    monkeypatch.setitem(sys.modules, "a_step", SimpleNamespace(main=main))
    monkeypatch.setattr(entry, "step_module", lambda step: step)
    entry.run("a_step", [_flags({"wanted": "bool"}, {"wanted": value})])
    assert got[0] is value
