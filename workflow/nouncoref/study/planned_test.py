"""Which corpora and sources of knowledge enter the planned test, and which the table of every source and learner."""

from typing import Any

from nouncoref.report.corpora import labels_of
from nouncoref.study.gold import GoldCorpus

Entry = dict[str, Any]
_SEEN = "the resolver was developed on two thirds of this corpus"


def tested_sources(sources: dict[str, Entry]) -> list[str]:
    """By default the `planned` ones."""
    return [name for name, entry in sources.items() if entry.get("answer", entry["planned"])]


def varied_sources(sources: dict[str, Entry]) -> list[str]:
    """Those of the planned test whose clusters can have other sizes, unless that test is the `only` use of them."""
    names = (name for name in tested_sources(sources) if sources[name].get("answer") != "only")
    return [name for name in names if sources[name]["kind"] in ("books", "brown", "vectors")]


def crossed_sources(sources: dict[str, Entry]) -> list[str]:
    """Those of knowledge.tsv, with `none`."""
    names = [name for name, entry in sources.items() if entry.get("answer") != "only"]
    return names if len(names) > 1 else []


def corpus_cells(name: str, entries: dict[str, Entry], corpus: GoldCorpus) -> Entry:
    """Of answer.tsv. A corpus has a role only in a study where some are `confirmatory`."""
    entry, has_roles = entries[name], any(other.get("confirmatory") for other in entries.values())
    return {
        "corpus": name,
        "language": entry.get("language", "nl"),
        "labels": labels_of(entry),
        "role": ("confirmatory" if entry.get("confirmatory") else "suggestive") if has_roles else None,
        "caveat": _SEEN if corpus.set_aside else None,
    }
