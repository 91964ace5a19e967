"""BiographyNet: biographies with facts that people labelled, and their fixed split by person."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_text

SPLIT_SEED = 2008  # not the study's: the patterns were written on this split's development half
_ENTRY = {"text": str, "tokens": list, "relations": list}
_LABEL = {"relation": str} | {
    f"{role}_{field}": kind for role in ("subj", "obj") for field, kind in (("start", int), ("end", int), ("text", str))
}


class Argument(NamedTuple):
    """Tokens `start` to `end` (exclusive) of `Biography.tokens`, and how the entry's text writes them."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class LabelledFact:
    relation: str  # born_in for bio:born_in:loc
    subject: Argument | None  # None: the entry's person, whom the corpus gives only by id
    object: Argument


@dataclass(frozen=True, slots=True)
class Biography:
    name: str  # 10752615_02
    person: str  # 10752615
    text: str
    tokens: tuple[str, ...]  # the corpus's own; without white space they spell `text`
    offsets: tuple[int, ...]  # per token, where it starts in `text`
    facts: tuple[LabelledFact, ...]


class Halves(NamedTuple):
    development: list[Biography]
    held_out: list[Biography]


def read_biographies(path: Path, skipped: Skipped | None = None) -> list[Biography]:
    """Every entry with every fact. Where a label and its tokens differ the tokens count, and `skipped` says so."""
    try:
        entries = json.loads(read_text(path, skipped=skipped))
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON ({error.msg})", path, error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise InputError("the JSON is nested too deeply or has too long a number", path) from error
    if not isinstance(entries, dict) or not entries:
        raise InputError("expected BiographyNet's JSON: an object with an entry per biography", path)
    return [_biography(name, entry, path, skipped or Skipped()) for name, entry in entries.items()]


def split_by_person(biographies: Iterable[Biography]) -> Halves:
    """Half of the people each, by a seeded hash of their ids. The entries keep their order."""
    biographies = list(biographies)
    people = sorted(
        {b.person for b in biographies}, key=lambda p: hashlib.sha256(f"{SPLIT_SEED}:{p}".encode()).digest()
    )
    development = set(people[: len(people) // 2])
    return Halves(
        [b for b in biographies if b.person in development], [b for b in biographies if b.person not in development]
    )


def _biography(name: str, entry: Any, path: Path, skipped: Skipped) -> Biography:
    def require(record: Any, fields: Mapping[str, type]) -> None:
        for field, kind in fields.items():
            if not isinstance(record, dict) or not isinstance(record.get(field), kind):
                raise InputError(f"entry {name}: `{field}` is missing or is no {kind.__name__}", path)

    def argument(label: dict[str, Any], role: str) -> Argument:
        start, end = label[f"{role}_start"], label[f"{role}_end"]
        if not 0 <= start < end <= len(tokens):
            raise InputError(f"entry {name}: tokens {start} to {end} of a {label['relation']} are not in it", path)
        written = text[offsets[start] : offsets[end - 1] + len(tokens[end - 1])]
        if _letters(written) != _letters(label[f"{role}_text"]):
            skipped.note("BiographyNet label whose text is not that of its tokens, read from the tokens", path)
        return Argument(start, end, written)

    require(entry, _ENTRY)
    person, text, tokens = name.partition("_")[0], entry["text"], tuple(entry["tokens"])
    offsets: list[int] = []
    position = 0
    for token in tokens:
        start = text.find(token, position) if isinstance(token, str) else -1
        if start < 0 or text[position:start].strip():
            raise InputError(f"entry {name}: token {len(offsets) + 1}, {token!r}, does not follow in its text", path)
        offsets.append(start)
        position = start + len(token)
    facts = []
    for label in entry["relations"]:
        require(label, _LABEL)
        relation = label["relation"].split(":")[label["relation"].count(":") // 2]
        subject = None if label["subj_text"] == person else argument(label, "subj")
        facts.append(LabelledFact(relation, subject, argument(label, "obj")))
    return Biography(name, person, text, tokens, tuple(offsets), tuple(facts))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
