"""The parse that the resolvers read: from tokens and sentences alone."""

from dataclasses import replace

from nouncoref.corpus.document import Document
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.dutch.old_forms import STANDARD_FORMS


def resolver_parser(model: str = DEFAULT_MODEL, spelling: dict[str, str] | None = None) -> Parser:
    standard = {form: word for word, forms in STANDARD_FORMS.items() for form in forms.split()}
    standard["Den"] = "Den"  # Den Haag
    return Parser(model, (spelling or {}) | standard)


def reparsed(document: Document, parser: Parser) -> Document:
    """The document with the parser's layers in place of its own. Its mentions lose their annotated heads."""
    sentences = list(parser.parse_sentences(document.sentences))
    for new, old in zip(sentences, document.sentences, strict=True):
        new.starts_paragraph, new.id = old.starts_paragraph, old.id
    mentions = [replace(mention, head=None) for mention in document.mentions]
    return Document(document.name, sentences, mentions, group=document.group)
