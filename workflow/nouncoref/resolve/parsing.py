"""The parse that the resolvers read: from tokens and sentences alone."""

from collections.abc import Iterator
from dataclasses import replace

from nouncoref.corpus.capitals import UNKNOWN
from nouncoref.corpus.document import Document
from nouncoref.corpus.parser import Parser, _Run
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.dutch.old_forms import STANDARD_FORMS


class _SentenceKeeper(Parser):
    """A misplaced end of a sentence does a resolver more harm than it does to counts of contexts."""

    def __init__(self, model: str, spelling: dict[str, str]) -> None:
        super().__init__(model, spelling)
        from thinc.api import Model, NumpyOps

        ops = NumpyOps(use_blis=False)  # NumPy's own matrix product is the quicker
        networks = (getattr(component, "model", None) for _, component in self.nlp.pipeline)
        for layer in (layer for network in networks if isinstance(network, Model) for layer in network.walk()):
            layer.ops = ops

    def _tokenised(self, paragraph: str) -> Iterator[_Run]:
        """Between two words, only a capital can start a sentence: `De iPhone 4 is duur` is one."""
        for run in super()._tokenised(paragraph):
            for n in range(1, len(run.words)):
                if run.words[n - 1][-1:].isalnum() and (run.words[n][:1].islower() or run.words[n][:1].isdigit()):
                    run.starts[n] = False
            yield run

    def _token_spans(self, text: str) -> list[tuple[int, int]]:
        """The tokeniser takes `Tom.` and `hand.` for abbreviations, though they are far commoner without the stop."""
        spans = []
        for start, end in super()._token_spans(text):
            following = text[end + 1 : end + 2]
            closes = text[end - 1] == "." and (not following or following.isupper())
            split = closes and self._is_whole(text[start : end - 1])
            spans += [(start, end - 1), (end - 1, end)] if split else [(start, end)]
        return spans

    def _is_whole(self, word: str) -> bool:
        stopped = self._rank(word + ".")
        return len(word) > 2 and (word.istitle() or stopped != UNKNOWN) and 4 * self._rank(word) < stopped


def resolver_parser(model: str = DEFAULT_MODEL, spelling: dict[str, str] | None = None) -> Parser:
    standard = {form: word for word, forms in STANDARD_FORMS.items() for form in forms.split()}
    standard["Den"] = "Den"  # Den Haag
    return _SentenceKeeper(model, (spelling or {}) | standard)


def reparsed(document: Document, parser: Parser) -> Document:
    """The document with the parser's layers in place of its own. Its mentions lose their annotated heads."""
    sentences = list(parser.parse_sentences(document.sentences))
    for new, old in zip(sentences, document.sentences, strict=True):
        new.starts_paragraph, new.id = old.starts_paragraph, old.id
    mentions = [replace(mention, head=None) for mention in document.mentions]
    return Document(document.name, sentences, mentions, group=document.group)
