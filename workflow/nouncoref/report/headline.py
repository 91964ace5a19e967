"""The numbers that a thesis quotes in its running text, each under the words that name its macro."""

from collections.abc import Sequence

from nouncoref.report.layout import MISSING, number
from nouncoref.report.rows import Row, select

_DATA = {"documents": ",", "tokens": ",", "pairs": ",", "positives": ",", "pairs_in_vocabulary": ".1%"}
_SCORES = {"precision": "precision", "recall": "recall", "f1": "f", "f1_low": "f_low", "f1_high": "f_high"}
_ANSWER = dict.fromkeys(("average_precision", "words", "shuffled"), ".3f") | dict.fromkeys(
    ("gain", "low", "high"), "+.3f"
)
_ANSWER |= {"p_corrected": ".4f", "coverage": ".0%", "links": ",", "average_size": ",.0f"}
_CONTRAST = {"difference": "+.3f", "low": "+.3f", "high": "+.3f", "p": ".4f", "p_corrected": ".4f", "smallest_p": ".4f"}
_CONTRAST |= {"smallest_p_corrected": ".4f"}


def headline_numbers(
    data: list[Row],
    intervals: list[Row],
    contrasts: list[Row],
    rates: list[Row],
    main_size: int,
    answers: Sequence[Row] = (),
) -> dict[tuple[str, ...], str]:
    found: dict[tuple[str, ...], tuple[float | None, str]] = {("main_size",): (main_size, "d")}
    for row in select(answers, status="planned"):
        found |= {(row["corpus"], row["source"], column): (row[column], spec) for column, spec in _ANSWER.items()}
    for row in data:
        found |= {(row["corpus"], column): (row[column], spec) for column, spec in _DATA.items()}
    for row in select(intervals, varies="nothing", pairs="all"):
        if row["size"] in (None, main_size) and row["same_on_match"] != 0:
            words = (row["corpus"], row["features"], row["cluster_file"] or "")
            found |= {(*words, word): (row[column], ".3f") for column, word in _SCORES.items()}
    for row in select(contrasts, status="planned"):
        versus = (row["corpus"], row["features"], "vs", row["reference_features"])
        found |= {(*versus, column): (row[column], spec) for column, spec in _CONTRAST.items()}
    for row in select(rates, size=main_size):
        found |= {(row["corpus"], c): (row[c], ".1%") for c in ("inside_rate", "outside_rate", "shuffled_rate")}
    return {words: MISSING if value is None else number(value, spec) for words, (value, spec) in found.items()}
