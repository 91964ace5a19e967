from pathlib import Path

import pytest

from alpino_stand_in import write_lassy
from nouncoref.corpus.background_files import background_files, is_plain_text
from nouncoref.errors import InputError


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()


def test_of_lassy_only_the_compact_files_are_read(tmp_path):
    touch(write_lassy(tmp_path, 1), "manual.txt", "troonrede1990.dact")
    assert [path.name.removesuffix(".data.dz") for path in background_files([tmp_path])] == [
        "wik00_part0001",
        "troonrede1990",
        "WR-P-P-G_part00001",
        "WR-P-P-G_part00002",
    ]


def test_a_folder_gives_its_corpus_files_once_and_in_order(tmp_path):
    touch(tmp_path, "b.TXT", "a/1.conllu.gz", "c.xml", "README.txt", "._b.txt", "photo.jpg", "c.index")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    found = background_files([tmp_path, str(tmp_path / "b.TXT"), tmp_path / "c.index", tmp_path / "README.txt"])
    assert [str(path.relative_to(tmp_path)) for path in found] == ["a/1.conllu.gz", "b.TXT", "c.xml", "README.txt"]
    assert [is_plain_text(path) for path in found] == [False, True, False, True]
    assert is_plain_text(Path("novel"))


@pytest.mark.parametrize("name, cause", [("gone", "no such file"), ("a", "holds no plain"), ("b", "alto in.dact")])
def test_refusals(tmp_path, name, cause):
    touch(tmp_path, "a/photo.jpg", "b/corpus.dact")
    with pytest.raises(InputError, match=cause):
        background_files([tmp_path / name])
