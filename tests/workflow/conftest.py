import shutil

import pytest

from studies import ROOT


@pytest.fixture
def checkout(tmp_path):
    """A copy of the workflow, to edit."""
    for name in ("workflow", "resources", "profiles", "envs"):
        shutil.copytree(ROOT / name, tmp_path / "checkout" / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(ROOT / name, tmp_path / "checkout")
    return tmp_path / "checkout"
