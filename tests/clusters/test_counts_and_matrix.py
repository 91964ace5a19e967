import random
from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from nouncoref.clusters.contexts import counts, merging, selection
from nouncoref.clusters.contexts.counts import Provenance, read_counts, read_provenance
from nouncoref.clusters.contexts.merging import count_pairs, merge_counts
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.errors import InputError
from nouncoref.steps.background import bundle_counts, matrix
from nouncoref.tsv import read_tsv

NOUNS = ["Gent", "één", "zee", "zee-egel", "zeeman", *(f"n{n}" for n in range(25))]
SETTINGS = {
    "vocabulary": 20,
    "min_noun_count": 2,
    "min_context_nouns": 3,
    "weighting": "ppmi",
    "relations": ["subject", "object"],
}


@pytest.fixture(autouse=True)
def small_buffers(monkeypatch):
    monkeypatch.setattr(counts, "BATCH_ROWS", 16)
    monkeypatch.setattr(merging, "MAX_PAIRS", 200)
    monkeypatch.setattr(merging, "FAN_IN", 3)


def random_counts(path, seed, size=600, kind="dependency"):
    rng = random.Random(seed)
    relations = ["topic"] if kind == "topic" else ["subject", "object", "indirect_object"]
    pairs = []
    for noun in rng.choices(NOUNS, range(1, len(NOUNS) + 1), k=size):
        pairs += [("#" + kind, noun), (f"{rng.choice(relations)}:{int(rng.expovariate(0.1))}", noun)]
    count_pairs(pairs, Provenance({kind: {"tokens": size, "sentences": 1, "skipped": 0}}), path)
    return Counter(pairs)


def rows(path):
    return [((row["context"], row["noun"]), row["count"]) for table in read_counts(path) for row in table.to_pylist()]


def build(path, **settings):
    matrix.main(path, SETTINGS | settings, path.with_name("matrix.npz"), path.with_name("summary.tsv"))
    return NounMatrix.load(path.with_name("matrix.npz")), read_tsv(path.with_name("summary.tsv"))[0]


@pytest.mark.parametrize("sizes", [[], [0, 0], [300], [0, 1, 400], [30] * 11])
def test_merging_is_adding(tmp_path, sizes):
    paths = [tmp_path / str(n) for n in range(len(sizes))]
    expected = sum(map(random_counts, paths, range(99), sizes), Counter())
    merge_counts(paths, out := tmp_path / "sum")
    assert rows(out) == sorted(expected.items())
    assert read_provenance(out).totals.get("dependency", {}).get("tokens", 0) == sum(sizes)
    assert set(tmp_path.iterdir()) == {*paths, out}


@pytest.mark.parametrize("weighting", ["ppmi", "pmi"])
def test_the_matrix_follows_its_definition(tmp_path, weighting):
    pairs = random_counts(tmp_path / "counts", 1)
    nouns = sorted(NOUNS, key=lambda noun: (-pairs["#dependency", noun], noun))[:20]
    shared = Counter(context for context, noun in pairs if noun in nouns and context.startswith(("subject", "object")))
    contexts = sorted(context for context in shared if shared[context] >= 3)
    dense = np.array([[pairs[context, noun] for context in contexts] for noun in nouns])
    expected = np.outer(dense.sum(1), dense.sum(0)) / dense.sum()
    pmi = np.log(np.where(dense > 0, dense / expected, 1))
    if weighting == "ppmi":
        pmi = pmi.clip(0)
    found, summary = build(tmp_path / "counts", weighting=weighting)
    assert (found.nouns, found.contexts) == (nouns, contexts)
    assert list(found.frequencies) == [pairs["#dependency", noun] for noun in nouns]
    np.testing.assert_allclose(found.rows.toarray(), pmi / np.linalg.norm(pmi, axis=1, keepdims=True), atol=1e-6)
    assert (summary["tokens"], summary["nouns"], summary["nonzeros"]) == ("600", "20", str(np.count_nonzero(pmi)))


def test_a_noun_without_contexts_is_dropped_and_counted(tmp_path):
    pairs = [("#dependency", noun) for noun in "aaabbc"] + [("object:x", "a"), ("object:y", "c")]
    count_pairs(pairs, Provenance({"dependency": {"tokens": 6, "sentences": 1, "skipped": 0}}), tmp_path / "counts")
    found, summary = build(tmp_path / "counts", min_noun_count=1, min_context_nouns=1)
    assert (found.nouns, list(found.frequencies), found.rows.toarray().tolist()) == (
        ["a", "c"],
        [3, 1],
        [[1, 0], [0, 1]],
    )
    assert summary["nouns_without_contexts"] == "1"


def test_joined_rows_are_half_dependency_and_half_topic(tmp_path):
    for seed, kind in enumerate(("dependency", "topic")):
        random_counts(tmp_path / kind, seed, kind=kind)
    merge_counts([tmp_path / "dependency", tmp_path / "topic"], tmp_path / "both")
    alone, _ = build(tmp_path / "dependency")
    joined, summary = build(tmp_path / "both", relations=["topic", *SETTINGS["relations"]])
    assert joined.nouns == alone.nouns and summary["tokens"] == "600"
    np.testing.assert_allclose(
        joined.rows[:, : len(alone.contexts)].toarray() * 2**0.5, alone.rows.toarray(), atol=1e-6
    )
    assert build(tmp_path / "both", relations=["topic"])[0].contexts[0].startswith("topic:")


def test_past_the_limit_on_cells_rarer_contexts_go(tmp_path, monkeypatch):
    random_counts(tmp_path / "counts", 1)
    monkeypatch.setattr(selection, "MAX_CELLS", 100)
    found, summary = build(tmp_path / "counts", weighting="pmi")
    threshold = int(summary["min_context_nouns"])
    assert found.rows.nnz <= 100 and threshold > 3
    monkeypatch.undo()
    assert build(tmp_path / "counts", weighting="pmi", min_context_nouns=threshold - 1)[0].rows.nnz > 100


def test_a_bundle_gives_the_same_matrix_and_keeps_its_cut_offs(tmp_path):
    random_counts(tmp_path / "counts", 1)
    bundle_counts.main(tmp_path / "counts", SETTINGS, tmp_path / "bundle")
    merge_counts([tmp_path / "bundle"], tmp_path / "merged")
    assert len(rows(tmp_path / "merged")) < len(rows(tmp_path / "counts"))
    assert read_provenance(tmp_path / "merged").cut_offs[0]["vocabulary"] == 20
    saved = []
    for name in ("counts", "merged"):
        build(tmp_path / name)
        saved.append((tmp_path / "matrix.npz").read_bytes())
    assert saved[0] == saved[1]


@pytest.mark.parametrize(
    "settings, cause",
    [
        ({"relations": ["topic"]}, "no topic counts"),
        ({"relations": ["su"]}, "one or more of adjective"),
        ({"weighting": "idf"}, "unknown weighting"),
        ({"min_noun_count": 1000}, "lower min_noun_count"),
        ({"min_context_nouns": 1000}, "lower min_context_nouns"),
    ],
)
def test_impossible_settings_are_refused(tmp_path, settings, cause):
    random_counts(tmp_path / "counts", 1, 100)
    with pytest.raises(InputError, match=cause):
        build(tmp_path / "counts", **settings)


def test_foreign_damaged_and_later_files_are_refused(tmp_path, monkeypatch):
    pq.write_table(pa.table({"x": [1]}), tmp_path / "foreign")
    random_counts(tmp_path / "counts", 1, 50)
    content = (tmp_path / "counts").read_bytes()
    (tmp_path / "cut").write_bytes(content[:-9])
    (tmp_path / "changed").write_bytes(content[:40] + bytes([content[40] ^ 1]) + content[41:])
    for name in ("foreign", "cut", "changed"):
        with pytest.raises(InputError, match=f"{name}: this is not a file of context counts"):
            merge_counts([tmp_path / name], tmp_path / "out")
    monkeypatch.setattr(counts, "FORMAT_VERSION", 2)
    with pytest.raises(InputError, match="version 1"):
        read_provenance(tmp_path / "counts")
