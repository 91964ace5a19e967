"""The sample words no findings, so no run of it shows these sentences."""

import pytest
import yaml

from nouncoref.report import findings
from nouncoref.report.layout import number
from nouncoref.report.rows import select
from nouncoref.report.templating import environment
from studies import ROOT


def rows(columns, *values):
    return [{"corpus": "news", **dict(zip(columns.split(), row, strict=True))} for row in values]


TABLES = {
    "learners": rows("held_out", ("one text two",)),
    "document_scores": rows("document", ("one text",), ("two",), ("a third",)),
    "influences": rows(
        "choice learner_label range",
        ("learner", None, 0.05),
        ("class balance", "RIPPER", 0.2),
        ("parameters", "memory-based", 0.01),
    ),
    "feature_selection": rows(
        "condition np_type inner_gain gain clusters",
        ("default", "all", 0, 0, "kept"),
        ("backward", "all", 0.1, -0.1, "dropped; kept"),
        ("backward", "name", 0.1, 0.1, "dropped; dropped"),
        ("backward", "ppc", 0.1, 0.1, None),
    ),
    "tuned_contrasts": rows(
        "options features reference difference p_corrected",
        ("default", "clusters", "baseline", 0.5, 1),
        ("tuned", "clusters", "baseline", 0.1, 0.01),
        ("tuned", "clusters", "shuffled clusters, size 10", -0.02, 0.5),
    ),
}


def section(sample):
    context = {
        "settings": yaml.safe_load((ROOT / "config.yaml").read_bytes()),
        "corpora": ["news", "left out"],
        "tables": TABLES,
        "findings": findings,
        "rows": lambda name, corpus: select(TABLES.get(name, []), corpus=corpus),
        **dict.fromkeys(("table", "figure"), lambda *arguments, **keywords: ""),
    }
    jinja = environment()
    jinja.filters["number"] = number
    template = jinja.get_template("sections/70-experiments.html")
    return " ".join(template.render(context, sample=sample, confidence="95%").split())


@pytest.mark.parametrize(
    "words",
    [
        "by 0.010 (parameters, memory-based) to 0.200 (class balance, RIPPER); 1 of these 2 ranges exceed",
        "Of 2 feature selections, 2 beat the default on the inner folds and 1 on the held-out documents.",
        "This rests on 2 held-out documents, too few",
        "kept 1 times and dropped 3 times",
        "differs by +0.100 from baseline (corrected p = 0.0100), and by −0.020 from shuffled clusters (",
    ],
)
def test_the_findings_follow_from_the_tables(words):
    assert words in section(sample=False)
    assert words not in section(sample=True)
