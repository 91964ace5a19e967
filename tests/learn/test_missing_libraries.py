"""Compiled packages on a system that lacks what they link to."""

import sys

import pytest

from nouncoref.errors import InputError
from nouncoref.learn.boosting import Trees


@pytest.mark.parametrize(("platform", "remedy"), [("darwin", "brew install libomp"), ("linux", "libgomp1")])
def test_lightgbm_without_openmp_says_what_to_install(tmp_path, monkeypatch, platform, remedy):
    (tmp_path / "lightgbm.py").write_text("raise OSError('Library not loaded: libomp.dylib')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "lightgbm", raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(InputError, match=f"Library not loaded.*{remedy}"):
        Trees("tree")
