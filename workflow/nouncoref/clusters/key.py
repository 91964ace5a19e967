"""The cluster key: the one name of a noun in background text and gold corpus alike."""

from nouncoref.corpus.document import Token


def cluster_key(tokens: list[Token], index: int) -> str:
    """The key of the noun at `index` (from 0) in one sentence."""
    token = tokens[index]
    if token.upos != "PROPN":
        return "_".join((token.lemma.replace("_", "") or token.word).lower().split()) or "_"
    first = token.head - 1 if token.deprel.startswith("flat") and token.head > 0 else index
    parts = [t for n, t in enumerate(tokens) if n == first or (t.head == first + 1 and t.deprel.startswith("flat"))]
    return "_".join(" ".join(t.word for t in parts).split()) or "_"


def is_name(key: str) -> bool:
    return key != key.lower()
