"""The parse that the resolvers read: from tokens and sentences alone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee
from typing import Any

from nouncoref.corpus.capitals import UNKNOWN
from nouncoref.corpus.document import Document, Sentence, Token
from nouncoref.corpus.parser import Parser, _Run
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.corpus.tags import BLOCK_TAG, TAG, is_tag, with_tags
from nouncoref.dutch.first_names import first_name_gender
from nouncoref.dutch.old_forms import STANDARD_FORMS
from nouncoref.dutch.orthography import ABBREVIATIONS, ONE_LETTER_WORDS
from nouncoref.resolve.sentence_ends import sentence_starts

_AS_PARENTHESES = {"[": "(", "]": ")"}  # the parser takes a square bracket for a word
_OPENING_DASH = r"(?:^|(?<=[.!?:] ))--?(?=[A-ZÀ-Þ'])"  # -Nee, zei Els.
_LEANING = r"(?<=[a-z])-ie\b"  # dat-ie
_APART = re.compile(rf"{TAG.pattern}|[][]|{_OPENING_DASH}|{_LEANING}")
_NEW_SENTENCE = re.compile(r"""["')]*+(?: *+$| ++(?:'[stkn][ -]|[,"'(]*+)[A-ZÀ-Þ])""")
_SHORT_NAME = re.compile("[A-Z]{2,}|[AEIOU][a-z]")  # NS, Ed
_COMMON = 20_000  # a rank


class _SentenceKeeper(Parser):
    """A misplaced end of a sentence does a resolver more harm than it does to counts of contexts."""

    def __init__(self, model: str, spelling: dict[str, str]) -> None:
        super().__init__(model, spelling)
        from thinc.api import Model, NumpyOps

        ops = NumpyOps(use_blis=False)  # NumPy's own matrix product is the quicker
        networks = (getattr(component, "model", None) for _, component in self.nlp.pipeline)
        for layer in (layer for network in networks if isinstance(network, Model) for layer in network.walk()):
            layer.ops = ops

    def parse_text(self, paragraphs: Iterable[str]) -> Iterator[Sentence]:
        runs, again = tee(run for paragraph in paragraphs for run in self._tokenised(paragraph))
        for run, (seen, doc) in zip(runs, self._pipe(map(self._as_seen, again)), strict=True):
            parsed = [self._annotated(seen.tokens[span.start : span.end], span) for span in doc.sents]
            if len(seen.tokens) < len(run.tokens):
                parsed = list(with_tags(parsed, run.tokens, run.words))
            yield from (Sentence(tokens, starts_paragraph=n == 0) for n, tokens in enumerate(parsed))

    def _as_seen(self, run: _Run) -> _Run:
        """Without its tags, and with the starts of its sentences."""
        tokens: list[Token] = []
        words: list[str] = []
        spaces: list[bool] = []
        after_blocks = []
        for token, word, space in zip(run.tokens, run.words, run.spaces, strict=True):
            if not is_tag(word):
                tokens.append(token)
                words.append(word)
                spaces.append(space)
            elif words:
                spaces[-1] |= space or words[-1].isalnum()
                if BLOCK_TAG.match(word):
                    after_blocks.append(len(words))
        starts = sentence_starts(words, spaces, self._is_whole)
        for n in after_blocks:
            if n < len(starts):
                starts[n] = True
        return _Run(tokens, words, spaces, starts)

    def _token_spans(self, text: str) -> list[tuple[int, int]]:
        """The tokeniser takes `Tom.` and `hand.` for abbreviations, though they are far commoner without the stop."""
        spans = [match.span() for match in _APART.finditer(text)]
        text = _APART.sub(lambda match: " " * len(match[0]), text)
        for start, end in super()._token_spans(text):
            closes = text[end - 1] == "." and _NEW_SENTENCE.match(text, end)
            split = closes and self._is_whole(text[start : end - 1])
            spans += [(start, end - 1), (end - 1, end)] if split else [(start, end)]
        return sorted(spans)

    def _is_whole(self, word: str) -> bool:
        if word in ONE_LETTER_WORDS or _SHORT_NAME.fullmatch(word) or word.istitle() and first_name_gender(word):
            return True
        if len(word) < 2 or not word.isalpha() or word.lower() in ABBREVIATIONS:
            return False
        stopped = self._rank(word + ".")
        common = self._rank(word) < _COMMON
        return (common or len(word) > 2 and (word.istitle() or stopped != UNKNOWN)) and 4 * self._rank(word) < stopped

    def _annotated(self, originals: list[Token], span: Any) -> list[Token]:
        tokens = super()._annotated(originals, span)
        for token in tokens:
            if token.form in _AS_PARENTHESES:
                token.lemma, token.upos, token.xpos, token.feats, token.norm = token.form, "PUNCT", "LET", "", ""
        return tokens


def resolver_parser(model: str = DEFAULT_MODEL, spelling: dict[str, str] | None = None) -> Parser:
    standard = {form: word for word, forms in STANDARD_FORMS.items() for form in forms.split()}
    standard["Den"] = "Den"  # Den Haag
    return _SentenceKeeper(model, (spelling or {}) | standard | _AS_PARENTHESES)


def reparsed(document: Document, parser: Parser) -> Document:
    """The document with the parser's layers in place of its own. Its mentions lose their annotated heads."""
    sentences = list(parser.parse_sentences(document.sentences))
    for new, old in zip(sentences, document.sentences, strict=True):
        new.starts_paragraph, new.id = old.starts_paragraph, old.id
    mentions = [replace(mention, head=None) for mention in document.mentions]
    return Document(document.name, sentences, mentions, group=document.group)
