"""Sentences on the sources of knowledge that give no verdict. The planned test's are in verdicts.py."""

from nouncoref.report.phrases import difference, listed, score
from nouncoref.report.rows import Row, grouped, select

_LEARNERS = {"boosted": "the trees", "memory": "the thesis's learner with the same-head feature"}


def best_size(sizes: list[Row]) -> str:
    """Over all of knowledge_sizes.tsv. A size is best where the interval of every other lies behind it."""
    lines = [line for line in size_lines(sizes) if len(line) > 1]
    winners = [line for line in lines if sum(not _is_behind(row) for row in line) == 1]
    if not winners:
        return "No size is demonstrably best: in every series, another cannot be told from the highest."
    places = [f"{_size(_highest(line))} for {_line_name(line[0])} on {line[0]['corpus']}" for line in winners]
    return f"One size stands clear of all others in {len(winners)} of {len(lines)} series: {listed(places)}."


def size_lines(sizes: list[Row]) -> list[list[Row]]:
    return list(grouped(sizes, "corpus", "source", "learner").values())


def by_group(rows: list[Row]) -> list[str]:
    """Of one corpus's exploratory rows of answer.tsv."""
    return [
        f"Exploratory: {source} gains {listed([difference(row, 'gain') + ' on ' + row['group'] for row in own])}."
        for source, own in grouped((row for row in rows if row["gain"] is not None), "source").items()
    ]


def word_pairs(answer: Row, pairs: list[Row]) -> str:
    """Of one row of answer.tsv: the commonest links that its source finds, and its gain without those heads."""
    if not (found := select(pairs, source=answer["source"], change="found a link")) or answer["rest_gain"] is None:
        return ""
    heads = listed([f"{row['antecedent_key']}–{row['anaphor_key']}" for row in found])
    return (
        f"Of {found[0]['among']:,} links that {answer['source']} finds and the baseline misses, "
        f"{sum(row['times'] for row in found):,} are of {heads}. Without those heads, its gain of "
        f"{difference(answer, 'gain')} is {difference(answer, 'rest_gain', 'rest_')}."
    )


def learners(rows: list[Row]) -> str:
    """Of knowledge.tsv: each corpus's learners beside the rule."""
    corpora = grouped(select(rows, planned_split="yes", source="none", pairs="all"), "corpus")
    scores = [
        f"{f1['rule']} on {corpus} for the rule “same head”, {f1['memory']} for {_LEARNERS['memory']} and "
        f"{f1['boosted']} for the trees"
        for corpus, own in corpora.items()
        for f1 in [{row["learner"]: score(row, "f1") for row in own}]
    ]
    return f"On all pairs and without any source, F is {'; '.join(scores)}."


def _highest(line: list[Row]) -> Row:
    return max(line, key=lambda row: row["gain"])


def _is_behind(row: Row) -> bool:
    return (row["behind_low"] or 0) > 0


def _size(row: Row) -> str:
    return f"{row['average_size']:,.0f} words a cluster"


def _line_name(row: Row) -> str:
    return f"{row['source']} under {_LEARNERS[row['learner']]}"
