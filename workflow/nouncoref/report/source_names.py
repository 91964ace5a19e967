"""The sources of knowledge, and the resolvers, in plain words."""

import re

from nouncoref.report.rows import Row

_KINDS = {  # a name, and what it is
    "books": ("the study's own clusters", "the study's own clusters, at the main size"),
    "clusters": ("a cluster file", "clusters that were made elsewhere"),
    "brown": ("Brown clusters", "Brown clusters, a ready-made tree of words that are used alike"),
    "vectors": ("word vectors", "word vectors, which lie close for words that are used alike, and clusters of those"),
    "wordnet": ("a wordnet", "a dictionary of synonyms and of more general nouns"),
    "is_a": ("descriptions of names", "the nouns that describe a name in other text, as in “the poet Ovid”"),
    "document": ("descriptions in the text", "the nouns that describe a name in the pair's own document"),
    "chains": ("links in other texts", "the nouns that corefer in the training documents"),
    "oracle": ("oracle", "the nouns that corefer in any document, even a tested one: a ceiling, and no result"),
}
_ORIGINS = {
    "gutenberg": "old Dutch books of Project Gutenberg",
    "ud": "the news and Wikipedia text of UD Dutch",
    "sonar-clusters": "the subjects and objects in SoNaR, a corpus of modern Dutch",
    "sonar-all-dependencies": "all grammatical relations in the Dutch corpus SoNaR",
    "sonar-neighbouring-words": "neighbouring words in the Dutch corpus SoNaR",
}
_MODELS = {"all": "All", "ppc": "PPC", "entity": "entity model", "neural": "neural model"}
_SYSTEM = re.compile("(all|ppc|ranker|entity|neural)(?:_(closest_first|best_first|merge_all))?(?:_(clusters|brown))?")


def source_name(row: Row) -> str:
    """What the source is, and its name in the tables where the words do not hold that."""
    words = _KINDS[row["kind"]][0] if row["kind"] in _KINDS else str(row["source"])
    return words if row["source"] in ("", *words.split()) else f"{words} ({row['source']})"


def origin(entry: Row) -> str:
    """What an entry of the settings is read from, if anything."""
    place: str | list[str] = entry.get("source") or entry.get("path") or entry.get("bundled") or ""
    return ", ".join(place) if isinstance(place, list) else _ORIGINS.get(place, place)


def source_description(entry: Row) -> str:
    """Of an entry of `knowledge.sources`."""
    kind = entry.get("kind", entry["name"])
    place = origin(entry) or "the parser for each corpus's language" * (kind == "vectors")
    return (_KINDS[kind][1] if kind in _KINDS else "a plugin's source") + f", from {place}" * bool(place)


def system_name(code: str) -> str:
    """Any other name, such as that of a user's own system, stays as it is."""
    if not (found := _SYSTEM.fullmatch(code)):
        return code
    model, chains, clusters = found.groups("")
    added = {"": "", "clusters": " + clusters", "brown": " + Brown clusters"}[clusters]
    return _MODELS.get(model, model) + f", {chains.replace('_', ' ')}" * bool(chains) + added
