"""The three types of name that corpora and parsers agree on."""

_TYPES = {"PER": "person", "PERSON": "person", "ORG": "organisation"}
_TYPES |= {"LOC": "location", "GPE": "location", "FAC": "location"}


def entity_type(tag: str) -> str:
    """Of a tag such as B-PER; nothing for any other type."""
    return _TYPES.get(tag.rpartition("-")[2].upper(), "")
