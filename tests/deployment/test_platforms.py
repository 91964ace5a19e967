"""What `./run` and the pins do on systems other than this one."""

import os
import runpy
import shutil
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement

from studies import ROOT

obstacle = runpy.run_path(str(ROOT / "envs/check_platform.py"))["obstacle"]
SYSTEMS = [("linux", "x86_64"), ("linux", "aarch64"), ("darwin", "x86_64"), ("darwin", "arm64")]


@pytest.mark.parametrize(
    ("platform", "cause"),
    [
        (((3, 11), "Linux", "aarch64", (2, 28), False), None),
        (((3, 13), "Darwin", "x86_64", (21, 6, 0), False), None),
        (((3, 14), "Darwin", "arm64", (24, 0, 0), True), None),
        (((3, 14), "Linux", "x86_64", (2, 36), False), "C compiler"),
        (((3, 14), "Darwin", "x86_64", (24, 0, 0), True), "Intel Mac"),
        (((3, 15), "Linux", "x86_64", (2, 36), True), "3.11 to 3.14"),
        (((3, 11), "Linux", "x86_64", (2, 17), True), "glibc 2.28"),
        (((3, 11), "Linux", "x86_64", (), True), "glibc 2.28"),
        (((3, 11), "Darwin", "arm64", (20, 6, 0), True), "macOS 12"),
        (((3, 11), "Windows", "AMD64", (), True), "WSL"),
    ],
)
def test_a_platform_that_cannot_work_is_told_why(platform, cause):
    assert cause in obstacle(*platform) if cause else obstacle(*platform) is None


@pytest.mark.parametrize(("system", "machine"), SYSTEMS)
def test_each_system_gets_one_pin_within_the_range_of_each_dependency(system, machine):
    def applying(lines):
        here = {"sys_platform": system, "platform_machine": machine}
        return [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(here)]

    pins = applying(line for line in (ROOT / "envs/requirements.txt").read_text().splitlines() if line[0] != "#")
    versions = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    wanted = applying(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    assert len(versions) == len(pins)
    assert [str(r) for r in wanted if versions[r.name] not in r.specifier] == []
    assert versions["numba"].startswith("0.62.") == ((system, machine) == ("darwin", "x86_64"))


def test_a_named_python_is_never_replaced_by_another(tmp_path):
    shutil.copytree(ROOT / "envs", tmp_path / "envs")
    for name in "run", "pyproject.toml":
        shutil.copy(ROOT / name, tmp_path)
    done = subprocess.run([tmp_path / "run", "true"], env=os.environ | {"PYTHON": "false"}, capture_output=True)
    assert done.returncode == 1 and b"PYTHON=false" in done.stderr and not (tmp_path / ".venv").exists()
