"""Completing a gold corpus: it keeps its tokens, sentences and layers, and the parser adds the rest."""

from nouncoref.corpus.cgn import add_ud_tags, use_ud_relations
from nouncoref.corpus.document import Document
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.spelling import modernise

LAYERS = {  # the token fields of each layer; the first shows whether the layer is there
    "tags": ("upos", "xpos", "feats"),
    "lemmas": ("lemma",),
    "dependencies": ("deprel", "head"),
    "named entities": ("ne",),
}


def standardise(document: Document, spelling: dict[str, str]) -> None:
    """Add modern spelling, and UD names for a Dutch corpus's own tags and relations."""
    for sentence in document.sentences:
        for token in sentence.tokens:
            add_ud_tags(token)
            if not token.norm and (modern := modernise(token.form, spelling)) != token.form:
                token.norm = modern
        use_ud_relations(sentence)


def missing_layers(document: Document) -> list[str]:
    """The layers that no token of a standardised document has."""
    tokens = document.tokens()
    return [name for name, fields in LAYERS.items() if tokens and not any(getattr(t, fields[0]) for t in tokens)]


def add_missing_layers(document: Document, parser: Parser) -> None:
    fields = [field for layer in missing_layers(document) for field in LAYERS[layer]]
    if not fields:
        return
    if "deprel" in fields:
        parser.check_labels()
    for own, parsed in zip(document.sentences, parser.parse_sentences(document.sentences), strict=True):
        for token, guess in zip(own.tokens, parsed.tokens, strict=True):
            for field in fields:
                setattr(token, field, getattr(guess, field))
