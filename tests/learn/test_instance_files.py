import random

import pytest

from nouncoref.errors import InputError
from nouncoref.learn import timbl_files
from nouncoref.learn.timbl_files import SEPARATORS, Values, read_instances


def outcome(path, file_format):
    values = Values()
    try:
        read = read_instances(path, values, file_format)
    except InputError as error:
        return str(error)
    return read.lines, read.line_numbers.tolist(), read.x.tolist(), read.y.tolist(), values.names


@pytest.mark.parametrize("file_format", SEPARATORS)
def test_lines_in_bulk_are_read_as_they_are_one_by_one(tmp_path, monkeypatch, file_format):
    odd = ["", " ", "\t", ".", ";", ",", "e\u0301", "é", " a", "a .", "\u00a0", "\n"]
    draw, path, refused = random.Random(0), tmp_path / "instances", 0
    monkeypatch.setattr(timbl_files, "_BLOCK", 3)
    for _ in range(300):
        rows = [[draw.choice(odd if draw.random() < 0.06 else "abc") for _ in range(3)] for _ in range(8)]
        path.write_text("\n".join(map(SEPARATORS[file_format].join, rows)), encoding="utf-8")
        in_bulk = outcome(path, file_format)
        with monkeypatch.context() as patch:
            patch.setattr(timbl_files._Reader, "add_regular", lambda *_: False)
            assert outcome(path, file_format) == in_bulk
        refused += isinstance(in_bulk, str)
    assert 20 < refused < 280
