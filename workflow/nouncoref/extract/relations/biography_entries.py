"""A biography as an entry of the relation finder."""

from nouncoref.extract.biographies import Biography
from nouncoref.extract.relations.entries import RELATION, Entry, Tag


def biography_entry(biography: Biography) -> Entry:
    """A fact marks the sentence in which its object starts. Its subject, which gives the answer away, is not read."""
    starts = ((fact.relation, biography.offsets[fact.object.start]) for fact in biography.facts)
    tags = [Tag(RELATION, relation, start, start + 1) for relation, start in starts]
    return Entry(biography.name, biography.text, tags, biography.person)
