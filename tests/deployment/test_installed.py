"""The package as others install it."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from nouncoref.resolve.shipped_models import SHIPPED
from studies import ROOT, write_study


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a checkout in which a user has left a licensed corpus."""
    folder = tmp_path_factory.mktemp("build")
    ignored = shutil.ignore_patterns(".*", "results", "data", "__pycache__")
    checkout = shutil.copytree(ROOT, folder / "checkout", ignore=ignored)
    (checkout / "resources/knack").mkdir()
    (checkout / "resources/knack/licensed.txt").write_text("not for others")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=checkout, check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_workflow_and_no_corpus_of_the_user(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {"nouncoref/_root/Snakefile", "nouncoref/_root/resources/sample/book-counts.parquet"} <= set(names)
    shipped = {file.relative_to(ROOT / "workflow").as_posix() for file in SHIPPED.rglob("*.*")}
    assert "nouncoref/resolve/shipped/neural/meantime/model.json" in shipped <= set(names)
    assert [name for name in names if "licensed" in name] == []


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_runs_in_a_folder_with_a_space(source, wheel, tmp_path):
    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    site, folder = (
        tmp_path / "site",
        write_study(tmp_path / "my study", sizes=[10]),
    )
    pip(
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        site,
        wheel if source == "wheel" else f"git+{ROOT.as_uri()}",
    )
    target = ["all"] if source == "wheel" else ["results/tiny/work/news/instances/same_head.npz"]
    command = [site / "bin/nouncoref", "run", *target, "--configfile", "study.yaml"]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-4000:]
    assert str(site) in done.stderr
    assert Path(folder, "results/tiny/report.html" if source == "wheel" else target[0]).exists()
