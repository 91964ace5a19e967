"""The planned test and its questions: what the trees may see, and when a source gets a verdict."""

from dataclasses import replace

import numpy as np
import pyarrow.parquet as pq
import pytest
from sklearn.metrics import average_precision_score

from experiments.test_knowledge import task_of
from nouncoref.clusters.sources.books import Books
from nouncoref.clusters.sources.brown import Brown
from nouncoref.clusters.sources.chains import Oracle
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.evaluate.chain_tables import contrast_rows
from nouncoref.experiments.knowledge.design import Design
from nouncoref.experiments.knowledge.planned_test import Outcome, PlannedTest
from nouncoref.experiments.knowledge.variants import Variants, cuts
from nouncoref.experiments.knowledge.word_pairs import changed_word_pairs
from nouncoref.pairs.coded import Coded
from nouncoref.pairs.describe import describe_mentions
from nouncoref.report.rows import read_rows, select
from nouncoref.report.source_findings import best_size
from nouncoref.report.verdicts import resolver_clusters
from nouncoref.steps.answer import judge_sources
from studies import GOLD


@pytest.fixture(scope="module")
def documents():
    return read_corpus(GOLD[::2])


def design_of(documents, groups, folds=3):
    m = describe_mentions(documents)
    return Design(task_of(replace(m, groups=Coded.of(f"g{n % groups}" for n in range(len(documents))))), folds)


@pytest.fixture(scope="module")
def design(documents):
    return design_of(documents, groups=3)


@pytest.fixture(scope="module")
def outcomes(design):
    """Of no source, of one that knows the links, and of one that knows two nouns."""
    two = Books(dict.fromkeys(design.task.m.key.labels()[:2], 0))
    sources = {"none": None, "knows": Oracle(design.task.chains()), "tiny": two}
    return {name: Outcome.of(design, source, 1) for name, source in sources.items()}


def test_a_source_that_knows_the_links_helps_and_one_that_covers_little_gets_no_verdict(design, outcomes):
    sources = {"knows": outcomes["knows"], "again": outcomes["knows"]}
    sources["little"] = replace(outcomes["knows"], known=outcomes["tiny"].known)
    sources["no_better"] = replace(outcomes["knows"], real=outcomes["none"].real)
    rows = PlannedTest(design, outcomes["none"].real, sources, 1, min_coverage=0.1).rows()
    knows, _, little, no_better = select(rows, group="all")
    assert knows["verdict"] == "higher" and knows["p_corrected"] == pytest.approx(3 * knows["p"])
    assert knows["gain"] == pytest.approx(knows["average_precision"] - max(knows["words"], knows["shuffled"]))
    assert little["gain"] == knows["gain"] and little["verdict"] is little["p_corrected"] is None
    assert no_better["verdict"] == "undecided" and no_better["high"] <= 0
    groups = select(rows, source="knows", status="exploratory")
    assert [(row["group"], row["verdict"]) for row in groups] == [("g0", None), ("g1", None), ("g2", None)]
    assert sum(row["links"] for row in groups) == knows["links"] and knows["resampled"] == "documents"


def test_a_genre_is_a_whole_word_in_the_names_of_documents(design, outcomes):
    names = Coded.of(("GUM_bio_{}", "Biology{}", "news{}")[n % 3].format(n) for n in range(15))
    task = replace(design.task, m=replace(design.task.m, documents=names))
    test = PlannedTest(Design(task, 3), outcomes["none"].real, {"knows": outcomes["knows"]}, 1)
    rows = {row["group"]: row for row in test.rows(["bio", "news"])}
    assert [rows["bio"], rows["news"]] == [rows["g0"] | {"group": "bio"}, rows["g2"] | {"group": "news"}]
    with pytest.raises(InputError, match="`genres` has `log`"):
        test.rows(["log"])


@pytest.mark.parametrize(
    ("groups", "folds", "resampled", "units"),
    [(1, 5, "groups", 15), (2, 2, "documents", 15), (9, 5, "documents", 15), (10, 5, "groups", 10)],
)
def test_groups_stay_whole_and_are_resampled_from_ten_on(documents, groups, folds, resampled, units):
    design = design_of(documents, groups, 5)
    assert (len(design.split.folds), design.resamples, design.resampled(1).units) == (folds, resampled, units)
    assert all(set(design.group[fold.train]).isdisjoint(design.group[fold.test]) for fold in design.split.folds)


def test_no_score_or_link_depends_on_the_tested_chains(design):
    m, tested = design.task.m, design.split.folds[0].test
    spoilt = Design(task_of(replace(m, entity=np.where(tested[m.document], -1 - m.document, m.entity))), 3)
    source = Books({key: n % 9 for n, key in enumerate(m.key.labels())})
    real, other = (own.ranking([own.trial(source).evidence], [1]) for own in (design, spoilt))
    first = design.fold == 0
    assert np.array_equal(np.array(real)[..., first], np.array(other)[..., first]) and real.linked[:, first].any()
    assert not np.array_equal(real.scores[:, ~first], other.scores[:, ~first])
    assert np.array_equal(design.by_rule[first], spoilt.by_rule[first])


def test_the_baseline_learns_which_words_corefer(design):
    task, word = design.task, design.task.m.key.codes
    label = (word[task.pairs.j] % 2).astype(np.int8)  # which no other feature shows
    own = Design(replace(task, pairs=replace(task.pairs, label=label)), 3)
    scores = own.ranking([own.trial(None).evidence], [1], thresholds=False).scores
    assert own.resampled(1).average_precision(scores)[0] > own.label.mean() + 0.1


@pytest.mark.parametrize("quoted", [True, False])
def test_the_predictions_give_the_table_and_examples_spare_what_is_set_aside(
    documents, outcomes, design, tmp_path, quoted
):
    task, names = design.task, ["mentions.json", "pairs.npz", "baseline.npz", "none.npz", "knows.npz"]
    *files, knows = (tmp_path / name for name in names)
    for own, file in zip([task.m, task.pairs, task.baseline, *outcomes.values()], [*files, knows], strict=False):
        own.save(file)
    with (text := tmp_path / "text.conllu").open("w", encoding="utf-8") as file:
        write_corefud(documents, file)
    aside, cells = [d.name for d in documents[:7]], {"corpus": "news", "language": "nl", "labels": "people"}
    outputs = [tmp_path / name for name in ("answer.tsv", "pairs.tsv", "predictions.parquet")]
    judge_sources.main(
        text if quoted else None, *files, [knows], {"knows": "chains"}, cells, aside, "", 1, 0.05, 0, *outputs
    )

    row, pairs, table = read_rows(outputs[0])[0], read_rows(outputs[1]), pq.read_table(outputs[2]).to_pandas()
    for column, run in {"average_precision": "real_knows", "words": "words", "shuffled": "shuffled_knows"}.items():
        sums = [
            fold.corefer.sum() * average_precision_score(fold.corefer, fold[f"{run}_score{seed}"])
            for _, fold in table.groupby("fold")
            for seed in (1, 2, 3)
        ]
        assert row[column] == pytest.approx(sum(sums) / 3 / row["links"])
    found = select(pairs, change="found a link")
    assert len(found) == 5 and row["rest_links"] <= row["links"] - sum(pair["times"] for pair in found)
    assert {pair["document"] for pair in pairs}.isdisjoint(aside)
    assert ("anaphor_text" in pairs[0]) == ("anaphor_text" in table) == quoted


def test_brown_paths_are_cut_ever_coarser_and_each_part_goes_without_the_other(design):
    keys = design.task.m.key.labels()
    source = Brown([(f"{n % 8:03b}", key, 1) for n, key in enumerate(keys)], 10)
    variants, tried = Variants(design, source, 1), cuts(source, {})
    assert [(cut.cells["depth"], cut.cells["average_size"]) for cut in tried] == [
        (d, len(keys) / 2**d) for d in (3, 2, 1)
    ]
    sizes, (both, clusters, similarity) = list(variants.sizes(tried[:2], "boosted")), variants.parts()
    assert sizes[0]["score"] == clusters["score"] != both["score"] != similarity["score"]
    assert sorted(row["behind"] for row in sizes) == pytest.approx([0, abs(sizes[0]["gain"] - sizes[1]["gain"])])


def test_a_size_is_best_only_if_all_others_lie_clearly_behind():
    cells = {"corpus": "news", "source": "vectors", "learner": "boosted"}
    rows = [
        cells | {"average_size": size, "gain": -low, "behind_low": low} for size, low in ((2, 0.1), (5, 0), (9, 0.2))
    ]
    assert "5 words a cluster for vectors under the trees on news" in best_size(rows)
    assert best_size([*rows, cells | {"gain": -0.1, "behind_low": -0.01}]).startswith("No size")


@pytest.mark.parametrize("same_heads", [True, False])
def test_a_corpus_without_links_between_different_heads_gets_no_verdict(documents, same_heads):
    m = describe_mentions(documents[:2])
    key = Coded.of(["ding"] * len(m)) if same_heads else m.key
    design, source = Design(task_of(replace(m, key=key, entity=key.codes))), Books({"unused": 0})
    words, own = (Outcome.of(design, known, 1) for known in (None, source))
    test = PlannedTest(design, words.real, {"books": own}, 1, min_coverage=0)
    row = test.rows()[0] | test.without("books", [])
    assert (row["links"], row["gain"], row["verdict"], row["rest_gain"]) == (0, None, None, None) and row["note"]
    assert list(changed_word_pairs(design, words.real, own.real, 1)) == []
    variants, tried = Variants(design, source, 1), cuts(source, {1: source.vocabulary})
    assert [row["gain"] for learner in ("boosted", "memory") for row in variants.sizes(tried, learner)] == [0, 0]


def test_brown_clusters_in_the_resolver_have_a_row_of_their_own_outside_the_planned_family():
    counts = {"counts": np.arange(1.0, 13), "model": "entity", "chains": "", "mentions": "gold"}
    variants = [{"clusters": 0}, {"clusters": 1}, {"clusters": 1, "source": "brown"}]
    results = [counts | cells | {"document": name} for cells in variants for name in "ab"]
    rows = contrast_rows(results, {"resamples": 100, "level": 0.05, "seed": 1})
    found = [(row["status"], row["system"], row["reference"]) for row in rows]
    assert found == [("planned", "entity_clusters", "entity"), ("exploratory", "entity_brown", "entity")]
    assert "Brown clusters in their place" in resolver_clusters(rows)[-1]
