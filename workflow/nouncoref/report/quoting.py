"""Which corpora a study's results may quote, and how a quote is shown."""

import re
from typing import Any

_CLOSING = re.compile(r"[.,;:!?%)\]”’]+")
_OPENING = re.compile(r"[(\[„‘¿¡]")
_EITHER = (*"\"'“«»",)  # these open or close, by language or by place
_MARKS = re.compile(r"^\[\[(?=.)|(?<=.)\]\]$")


def quoted_corpora(settings: dict[str, Any]) -> dict[str, str]:
    """By name: the credit that stands beside the quotes, which may be empty."""
    default = settings["report"]["sentences"]
    return {entry["name"]: entry.get("credit", "") for entry in settings["corpora"] if entry.get("sentences", default)}


def untokenised(text: str) -> str:
    """Without a tokeniser's spaces around punctuation. Mentions may stand between [[ and ]]."""
    words = re.sub(r"``|' ?'", ' " ', re.sub(r"(?<=\w) (['’]) (?=s\b)", r"\1", text)).split()
    tokens, shown, joins, inside = [_MARKS.sub("", word) for word in words], "", True, False
    paired = sum(token in (*_EITHER, "„", "”") for token in tokens) % 2 == 0  # an excerpt may cut a quotation
    for word, before, token, after in zip(words, ["", *tokens], tokens, [*tokens[1:], "."], strict=False):
        opens, closes = bool(_OPENING.fullmatch(token)), bool(_CLOSING.fullmatch(token))
        if token in _EITHER:
            closes = inside or not paired and (before in (*".,!?",) or after in (*".,…",))
            opens = not closes
        inside = opens if token in (*_EITHER, "„", "”") else inside
        shown += word if joins or closes else f" {word}"
        joins = opens
    return shown
