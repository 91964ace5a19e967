"""The study's answer, each finding with its limit, as the page and the terminal give it."""

from collections.abc import Mapping

from nouncoref.report import verdicts
from nouncoref.report.corpora import Names
from nouncoref.report.layout import number
from nouncoref.report.phrases import difference, listed
from nouncoref.report.rows import Row, grouped, select

TABLES = ("answer", "knowledge", "contrasts", "coverage", "resolver_contrasts")
_NO_GRID = "The thesis's own experiment was not run: its grid needs background text in the corpus's language."
_GAIN = (
    "A source's gain is the average precision that it adds, over knowing only the words themselves or having the "
    "source shuffled, whichever is better."
)


def opening(tables: Mapping[str, list[Row]], names: Names) -> list[str]:
    """Paragraphs, of which the first can stand alone."""
    answers, knowledge, contrasts, coverage, chains = (tables.get(name, []) for name in TABLES)
    first, *second = verdicts.headlines(answers, contrasts, coverage)
    tested = grouped(answers, "corpus")
    if missing := [own["corpus"] for own in names.values() if own["replication"] and own["corpus"] not in tested]:
        first += f" The replication on {listed(missing)} has not been run."
    judged = [row for row in answers if row["verdict"]]
    limit, *all_pairs = _all_pairs(judged, knowledge) if judged else [""]
    gains = verdicts.gains([row for row in answers if not second or verdicts.role(row) != "suggestive"])
    thesis = verdicts.own_clusters(contrasts, coverage) if "coverage" in tables else [_NO_GRID]
    paragraphs = [first, limit], gains and [_GAIN, *gains], second, [*all_pairs, *_chains(chains)], thesis
    return [" ".join(own).strip() for own in paragraphs if own]


def _all_pairs(answers: list[Row], knowledge: list[Row]) -> list[str]:
    """The chief limit in a sentence, and then its numbers."""
    scope, sources = "The sources were tested on links between different nouns", grouped(answers, "source")
    rows = select(knowledge, learner="boosted", pairs="all", planned_split="yes")
    if not (rows := [row for row in rows if row["source"] in sources and row["gain"] is not None]):
        return [f"{scope}; their gain over all pairs of nouns was not measured."]
    corpora, clear = grouped(rows, "corpus"), grouped((row for row in rows if (row["gain_low"] or 0) > 0), "corpus")
    found = f"an exploratory gain shows on {listed(list(clear))}" if clear else "no gain is demonstrable"
    only = f" (scored on {listed(list(corpora))} only)" * bool(grouped(answers, "corpus").keys() - corpora)
    changes = [
        f"on {corpus} by " + listed([f"{difference(row, 'gain', 'gain_')} ({row['source']})" for row in own])
        for corpus, own in corpora.items()
    ]
    return [
        f"{scope}. Over all pairs of nouns{only}, {found}.",
        f"Over all pairs, a source changes F {', and '.join(changes)}.",
    ]


def _chains(contrasts: list[Row]) -> list[str]:
    if not (rows := select(contrasts, status="planned")):
        return []
    low, high = (number(extreme(row["difference"] for row in rows), "+.3f") for extreme in (min, max))
    decided = len(rows) - len(select(rows, verdict="undecided"))
    return [
        f"In a complete resolver, the study's own clusters move the score by {low} to {high}, which is significant in "
        f"{decided or 'none'} of {len(rows)} tests."
    ]
