"""The parse that the resolvers read: from tokens and sentences alone."""

from dataclasses import replace

from nouncoref.corpus.document import Document
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.parser_model import DEFAULT_MODEL

# Case forms and clitics, which the parser takes for names or foreign words.
_STANDARD_FORMS = {
    "de": "den",
    "het": "'t ’t",
    "een": "'n ’n eene eenen enen",
    "die": "dien",
    "deze": "dezen",
    "dezelfde": "denzelfden",
    "welke": "welken",
    "geen": "geene geenen",
    "mijn": "m'n m’n mijne mijnen",
    "zijn": "z'n z’n zijne zijnen",
    "haar": "d'r d’r hare heur heure",
    "hun": "hunne hunnen",
    "uw": "uwe uwen",
    "onze": "onzen",
    "ik": "'k ’k",
    "hij": "ie -ie",
    "hem": "'m ’m",
    "u": "gij ge",
}


def resolver_parser(model: str = DEFAULT_MODEL, spelling: dict[str, str] | None = None) -> Parser:
    standard = {form: word for word, forms in _STANDARD_FORMS.items() for form in forms.split()}
    standard["Den"] = "Den"  # Den Haag
    return Parser(model, (spelling or {}) | standard)


def reparsed(document: Document, parser: Parser) -> Document:
    """The document with the parser's layers in place of its own. Its mentions lose their annotated heads."""
    sentences = list(parser.parse_sentences(document.sentences))
    for new, old in zip(sentences, document.sentences, strict=True):
        new.starts_paragraph = old.starts_paragraph
    mentions = [replace(mention, head=None) for mention in document.mentions]
    return Document(document.name, sentences, mentions, group=document.group)
