"""Which corpora and sources of knowledge enter the planned test, and which the table of every source and learner."""

from typing import Any

from nouncoref.language.codes import language_in
from nouncoref.report.corpora import labels_of
from nouncoref.study.gold import GoldCorpus

Entry = dict[str, Any]
RESIZABLE = ("books", "brown", "vectors")
_SEEN = "the resolver was developed on two thirds of this corpus"


def sources_for(use: str, sources: dict[str, Entry]) -> list[str]:
    """For `table`, `answer` or `sizes`. By default a planned source has all that it can, and another the first."""

    def uses(entry: Entry) -> list[str]:
        planned = ["answer", "sizes"] if entry["kind"] in RESIZABLE else ["answer"]
        return entry.get("use", ["table", *(planned if entry["planned"] else [])])

    return [name for name, entry in sources.items() if use in uses(entry)]


def corpus_cells(name: str, entries: dict[str, Entry], corpus: GoldCorpus) -> Entry:
    """Of answer.tsv. A corpus has a role only in a study where some are `confirmatory`."""
    entry, has_roles = entries[name], any(other.get("confirmatory") for other in entries.values())
    return {
        "corpus": name,
        "language": language_in(entry),
        "labels": labels_of(entry),
        "role": ("confirmatory" if entry.get("confirmatory") else "suggestive") if has_roles else None,
        "caveat": _SEEN if corpus.set_aside else None,
    }
