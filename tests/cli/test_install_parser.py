"""`install-parser`, with stand-ins for spaCy and the conda tools."""

import pytest
from click.testing import CliRunner

from nouncoref.cli import install_parser, main
from nouncoref.corpus import parser_model

# Like the real one, it cannot link the package without Python, and unpacks it in its cache.
CONDA = """
case "$*" in *--download-only*) ;; *) echo "ValueError: no python to link a noarch package" >&2; exit 1 ;; esac
model=$CONDA_PKGS_DIRS/spacy-model/site-packages/nl_core_news_md/nl_core_news_md-3.8.0
/bin/mkdir -p "$model" && : > "$model/config.cfg"
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    (tmp_path / "spacy.py").write_text("raise SystemExit('ERROR: HTTP error 403 while getting the wheel')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    for module in install_parser, parser_model:
        monkeypatch.setattr(module, "CONDA_MODELS", tmp_path / "models")
        monkeypatch.setattr(module, "find_spec", lambda name: name == "spacy" or None)

    def install(*flags, **tools):
        for name, script in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
            (tmp_path / name).chmod(0o755)
        return CliRunner().invoke(main, ["install-parser", *flags])

    return install


def test_conda_supplies_the_model_and_the_failure_of_spacy_is_shown(install, tmp_path):
    result = install(conda=CONDA)
    assert result.exit_code == 0 and "HTTP error 403" in result.stderr
    assert result.stdout == f"The parser is ready: {tmp_path}/models/nl_core_news_md/nl_core_news_md-3.8.0\n"


def test_the_next_tool_is_tried_when_one_fails(install):
    result = install("--conda-forge", mamba="echo bad certificate; exit 1", conda=CONDA)
    assert result.exit_code == 0 and "bad certificate" in result.stderr and "403" not in result.stderr


@pytest.mark.parametrize(("tools", "cause"), [({}, "needs micromamba"), ({"conda": "exit 0"}, "did not supply")])
def test_without_a_model_every_cause_is_named(install, tmp_path, tools, cause):
    result = install(**tools)
    assert result.exit_code == 1 and not (tmp_path / "models").exists()
    assert all(words in result.stderr for words in ("HTTP error 403", cause, "set `parser`"))


def test_another_language_gets_its_medium_model(install, tmp_path):
    result = install("--conda-forge", "--language", "EN", conda=CONDA.replace("nl_core_news", "en_core_web"))
    assert result.exit_code == 0 and result.stdout.endswith("en_core_web_md/en_core_web_md-3.8.0\n")
    refused = install("--language", "cs")
    assert refused.exit_code == 1 and "no model for Czech" in refused.stderr
