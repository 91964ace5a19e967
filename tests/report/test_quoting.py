"""Which corpora are quoted, and their credit."""

from nouncoref.report.layout import lay_out, layouts
from nouncoref.report.quoting import quoted_corpora
from studies import snakemake, write_study

CORPORA = [{"name": "a"}, {"name": "b", "sentences": True, "credit": "Us"}, {"name": "c", "sentences": False}]


def test_a_corpus_follows_the_report_unless_it_has_its_own_setting():
    assert quoted_corpora({"corpora": CORPORA, "report": {"sentences": True}}) == {"a": "", "b": "Us"}
    assert quoted_corpora({"corpora": CORPORA, "report": {"sentences": False}}) == {"b": "Us"}


def test_a_table_that_quotes_gives_each_credit_once():
    rows = [{"corpus": "a", "credit": ""}, *[{"corpus": "b", "credit": "Us"}] * 2]
    assert lay_out(layouts()["example_clusters"], rows).caption.endswith("sentences. Quoted from Us.")


def test_no_corpus_is_published_with_quotes_by_default(tmp_path):
    write_study(tmp_path, corpora=[corpus | {"path": "my gold"} for corpus in CORPORA])
    assert "report.sentences off" in snakemake(tmp_path, "publish", "--dry-run", check=False).stdout
