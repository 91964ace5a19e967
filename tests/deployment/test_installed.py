"""The package as others install it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from nouncoref.report.rows import read_rows, select
from nouncoref.resolve.shipped_models import SHIPPED
from studies import ROOT, recipe, write_study


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a checkout in which a user has left a licensed corpus."""
    folder = tmp_path_factory.mktemp("build")
    ignored = shutil.ignore_patterns(".*", "results", "data", "__pycache__")
    checkout = shutil.copytree(ROOT, folder / "checkout", ignore=ignored)
    shutil.copytree(ROOT / "results/published", checkout / "results/published")
    for own in ("resources/knack", "results/thesis"):
        (checkout / own).mkdir()
        (checkout / own / "licensed.txt").write_text("not for others")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=checkout, check=True)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_workflow_and_no_corpus_of_the_user(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {"nouncoref/_root/Snakefile", "nouncoref/_root/resources/sample/book-counts.parquet"} <= set(names)
    assert "nouncoref/_root/results/published/counts/dependency.parquet" in names
    shipped = {file.relative_to(ROOT / "workflow").as_posix() for file in SHIPPED.rglob("*.*")}
    assert "nouncoref/resolve/shipped/neural/meantime/model.json" in shipped <= set(names)
    assert [name for name in names if "licensed" in name] == []


def installed(source, site):
    """Its command, as a function of a folder and arguments that gives all output."""
    pip("install", "--no-deps", "--no-build-isolation", "--target", site, source)

    def nouncoref(folder, *arguments, fails=False):
        done = subprocess.run(
            [site / "bin/nouncoref", *arguments],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(site)},
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert bool(done.returncode) == fails, done.stdout[-4000:]
        return done.stdout

    return nouncoref


@pytest.mark.slow
def test_the_manual_s_example_runs_from_a_wheel_in_a_folder_with_a_space(wheel, tmp_path):
    nouncoref, folder = installed(wheel, tmp_path / "site"), tmp_path / "my study"
    folder.mkdir()
    for name in ("idea.py", "groups.txt", "study.yaml"):
        (folder / name).write_text(recipe(f"# {name}"))
    with (folder / "study.yaml").open("a") as budgets:
        budgets.write("folds: {count: 2}\nstatistics: {shuffles: 1, resamples: 200}\n")
    (folder / "statistics.py").write_text("raise ImportError('a file of the working folder hides a library')")
    first, second, compare = (shlex.split(line)[1:] for line in recipe("nouncoref compare").splitlines())

    assert str(tmp_path / "site") in nouncoref(folder, *first)
    tables = folder / "results/mine/tables"
    (of_feature,) = select(read_rows(tables / "contrasts.tsv"), status="planned")
    (of_file,) = select(read_rows(tables / "knowledge.tsv"), status="planned")
    assert (of_feature["features"], of_file["source"], of_file["against"]) == ("same_ending", "groups", "shuffled")
    assert all(row["low"] < row["difference"] < row["high"] for row in (of_feature, of_file))
    assert {("plugin", "idea.py"), ("knowledge", "groups")} < {
        (row["role"], row["name"]) for row in read_rows(tables / "inputs.tsv")
    }
    assert "same ending" in (folder / "results/mine/report.html").read_text()

    with (folder / "idea.py").open("a") as plugin:
        plugin.write("\nEDITED = True\n")
    output = nouncoref(folder, *second)
    assert "jobs to run: pairing, classification, scoring, knowledge, report." in output
    assert "pairing: 1 job done" in output  # the instances of the edited plugin's condition
    output = nouncoref(folder, *compare)
    assert re.search(r"classifier.options +\(empty\) +-k3", output) and "checksum of plugin idea.py" in output
    assert re.search(rf"same ending +{of_feature['f1']:.3f} .*\[.*\]", output)

    plan = nouncoref(folder, *first, "--config", "clustering={from_published: true}", "--dry-run")
    assert "_root/results/published/clusters/size-10.tsv" in plan
    assert "in a checkout" in nouncoref(folder, "run", "publish", "--dry-run", fails=True)


@pytest.mark.slow
def test_a_package_from_git_runs(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    nouncoref, folder = installed(f"git+{ROOT.as_uri()}", tmp_path / "site"), write_study(tmp_path / "my study")
    target = "results/tiny/work/news/instances/same_head.npz"
    assert str(tmp_path / "site") in nouncoref(folder, "run", target, "--configfile", "study.yaml")
    assert Path(folder, target).exists()
