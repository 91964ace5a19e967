"""Files of settings as people save and type them."""

import re
from pathlib import Path

import pytest

from nouncoref.errors import InputError
from nouncoref.study.config_files import read_config
from nouncoref.study.launch import with_readable_configs
from nouncoref.study.schema import conform
from studies import snakemake

TEXT = "name: eigen # één\r\nspelling: lijsten/café.txt\r\nstatistics: {min_coverage: 1.000}\r\n"
SETTINGS = {"name": "eigen", "spelling": "lijsten/café.txt", "statistics": {"min_coverage": 1}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_snakemake_gets_the_same_settings_from_each_encoding(tmp_path, monkeypatch, capsys, encoding):
    from snakemake.common.configfile import load_configfile

    monkeypatch.chdir(tmp_path)
    Path("own.yaml").write_bytes(TEXT.encode(encoding))
    *start, given, end = with_readable_configs(["all", "--configfile=own.yaml", "-n"])
    assert (start, load_configfile(given), end) == (["all", "--configfile"], SETTINGS, "-n")
    assert ("not UTF-8" in capsys.readouterr().err) == (given != "own.yaml") == ("utf-8" not in encoding)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 2\nstatistics:\n  resamples: 20.000", ":3: the setting `statistics.resamples` is 20.000: write 20000"),
        ("matrix:\n  vocabulary: 5,000", "write 5000"),
        ("sizes: [2, 1,000]", "`sizes` has 000"),
        ("seed: 010", "leading zeros"),
        ("statistics:\n  level: 0,05", "write 0.05"),
        ("pairs:\n  window: 3\nseed: 1\npairs:\n  candidates: annotated", ":4: `pairs` is also on line 1"),
        ("corpora:\n  - name: a\n    path: a\n    name: b", ":4: `corpora.name` is also on line 2"),
        ('{\n\t"seed": 1,\n\t"seed": 2\n}', ":3: `seed` is also on line 2"),
        ("name: 2024_05", 'write "2024_05"'),
        ("name: no", 'write "no"'),
        ("pairs:\n\twindow: 3", "use spaces, not tabs"),
        ('mirror: "C:\\Users\\data"', "single quotes"),
        ("name:eigen", "a space after the colon"),
        ("# nothing yet", "holds no settings"),
        ("sizes: &a [*a]", "more than 100,000"),
    ],
)
def test_what_yaml_would_misread_is_refused(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(InputError, match=re.escape(message)):
        read_config(tmp_path / "own.yaml")


def test_thousands_on_the_command_line_are_refused_too():
    with pytest.raises(InputError, match="`matrix.vocabulary` is 10.000: write 10000"):
        conform({"matrix": {"vocabulary": "10.000"}})


def test_snakemake_itself_refuses_a_repeated_key(tmp_path):
    (tmp_path / "study.yaml").write_text("seed: 1\nseed: 2\n")
    output = snakemake(tmp_path, "-n", check=False).stdout
    assert "study.yaml:2: `seed` is also on line 1" in output and "Traceback" not in output
