"""The kernels' cache, as separate processes use it."""

import os
import subprocess
import sys

import pytest

INNER = """
from numba import types
from numba.extending import intrinsic

@intrinsic
def factor(context):
    return types.int64(), lambda context, *_: context.get_constant(types.int64, 2)
"""
MIDDLE = """
from inner import factor
from nouncoref.compiled import kernel

@kernel
def scaled(x):
    return factor() * x
"""
OUTER = """
from middle import scaled
from nouncoref.compiled import kernel

@kernel
def answer(x):
    return scaled(x) + 1

print(answer(20), "compiled" if answer.stats.cache_misses else "loaded")
"""


@pytest.fixture
def jobs(tmp_path):
    """Starts so many processes at once, and gives what they print."""
    for name, text in {"inner": INNER, "middle": MIDDLE, "outer": OUTER}.items():
        (tmp_path / f"{name}.py").write_text(text)
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment |= {"HOME": str(tmp_path / "home"), "XDG_CACHE_HOME": str(tmp_path / "home")}
    environment["PYTHONDONTWRITEBYTECODE"] = "1"

    def jobs(count=1):
        command = [sys.executable, tmp_path / "outer.py"]
        started = [subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) for _ in range(count)]
        return sorted(job.communicate()[0].strip() for job in started)

    return jobs


@pytest.mark.parametrize("count", [3, pytest.param(16, marks=pytest.mark.slow)])
def test_only_one_of_many_cold_jobs_compiles(jobs, count):
    assert jobs(count) == ["41 compiled"] + ["41 loaded"] * (count - 1)


@pytest.mark.slow
def test_an_edit_to_code_that_a_kernel_calls_renews_its_cache(jobs, tmp_path):
    assert jobs() == ["41 compiled"]
    (tmp_path / "inner.py").write_text(INNER.replace("2)", "3)"))
    assert jobs() == ["61 compiled"]
    (tmp_path / "middle.py").write_text(MIDDLE.replace("* x", "+ x"))
    assert jobs() == ["24 compiled"]


def test_an_installation_that_cannot_be_written_to_still_caches(jobs, tmp_path):
    (tmp_path / "__pycache__").touch()  # a file in the folder's place stops root too, which permissions do not
    assert jobs() + jobs() == ["41 compiled", "41 loaded"]
    assert list((tmp_path / "home").rglob("*.nbc"))


@pytest.mark.slow
def test_kernels_run_with_nowhere_to_cache(jobs, tmp_path):
    (tmp_path / "__pycache__").touch()
    (tmp_path / "home").touch()
    assert jobs() == ["41 compiled"]


def test_a_warm_fold_job_imports_nothing_heavy():
    job = """
import sys, numpy, nouncoref.steps.classification.classify
from nouncoref.learn.engines import new_engine
new_engine("builtin", "").fit(numpy.eye(3, dtype=int), numpy.arange(3)).predict(numpy.ones((1, 3), int))
print(*sys.modules)
"""
    exec(job, {"print": lambda *_: None})  # fills the cache
    modules = set(subprocess.check_output([sys.executable, "-c", job], text=True).split())
    assert "nouncoref.learn.memory.patterns" in modules
    assert not modules & {"pandas", "sklearn", "spacy", "matplotlib", "scipy.linalg"}
