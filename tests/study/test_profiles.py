"""A profile is found or refused, and never passed over."""

from contextlib import chdir
from pathlib import Path

import pytest

from nouncoref.errors import InputError
from nouncoref.study import profiles
from studies import ROOT


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(profiles, "find_spec", lambda name: True)


@pytest.mark.parametrize("given", ["--workflow-profile ", "--workflow-profile=", "--workflow-prof "])
def test_the_package_s_own_serves_unless_the_folder_has_one(given):
    arguments = f"all {given}profiles/slurm -n".split()
    assert profiles.with_found_profile(arguments)[2:] == [str(ROOT / "profiles/slurm"), "-n"]
    with pytest.raises(InputError, match="Snakemake did not find the profile"):
        profiles.check_profile(arguments)
    Path("profiles/slurm").mkdir(parents=True)
    assert profiles.with_found_profile(arguments)[2] == "profiles/slurm"
    profiles.check_profile(arguments)
    with chdir("profiles"):  # as with --directory
        profiles.check_profile(arguments, "..")


def test_a_mistyped_profile_and_a_missing_executor_stop_the_run(monkeypatch):
    with pytest.raises(InputError, match="There is no profile `profiles/slrum`.*profiles/slurm"):
        profiles.with_found_profile(["--workflow-profile", "profiles/slrum"])
    monkeypatch.setattr(profiles, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install snakemake-executor-plugin-slurm"):
        profiles.with_found_profile(["--workflow-profile", "slurm"])
    for name in ("none", "default"):
        assert profiles.with_found_profile(["--workflow-profile", name])[1] == name
