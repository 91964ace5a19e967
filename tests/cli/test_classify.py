"""`nouncoref classify`, as a user calls it."""

import gzip
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from memory_cases import needs_timbl, tie_heavy
from nouncoref.cli import classify, main
from nouncoref.learn.timbl_files import write_instances

TRAIN = "de café POS\nde kat NEG\nhet kat NEG\neen hond NEG\n"
TEST = "de café POS\ndie kat POS\n"
ANSWER = "de café POS POS\ndie kat POS NEG\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(train, test, options="", *more):
        for name, content in {"train": train, "test": test}.items():
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["classify", "-f", "train", "-t", "test", f"--options={options}", *more]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


def test_the_answer_is_appended(run):
    result = run(TRAIN, TEST, "", "-o", "new folder/out")
    assert Path("new folder/out").read_text("utf-8") == ANSWER
    assert result.stderr == "Learned 4 instances with 2 features (Columns); accuracy 0.500000 (1/2)\n"
    assert run(TRAIN, TEST, "+vs").output == ANSWER


@needs_timbl
@pytest.mark.parametrize(
    "options", ["", "-k3 -mM +vdb+di", "-mO:N1,2:I3 -k2 -dID +vdb", "-a1 -w2 +D +vdb", "-mJ:N4 -k2 +vdi"]
)
def test_the_output_is_timbls_own(run, options, monkeypatch):
    import timblapi

    x, y, queries = tie_heavy(np.random.default_rng(4), features=4, rows=300, queries=1200)
    train, test = (
        "".join(f"{a / 4},{b - 1},w{c},{d or '?'},C{label}.\n" for (a, b, c, d), label in zip(*both, strict=True))
        for both in [(x, y), (queries, np.resize(y, len(queries)))]
    )
    monkeypatch.setattr(classify, "_BLOCK_CELLS", 1)
    ours = run(train, test, options.replace("+D", "")).stdout
    timbl = timblapi.TimblAPI(f"+vs {options}", "")
    assert timbl.learn("train") and timbl.test("test", "theirs", "")
    assert ours.splitlines() == Path("theirs").read_text().splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r").rstrip(),
        lambda text: "\n \n" + text.replace("\n", " \t\n\n"),
        lambda text: text.replace(" ", "   "),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(" ", "\t\t"),
        lambda text: text.replace(" N", "\tN").replace(" P", "\tP"),
        lambda text: text.replace(" ", ",") + ",,\n",
        lambda text: text.replace(" ", ", ").replace("\n", ".\n"),
    ],
)
def test_files_as_people_save_them(run, saved):
    result = run(saved(TRAIN.replace("é", "e\u0301")), saved(TEST))
    assert result.stdout.replace(",", " ").split() == ANSWER.split()
    assert "4 instances with 2 features" in result.stderr


def test_tabbed_values_hold_spaces_and_commas(run):
    assert run("Den Haag\t1,5\tA\nDelft\t2,5\tB b\n", "Delft\t\t?\n").stdout == "Delft\t\t?\tB b\n"
    assert run("a b c\tA\nd\tB\n", "d\t?\n", "-F Tabbed").stdout == "d\t?\tB\n"


def test_exported_instances_are_read_back(run):
    write_instances(Path("export"), [["a b", "a,b", "", "%", "a%20b"]], range(5))
    assert "accuracy 1.000000 (5/5)" in run(*[Path("export").read_bytes()] * 2).stderr


def test_other_encodings_and_gzip(run):
    assert run(TRAIN.encode("latin-1"), TEST.encode("latin-1"), "", "--encoding", "latin-1").stdout == ANSWER
    Path("train.gz").write_bytes(gzip.compress(TRAIN.encode()))
    assert run("", TEST, "", "-f", "train.gz").stdout == ANSWER


@pytest.mark.parametrize("encoding, name", [("cp1252", "Windows-1252"), ("utf-16", "UTF-16")])
def test_each_file_has_its_own_encoding(run, encoding, name):
    result = run(TRAIN.encode(encoding), TEST)
    assert result.stdout == ANSWER and f"train: file that is not UTF-8, read as {name}" in result.stderr
    assert "train:1: this is not utf-8 text" in run(TRAIN.encode(encoding), TEST, "", "--encoding", "utf-8").stderr


def test_a_semicolon_can_be_a_value(run):
    assert run("; A\nb B\n", "; ?\n").stdout == "; ? A\n"
    assert run("a N;PL\nb V\n", "a ?\n", "-F Columns").stdout == "a ? N;PL\n"


def test_column_names_get_a_warning(run):
    assert "train:1: this line looks like column names" in run("article noun class\n" + TRAIN, TEST).stderr


def test_files_without_a_shared_value_get_a_warning(run):
    assert "test: none of its values is in train" in run('"de","A"\n"het","B"\n', "het,?\n").stderr


def test_leave_one_out_tests_each_line_on_the_others(run):
    train = "a x A\na x A\na y B\nb z C\nb z B\n"
    result = run(train, "", "", "-t", "leave_one_out")
    assert result.stdout == "a x A A\na x A A\na y B A\nb z C B\nb z B C\n"
    assert "accuracy 0.400000 (2/5)" in result.stderr
    assert "only with IB1" in run(train, "", "-a1", "-t", "leave_one_out").stderr
    assert "at least two instances" in run("a A\n", "", "", "-t", "leave_one_out").stderr
    assert "does not exist" in run(train, "", "", "-t", "absent").stderr


def test_a_numeric_feature_with_a_word_in_it_becomes_symbolic(run):
    assert run("1 A\n1 A\n9 B\n", "8 ?\nmany ?\n", "-mN").stdout == "8 ? B\nmany ? A\n"
    result = run("1 A\n1 A\n\n9 B\nmany C\n", "8 ?\nmany ?\n", "-mN")
    assert result.stdout == "8 ? A\nmany ? C\n"
    assert "train:5: 'many' is no number, so feature 1 is treated as symbolic" in result.stderr


@pytest.mark.parametrize(
    ("train", "test", "options", "message"),
    [
        (TRAIN + "\nde POS\n", TEST, "", "train:6: expected 2 features and a class, but the line has 2 fields"),
        (TRAIN, "de kat\n", "", "test:1: expected 2 features and a class"),
        ("a;b;POS\n", TEST, "", "train:1: expected features and a class, but the line has 1 field in"),
        ("a,b,\n", TEST, "", "train:1: the class is empty"),
        ("\n", TEST, "", "train: there are no instances"),
        (TRAIN, "", "", "test: there are no instances"),
        ("een;boek;0,5;JA\n", TEST, "", "train:1: the fields seem parted by semicolons"),
        ("een;boek;JA\n", TEST, "", "parted by semicolons"),
        ('een,"0,5",JA\n', TEST, "", "train:1: a quoted value holds a comma"),
        ("Mijn data\n" + TRAIN, TEST, "", "line 1 set the number, so remove it if it is a title"),
        (TRAIN, TEST, "-mC", "option -mC is not supported"),
        (TRAIN, TEST, "-F ARFF", "option -FARFF is not supported"),
        (TRAIN, TEST, "-mO:N3", "names feature 3"),
    ],
)
def test_refusals_leave_no_output(run, train, test, options, message):
    result = run(train, test, options, "-o", "out")
    assert result.exit_code == 1 and message in result.stderr
    assert not Path("out").exists()


def test_a_link_is_written_through(run):
    Path("link").symlink_to("target")
    run(TRAIN, TEST, "", "-o", "link")
    assert Path("target").read_text("utf-8") == ANSWER


def test_an_input_is_not_overwritten(run):
    assert "would overwrite" in run(TRAIN, TEST, "", "-o", "test").stderr
    assert Path("test").read_text("utf-8") == TEST
