from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.evaluate.instances import Pairs
from nouncoref.evaluate.pair_table import write_pairs
from nouncoref.experiments.knowledge.design import Design
from nouncoref.experiments.knowledge.planned_test import Outcome, PlannedTest
from nouncoref.experiments.knowledge.task import Task
from nouncoref.experiments.knowledge.word_pairs import WordPair, changed_word_pairs
from nouncoref.report.examples import in_context
from nouncoref.report.rows import Row, pick, select
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    text: Path | None,
    mentions: Path,
    pairs: Path,
    baseline: Path,
    words: Path,
    outcomes: list[Path],
    kinds: dict[str, str],
    cells: dict[str, Any],
    credit: str,
    seed: int,
    level: float,
    min_coverage: float,
    answer: Output,
    word_pairs: Output,
    predictions: Output,
) -> None:
    """Judge the sources of one corpus, whose `kinds` go by name. Without `text`, only the heads' keys are words."""
    design, sources = (
        Design(Task.load(mentions, pairs, baseline)),
        dict(zip(kinds, map(Outcome.load, outcomes), strict=True)),
    )
    test = PlannedTest(design, Outcome.load(words).real, sources, seed, level, min_coverage)
    rows, examples, documents = test.rows(), [], read_corpus([text], "corefud") if text else []
    for row, (name, own) in zip(select(rows, group="all"), sources.items(), strict=False):
        changed = list(changed_word_pairs(design, test.words, own.real, seed))
        examples += [{"source": name} | _example(design.task, pair, documents, credit) for pair in changed]
        rest = ~sum((pair.members for pair in changed if pair.effect == "mended"), np.zeros_like(design.label))
        (without,) = test.measured("all", {name: own}, rest)
        row |= {f"rest_{column}": without[column] for column in ("links", "gain", "low", "high")}
    first = pick(cells, "corpus", "language", "labels")
    write_tsv(answer, (first | row | {"kind": kinds[row["source"]]} | cells for row in rows))
    write_tsv(word_pairs, (pick(cells, "corpus") | row for row in examples))

    runs = {"words": test.words}
    for name, own in sources.items():
        runs |= {f"real_{name}": own.real, f"shuffled_{name}": own.control}
    columns = {
        f"{run}_{what}{seed + n}": column
        for run, ranking in runs.items()
        for what, per_seed in zip(("score", "linked"), ranking, strict=True)
        for n, column in enumerate(per_seed)
    }
    scored = Pairs(*(column[design.scored] for column in vars(design.task.pairs).values()))
    write_pairs(predictions, design.task.m, scored, design.fold, columns, bool(text))


def _example(task: Task, pair: WordPair, documents: Sequence[Document], credit: str) -> Row:
    m, document = task.m, task.pairs.document[pair.example]
    ends = {"antecedent": task.pairs.i[pair.example], "anaphor": task.pairs.j[pair.example]}
    row = (
        {"effect": pair.effect} | {f"{role}_key": m.key.label(m.key.codes[n]) for role, n in ends.items()} | pair.counts
    )
    row |= {"document": m.documents.words()[document], "corefer": "yes" if task.pairs.label[pair.example] else "no"}
    if documents:
        row |= {f"{role}_text": in_context(documents[document], m.start[n], m.end[n]) for role, n in ends.items()}
        row["credit"] = credit
    return row
