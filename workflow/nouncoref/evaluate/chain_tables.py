"""From the counts of each system on each held-out document to scores, intervals and tests."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.chain_scores import mention_score, scores_from
from nouncoref.evaluate.pair_scores import score_cells
from nouncoref.evaluate.significance import compare, interval, judged, reach

Row = dict[str, Any]
_METRICS = ("muc", "bcub", "ceafe", "ceafm", "blanc", "lea")
MAIN_SYSTEM = "entity_clusters"
# The counts from which CoNLL follows: the numerators and denominators of recall and precision.
CONLL_COUNTS = [f"{m}_{part}" for m in _METRICS[:3] for part in ("recalled", "key", "correct", "response")]
_RIVALS = {"ppc": "all", "entity": "ranker", "neural": "entity"}


def system_name(model: str, chains: str, clusters: int | None, source: str = "") -> str:
    """Such as ppc_closest_first, entity_clusters, or entity_brown with the clusters of another `source`."""
    return "_".join(filter(None, [model, chains, source or ("clusters" if clusters else "")]))


def chain_rows(results: list[Row], statistics: Row, set_aside: Collection[str] = ()) -> Iterator[Row]:
    """Per system and kind of mentions: all documents together, with CoNLL's interval, and then each alone.

    If some are set aside, those and the others get a row too.
    """
    for (system, mentions), rows in _by_system(results).items():
        parts = {"all": rows}
        if aside := [row for row in rows if row["document"] in set_aside]:
            parts |= {"set aside": aside, "not set aside": [row for row in rows if row["document"] not in set_aside]}
        for name, part in [*parts.items(), *((row["document"], [row]) for row in rows)]:
            bounds = interval(_stacked(part), conll, **statistics)
            counts = _stacked(part).sum(axis=0)
            scores = scores_from(counts)
            yield {
                "document": name,
                "system": system,
                "mentions": mentions,
                **{metric: scores[metric]["f1"] for metric in _METRICS},
                "conll": scores["conll"],
                "conll_low": bounds.low if part is parts.get(name) else None,
                "conll_high": bounds.high if part is parts.get(name) else None,
                "conll_without_singletons": scores_from(_stacked(part, "counts_without_singletons").sum(0))["conll"],
                **{f"mention_{name}": value for name, value in mention_score(counts).items()},
                **_conditions(part),
                **_head_cells(part, statistics),
            }


def document_rows(results: list[Row]) -> Iterator[Row]:
    """What is needed to pair these scores with another study's."""
    for (system, mentions), rows in _by_system(results).items():
        for row in rows:
            cells = {"system": system, "mentions": mentions, "document": row["document"]}
            yield cells | dict(zip(CONLL_COUNTS, row["counts"], strict=False))


def pair_rows(results: list[Row]) -> Iterator[Row]:
    """The scores on all pairs, where a filtered one has its rule's label, and on those that the filters leave."""
    groups = defaultdict(list)
    for row in results:
        groups[system_name(row["model"], "", row["clusters"]), row["np_type"], row["pairs"]].append(row)
    for (system, np_type, pairs), rows in groups.items():
        counts = _stacked(rows).sum(axis=0)
        yield {"system": system, "np_type": np_type, "pairs": pairs, **score_cells(counts), **_conditions(rows)}


def contrast_rows(results: list[Row], statistics: Row, main: str = MAIN_SYSTEM) -> list[Row]:
    """Differences in CoNLL. The main system with and without clusters is the one planned family; the rest explores."""
    systems = _by_system(results)
    planned: list[Row] = []
    exploratory: list[Row] = []
    for (system, mentions), rows in systems.items():
        alike = [name for name, kind in systems if kind == mentions]
        for question, reference in _references(rows[0], alike).items():
            if reference != system and reference in alike:
                comparison = compare(_stacked(rows), _stacked(systems[reference, mentions]), conll, **statistics)
                cells = {"question": question, "system": system, "reference": reference, "mentions": mentions}
                cells |= comparison._asdict() | _conditions(rows)
                if (question, system) == ("clusters", main):
                    planned.append(cells | {"status": "planned"})
                else:
                    blank = dict.fromkeys(("p_corrected", "smallest_p_corrected", "verdict"))
                    note = reach(comparison.smallest_p, statistics["level"])
                    exploratory.append(cells | {"status": "exploratory"} | blank | note)
    return judged(planned, statistics["level"]) + sorted(exploratory, key=lambda row: row["question"])


def transfer_rows(results: list[Row], within: list[Row], statistics: Row) -> Iterator[Row]:
    """Scores after training on other corpora, each beside the same system's in the test corpus's own folds."""
    own = _by_system(within)
    for (system, mentions), rows in _by_system(results).items():
        counts, home = _stacked(rows), _stacked(own[system, mentions])
        change = compare(counts, home, conll, **statistics)
        yield {
            "system": system,
            "mentions": mentions,
            **dict(zip(("conll", "low", "high"), interval(counts, conll, **statistics), strict=True)),
            "mention_f1": mention_score(counts.sum(axis=0))["f1"],
            "conll_within": scores_from(home.sum(axis=0))["conll"],
            **dict(zip(("difference", "difference_low", "difference_high"), change[:3], strict=True)),
        }


def _head_cells(rows: list[Row], statistics: Row) -> Row:
    """CoNLL as the CorefUD shared tasks report it."""
    if "head_counts" not in rows[0]:  # a caller's own rows
        return {}
    name = "conll_head_without_singletons"
    bounds = interval(_stacked(rows, "head_counts"), conll, **statistics)
    return dict(zip((name, f"{name}_low", f"{name}_high"), bounds, strict=True))


def _references(row: Row, systems: list[str]) -> dict[str, str]:
    """By question. A model without a rival of its own, such as another tool, stands beside the main system."""
    model, chains, clusters = row["model"], row.get("chains") or "", row["clusters"] or 0
    if source := row.get("source"):
        return {source: system_name(model, chains, 0)}
    if model in (*_RIVALS, *_RIVALS.values()) and row["clusters"] is not None:
        rival = system_name(_RIVALS.get(model) or model, chains, clusters)
    else:
        rival = MAIN_SYSTEM if MAIN_SYSTEM in systems else systems[0]
    return {"clusters": system_name(model, chains, 0), "model": rival}


def conll(sums: np.ndarray) -> np.ndarray:
    """The CoNLL score of each row of counts, as `scores_from` gives it for one."""
    counts = sums[:, :12].reshape(-1, 3, 2, 2)  # MUC, B-cubed, CEAF-e; recall, precision; numerator, denominator
    ratios = counts[..., 0] / np.where(counts[..., 1] > 0, counts[..., 1], np.inf)
    return (2 * ratios.prod(axis=2) / np.maximum(ratios.sum(axis=2), 1e-300)).mean(axis=1)


def _by_system(results: Iterable[Row]) -> dict[tuple[str, str], list[Row]]:
    groups = defaultdict(list)
    for row in results:
        name = system_name(row["model"], row.get("chains", ""), row["clusters"], row.get("source", ""))
        groups[name, row["mentions"]].append(row)
    ordered = sorted(groups, key=lambda key: key[1] != "gold")
    return {key: sorted(groups[key], key=lambda row: row["document"]) for key in ordered}


def _stacked(rows: list[Row], key: str = "counts") -> np.ndarray:
    return np.array([row[key] for row in rows])


def _conditions(rows: list[Row]) -> Row:
    """How a system was made. The sizes of its training data are those of the largest fold."""
    cells = {key: rows[0].get(key) for key in ("model", "chains", "clusters", "filters")}
    sizes = ("training_pairs", "uncapped_pairs")
    return cells | {key: max(row[key] for row in rows) if key in rows[0] else None for key in sizes}
