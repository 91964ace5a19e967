from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.experiments.knowledge.design import Design
from nouncoref.experiments.knowledge.planned_test import Outcome, PlannedTest
from nouncoref.experiments.knowledge.task import Task
from nouncoref.experiments.knowledge.word_pairs import WordPair, changed_word_pairs
from nouncoref.report.examples import CHANGES, in_context
from nouncoref.report.pair_table import write_pairs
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
    set_aside: list[str],
    credit: str,
    seed: int,
    level: float,
    min_coverage: float,
    answer: Output,
    word_pairs: Output,
    predictions: Output,
    genres: list[str] = [],  # noqa: B006
) -> None:
    """Judge the sources of one corpus, whose `kinds` go by name. Without `text`, only the heads' keys are words."""
    task, documents = Task.load(mentions, pairs, baseline), read_corpus([text], "corefud") if text else []
    design, sources = Design(task), dict(zip(kinds, map(Outcome.load, outcomes), strict=True))
    test = PlannedTest(design, Outcome.load(words).real, sources, seed, level, min_coverage)
    rows, examples = test.rows(genres), []
    for row in select(rows, status="planned"):
        changed = list(changed_word_pairs(design, test.words, sources[row["source"]].real, seed, set_aside))
        row |= test.without(row["source"], [pair.members for pair in changed if pair.corefers and pair.linked])
        examples += [
            pick(cells, "corpus") | pick(row, "source") | _example(task, p, documents, credit) for p in changed
        ]
    first = pick(cells, "corpus", "language", "labels")
    write_tsv(answer, (first | row | {"kind": kinds[row["source"]]} | cells for row in rows))
    write_tsv(word_pairs, examples)
    write_pairs(predictions, task.m, design.pairs, design.fold, test.predictions(), bool(text))


def _example(task: Task, pair: WordPair, documents: Sequence[Document], credit: str) -> Row:
    m, document = task.m, task.pairs.document[pair.example]
    ends = {"antecedent": task.pairs.i[pair.example], "anaphor": task.pairs.j[pair.example]}
    row: Row = dict(zip(("effect", "change"), CHANGES[pair.corefers, pair.linked], strict=True))
    row |= {f"{role}_key": m.key.label(m.key.codes[n]) for role, n in ends.items()}
    row |= {"times": pair.times, "among": pair.among, "document": m.documents.words()[document]}
    if documents:
        row |= {f"{role}_text": in_context(documents[document], m.start[n], m.end[n]) for role, n in ends.items()}
        row["credit"] = credit
    return row
