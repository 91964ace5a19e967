"""Completing a gold corpus: it keeps its tokens, sentences and layers, and the parser adds the rest."""

from collections.abc import Sequence
from pathlib import Path

from nouncoref.corpus.cgn import add_ud_tags, use_ud_relations
from nouncoref.corpus.document import Document
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.parser_labels import check_ud_labels
from nouncoref.corpus.spelling import modernise
from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, language_name
from nouncoref.language.recognition import check_language

LAYERS = {  # the token fields of each layer; the first shows whether the layer is there
    "tags": ("upos", "xpos", "feats"),
    "lemmas": ("lemma",),
    "dependencies": ("deprel", "head"),
    "named entities": ("ne",),
}


def prepare(documents: Sequence[Document], language: str, spelling: dict[str, str], parses: bool, path: Path) -> None:
    """Standardise the corpus at `path`, or refuse what a study cannot use. `parses` says that it has a parser."""
    check_language([" ".join(t.form for t in s.tokens) for d in documents for s in d.sentences], language, path)
    for document in documents:
        if language == DUTCH_CODE:
            standardise(document, spelling)
        if not parses and (lacking := [layer for layer in missing_layers(document) if layer != "named entities"]):
            raise InputError(
                f"the document {document.name} has no {' or '.join(lacking)}, and spaCy has no model for "
                f"{language_name(language)}; give a `parser`, or the corpus as CoNLL-U with its parse",
                path,
            )
    if language != DUTCH_CODE:
        check_ud_labels([token for document in documents for token in document.tokens()], path)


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
