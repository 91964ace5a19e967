import os
from pathlib import Path

import pytest

from nouncoref.cli._output import open_output


def test_a_link_stays_and_its_file_changes_only_when_complete(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to("real")
    with pytest.raises(KeyError), open_output(link) as file:
        file.write("half")
        raise KeyError
    assert (real.read_text(), len(list(tmp_path.iterdir()))) == ("old", 2)
    with open_output(link) as file:
        file.write("new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_a_link_to_nothing_gets_its_file(tmp_path):
    (tmp_path / "link").symlink_to("real")
    with open_output(tmp_path / "link") as file:
        file.write("new")
    assert (tmp_path / "real").read_text() == "new"


def test_an_open_file_and_a_pipe_are_written_into(tmp_path):
    reading, writing = os.pipe()
    with (tmp_path / "held").open("w+") as held:
        for descriptor in held.fileno(), writing:
            with open_output(Path(f"/dev/fd/{descriptor}")) as file:
                file.write("new")
        held.seek(0)
        assert (held.read(), os.read(reading, 9)) == ("new", b"new")
    os.close(reading)
    os.close(writing)
