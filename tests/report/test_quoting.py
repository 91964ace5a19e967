"""Which corpora are quoted, and their credit."""

import pytest

from nouncoref.report.layout import lay_out, layouts
from nouncoref.report.quoting import quoted_corpora, untokenised
from studies import snakemake, write_study

CORPORA = [{"name": "a"}, {"name": "b", "sentences": True, "credit": "Us"}, {"name": "c", "sentences": False}]


def test_a_corpus_follows_the_report_unless_it_has_its_own_setting():
    assert quoted_corpora({"corpora": CORPORA, "report": {"sentences": True}}) == {"a": "", "b": "Us"}
    assert quoted_corpora({"corpora": CORPORA, "report": {"sentences": False}}) == {"b": "Us"}


def test_a_table_that_quotes_gives_each_credit_once():
    rows = [{"corpus": "a", "credit": ""}, *[{"corpus": "b", "credit": "Us"}] * 2]
    assert lay_out(layouts()["example_clusters"], rows).caption.endswith("sentences. Quoted from Us.")


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ('" Kom , " zei [[ze]] , " nu ( of nooit ) !', '"Kom," zei [[ze]], "nu (of nooit)!'),
        ('… en [[weg]] . " Hij ging .', '… en [[weg]]." Hij ging.'),
        ("de ``oude ' ' [[auto ' s]] .", "de “oude” [[auto's]]."),
        ("Er sagte : „ [[Gut]] “ , hun : « Ja » .", "Er sagte: „[[Gut]]“, hun: «Ja»."),
        ("[[( Zo )]] is 't - 1,5 keer …", "[[(Zo)]] is 't - 1,5 keer …"),
    ],
)
def test_a_quote_loses_the_tokenisers_spaces_and_no_others(tokens, text):
    assert untokenised(tokens) == text == untokenised(text)


def test_no_corpus_is_published_with_quotes_by_default(tmp_path):
    write_study(tmp_path, corpora=[corpus | {"path": "my gold"} for corpus in CORPORA])
    assert "report.sentences off" in snakemake(tmp_path, "publish", "--dry-run", check=False).stdout
