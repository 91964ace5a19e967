"""The sources of knowledge in plain words."""

from nouncoref.report.rows import Row

_KINDS = {
    "books": "the study's own clusters",
    "clusters": "a cluster file",
    "brown": "Brown clusters",
    "vectors": "word vectors",
    "wordnet": "a wordnet",
    "is_a": "descriptions of names",
    "document": "descriptions in the text",
    "chains": "links in other texts",
}


def source_name(row: Row) -> str:
    """What the source is, and its name in the tables where the words do not hold that."""
    words = _KINDS.get(row["kind"]) or str(row["source"])
    return words if row["source"] in ("", *words.split()) else f"{words} ({row['source']})"
