"""What each bar and preference does: the links that it changes, how many of them rightly, and the score without it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from nouncoref.evaluate.chain_scores import scores_from
from nouncoref.resolve.chains import gold_mention_counts
from nouncoref.resolve.systems.ranker.bars import BARS
from nouncoref.resolve.systems.ranker.cues import Cues
from nouncoref.resolve.systems.ranker.entities import decide, wishes
from nouncoref.resolve.systems.ranker.joining import Decided, join
from nouncoref.resolve.systems.ranker.linker import Linker

Row = dict[str, Any]


def rule_counts(linker: Linker, c: Cues) -> list[Row]:
    """Of one document with gold chains, which the linker has not seen. It is resolved again without each rule."""
    scores = linker.ranker.scores(c, np.ones(len(c.m), bool))
    links, entity = scores.links(), c.m.entity.tolist()
    wished = wishes(linker.entities, c, links)
    full = join(c, links, wished)
    usual = gold_mention_counts(c.m, np.array(full.chain))[0].tolist()

    def row(rule: str, kind: str, changed: list[int], right: Callable[[int], bool], lifted: Decided) -> Row:
        without = usual if lifted is full else gold_mention_counts(c.m, np.array(lifted.chain))[0].tolist()
        counts = {"fired": len(changed), "right": sum(map(right, changed))}
        counts["lost"] = sum(_is_right(j, lifted, entity) for j in changed)
        return {"rule": rule, "kind": kind, **counts, "counts": usual, "counts_without": without}

    def of_bar(bar: str) -> Row:
        """It is right where the gold, too, keeps apart the two mentions for whose sake it refused a link."""
        apart = full.refused.get(bar, {})
        lifted = join(c, links, wished, [bar]) if apart else full
        changed = [j for j in apart if _changed(j, full, lifted)]
        return row(bar, "bar", changed, lambda j: entity[apart[j][0]] != entity[apart[j][1]], lifted)

    def of_preference(preference: str) -> Row:
        """It is right where the gold has the link that it makes."""
        touched, lifted = np.zeros(len(c.m), bool), full
        touched[scores.j[scores.preferred[preference] != 0]] = True
        if touched.any():
            total = scores.total.copy()
            total[touched[scores.j]] = linker.ranker.scores(c, touched, without=preference).total
            lifted = decide(linker.entities, c, scores._replace(total=total).links())
        changed = [j for j in np.flatnonzero(touched).tolist() if _changed(j, full, lifted)]
        return row(preference, "preference", changed, lambda j: _is_right(j, full, entity), lifted)

    return [*map(of_bar, BARS), *map(of_preference, scores.preferred)]


def _is_right(j: int, decided: Decided, entity: list[int]) -> bool:
    return decided.antecedent[j] != j and entity[decided.antecedent[j]] == entity[j]


def _changed(j: int, full: Decided, lifted: Decided) -> bool:
    if lifted.antecedent[j] == j:
        return full.antecedent[j] != j
    return full.chain[lifted.antecedent[j]] != full.chain[j]


def rule_rows(counts: Iterable[Row]) -> Iterator[Row]:
    """From the `rule_counts` of many documents to a row per rule. `lost` counts the changed links that were right."""
    by_rule = defaultdict(list)
    for row in counts:
        by_rule[row["rule"], row["kind"]].append(row)
    for (rule, kind), rows in by_rule.items():
        total = {key: np.sum([row[key] for row in rows], axis=0) for key in rows[0] if key.startswith("counts")}
        yield {
            "rule": rule,
            "kind": kind,
            **{key: sum(row[key] for row in rows) for key in ("fired", "right", "lost")},
            "conll": scores_from(total["counts"])["conll"],
            "conll_without": scores_from(total["counts_without"])["conll"],
        }
