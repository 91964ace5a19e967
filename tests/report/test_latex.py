"""Table layouts, and LaTeX that is really compiled and read back."""

import re
import shutil
import subprocess

import pytest

from nouncoref.report.corpora import corpus_names
from nouncoref.report.latex import escape, latex_macros, latex_table
from nouncoref.report.layout import lay_out, layouts, number
from nouncoref.report.rows import read_rows, select
from nouncoref.steps.report import latex_table as latex_table_step
from nouncoref.study.layout import PUBLISHED

needs_tex = pytest.mark.skipif(
    not all(map(shutil.which, ["pdflatex", "bibtex", "pdftotext"])), reason="needs pdflatex, bibtex and pdftotext"
)
PREAMBLE = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,array,booktabs,longtable}"


def run(folder, *command):
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    assert done.returncode == 0, done.stdout[-2000:]
    return done.stdout


def printed(folder, body):
    (folder / "a.tex").write_text(rf"{PREAMBLE}\begin{{document}}{body}\end{{document}}", encoding="utf-8")
    run(folder, "pdflatex", "-halt-on-error", "a")
    return run(folder, "pdftotext", "-raw", "a.pdf", "-")


def test_a_layout_selects_groups_and_formats():
    layout = {"caption": "", "where": {"size": [None, 10]}, "group": "corpus"}
    layout["columns"] = {"Name": "{name}", "F": "{f:+.2f} [{low:.1%}]", "Absent": "{nothing:d}"}
    rows = [
        {"corpus": "a", "size": "", "name": "007", "f": "-0.5", "low": ""},
        {"corpus": "a", "size": "5", "name": "left out", "f": "1", "low": "1"},
        {"corpus": "b", "size": "10", "name": "x", "f": "", "low": "0.25"},
    ]
    table = lay_out(layout, rows)
    assert (table.headings, table.numeric) == (["Name", "F"], [False, True])
    assert table.groups == {"a": [["007", "−0.50 [–]"]], "b": [["x", "–"]]}


def test_what_rounds_to_zero_has_no_minus_sign():
    cases = [(-0.0004, "+.3f"), (-0.0, ".3f"), (-0.004, "+.0%"), (-0.0006, "+.3f"), (-10, "d")]
    assert [number(*case).lstrip("+") for case in cases] == ["0.000", "0.000", "0%", "−0.001", "−10"]


def test_a_table_names_corpora_and_systems_in_words_and_marks_the_model_labelled():
    entries = [{"name": "a", "title": "Daily", "description": "news"}, {"name": "b", "labels": "model"}]
    names = corpus_names({"corpora": entries})
    rows = [{"train": "a+b", "test": "a", "system": system} for system in ("ppc_best_first_clusters", "my_own")]
    assert lay_out(layouts()["transfer"], rows, names).groups == {
        "Daily (news in Dutch)": [["Daily + b (model-labelled)", s] for s in ("PPC, best first + clusters", "my_own")]
    }
    alike = corpus_names({"corpora": [{"name": "a", "title": "b"}, {"name": "b"}]})
    assert alike["a"]["corpus"] != alike["b"]["corpus"]


@needs_tex
def test_any_text_prints_as_itself(tmp_path, awkward_nouns):
    words = [*awkward_nouns, *(f"a{chr(code)}b" for code in range(33, 127) if chr(code) != "'"), "a,,b", "ruïne", "€5"]
    text = printed(tmp_path, "\n\n".join(map(escape, [*words, "中"]))).split()
    assert [word for word in [*words, "(U+4E2D)"] if word not in text] == []


@needs_tex
def test_a_long_table_runs_over_pages_and_an_empty_one_compiles(tmp_path):
    layout = {"caption": "100% of R&D", "columns": {"Noun": "{noun}"}}
    rows = [{"noun": f"[row{n}]"} for n in range(120)]
    text = printed(tmp_path, latex_table("long", lay_out(layout, rows)) + latex_table("empty", lay_out(layout, [])))
    assert re.findall(r"\[row\d+\]", text) == [row["noun"] for row in rows]
    assert text.count("100% of R&D") == 2


@needs_tex
def test_corpora_with_digits_or_alike_names_get_macros_of_their_own(tmp_path):
    macros = latex_macros({("knack-02", "f"): "5%", ("a_b", "f"): "one", ("a-b", "f"): "two"})
    assert printed(tmp_path, macros + r"\KnackZeroTwoF, \ABF, \ABFX").startswith("5%, one, two")


def test_the_macros_hold_the_scores(tiny):
    macros = dict(re.findall(r"\\newcommand{\\(\w+)}{(.*)}", (tiny / "results/tiny/latex/macros.tex").read_text()))
    scores = read_rows(tiny / "results/tiny/tables/scores.tsv")
    (row,) = select(scores, features="clusters", size=10, same_on_match=1, pairs="all")
    assert (macros["NewsClustersF"], macros["MainSize"]) == (f"{row['f1']:.3f}", "10")


@needs_tex
def test_a_whole_study_compiles_within_the_margins(awkward, awkward_title):
    names, source = (
        corpus_names({"corpora": [{"name": "news", "title": awkward_title}]}),
        awkward / "tables/examples.tsv",
    )
    for name in ("examples", "example_clusters"):
        latex_table_step.main(source, name, layouts()[name], 0, awkward / f"tables/{name}.tex", names)
    run(awkward / "latex", "pdflatex", "-halt-on-error", "-draftmode", "example")
    assert "Warning" not in run(awkward / "latex", "bibtex", "example")
    log = run(awkward / "latex", "pdflatex", "-halt-on-error", "example")
    text = run(awkward / "latex", "pdftotext", "-raw", "example.pdf", "-")
    assert len(re.findall(r"Table \d+:", text)) == len(list(awkward.glob("tables/*.tex")))
    assert "r&d 50% den_haag" in " ".join(text.split()) and "Sture Holm" in text and awkward_title in text
    assert not re.findall("Float too large|Overfull.*\n.*\n", log)


@needs_tex
def test_the_published_results_compile_within_the_margins(tmp_path):
    for folder in ("latex", "tables", "figures"):
        shutil.copytree(PUBLISHED / folder, tmp_path / folder)
    log = run(tmp_path / "latex", "pdflatex", "-halt-on-error", "-draftmode", "example")
    assert {table.name for table in tmp_path.glob("tables/*.tex")} == set(
        re.findall(r"tables/(\w+\.tex)", (tmp_path / "latex/example.tex").read_text())
    )
    assert not re.findall("Float too large|Overfull.*\n.*\n", log)
