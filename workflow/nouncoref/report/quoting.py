"""Which corpora a study's results may quote, and how a quote is shown."""

import re
from typing import Any

_CLOSING = re.compile(r"[.,;:!?%)\]”’»]+")
_OPENING = re.compile(r"[(\[„“‘«¿¡]")
_MARKS = re.compile(r"^\[\[(?=.)|(?<=.)\]\]$")  # of a mention
_SPLIT = {r"`` ?": "“", r"' ?'": "”", r'" ?"': '"', r"(?<=\w) (['’]) (?=s\b)": r"\1", r"(„[^“”]*) “": r"\1“"}


def quoted_corpora(settings: dict[str, Any]) -> dict[str, str]:
    """By name: the credit that stands beside the quotes, which may be empty."""
    default = settings["report"]["sentences"]
    return {entry["name"]: entry.get("credit", "") for entry in settings["corpora"] if entry.get("sentences", default)}


def untokenised(text: str) -> str:
    """Without a tokeniser's spaces around punctuation. Mentions may stand between [[ and ]]."""
    for split, mended in _SPLIT.items():
        text = re.sub(split, mended, text)
    tokens, shown, joins = [_MARKS.sub("", word) for word in text.split()], "", True
    inside: dict[str, bool] = {}  # by straight quote; an excerpt may start within a quotation
    for n, (word, token) in enumerate(zip(text.split(), tokens, strict=True)):
        opens, closes = bool(_OPENING.fullmatch(token)), bool(_CLOSING.fullmatch(token))
        if token in ('"', "'"):
            ends = n > 0 and tokens[n - 1] in (*".,!?",) or tokens[n + 1 : n + 2] in ([], ["."], [","])
            closes = inside.get(token, ends and tokens.count(token) % 2 == 1)
            inside[token] = opens = not closes
        shown += word if joins or closes else f" {word}"
        joins = opens
    return shown
