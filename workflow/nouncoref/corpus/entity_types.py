"""The three types of name that corpora and parsers agree on, under the labels of spaCy's models."""

_TYPES = dict.fromkeys(("PER", "PERSON", "PRS", "PERSNAME", "PS"), "person")
_TYPES |= dict.fromkeys(("ORG", "ORGANIZATION", "ORGNAME", "OG"), "organisation")
_TYPES |= dict.fromkeys(
    ("LOC", "GPE", "FAC", "GPE_LOC", "GPE_ORG", "FACILITY", "PLACENAME", "GEOGNAME", "LC"), "location"
)


def entity_type(tag: str) -> str:
    """Of a tag such as B-PER; nothing for any other type."""
    return _TYPES.get(tag.rpartition("-")[2].upper(), "")
