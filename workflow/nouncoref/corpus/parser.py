"""A spaCy pipeline, run on normalised text in modern spelling while the original tokens are kept."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from nouncoref.corpus.capitals import UNKNOWN, ordinary_case
from nouncoref.corpus.characters import plain
from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Sentence, Token
from nouncoref.corpus.normalise import Normalised
from nouncoref.corpus.parser_labels import mapping_for
from nouncoref.corpus.parser_model import DEFAULT_MODEL, locate_model
from nouncoref.corpus.readers.text import Paragraph
from nouncoref.corpus.spelling import modernise
from nouncoref.dutch.orthography import CLITIC
from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, language_name

BATCH_TOKENS = 3_000  # bounds memory; larger batches are no faster
_QUOTES = frozenset({'"', "'", "''", ",,"})


class _Run(NamedTuple):
    """Tokens that are parsed together, and what the parser sees of each."""

    tokens: list[Token]
    words: list[str]
    spaces: list[bool]
    starts: list[bool | None]  # whether it starts a sentence; None leaves that to the parser


class Parser:
    def __init__(
        self,
        model: str = DEFAULT_MODEL,
        spelling: dict[str, str] | None = None,
        ner: bool = True,
        language: str = DUTCH_CODE,
    ) -> None:
        folder = locate_model(model)
        import spacy  # an optional dependency

        self.nlp = spacy.load(folder, exclude=[] if ner else ["ner"])
        self.spelling = spelling or {}
        self.ner = ner
        if self.nlp.lang not in (language, "xx"):  # spaCy's code for several
            raise InputError(
                f"The parser {model} is for {language_name(str(self.nlp.lang))}, and this needs one for "
                f"{language_name(language)}. docs/languages.md says what works in which language."
            )
        self._to_ud = mapping_for(self.nlp.pipe_labels.get("parser", ()))

    def check_labels(self) -> None:
        """Before its dependencies are used."""
        if not self._to_ud:
            raise InputError(
                f"The parser {self.nlp.lang}_{self.nlp.meta['name']} does not give the labels of Universal "
                "Dependencies. Parse the text with another tool, such as UDPipe or Stanza, and give its CoNLL-U."
            )

    def parse_text(self, paragraphs: Iterable[str]) -> Iterator[Sentence]:
        """Normalise, tokenise, split into sentences and parse. Tokens of a `Paragraph` get their place in its file."""
        self.check_labels()
        for run, doc in self._pipe(run for paragraph in paragraphs for run in self._tokenised(paragraph)):
            for span in doc.sents:
                tokens = self._annotated(run.tokens[span.start : span.end], span)
                yield Sentence(tokens, starts_paragraph=span.start == 0)

    def parse_sentences(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """A parsed copy of each sentence with exactly its tokens; none of its annotation is used or kept."""
        for run, doc in self._pipe(self._one_sentence(sentence.tokens) for sentence in sentences):
            yield Sentence(self._annotated(run.tokens, doc[:]))

    @cached_property
    def _ranks(self) -> dict[int, int]:
        """A spaCy model lists the words of its vectors by frequency."""
        return {key: rank for rank, key in enumerate(self.nlp.vocab.vectors.key2row, 1)}

    def _rank(self, word: str) -> float:
        return self._ranks.get(self.nlp.vocab.strings[word], UNKNOWN)

    def _one_sentence(self, tokens: list[Token]) -> _Run:
        words = [plain(token.form) for token in tokens]
        recased = ordinary_case(" ".join(words), self._rank)
        starts = accumulate((len(word) + 1 for word in words), initial=0)
        words = [recased[start : start + len(word)] for start, word in zip(starts, words, strict=False)]
        return _Run(tokens, words, [token.space_after for token in tokens], [n == 0 for n in range(len(tokens))])

    def _tokenised(self, paragraph: str) -> Iterator[_Run]:
        source = paragraph if isinstance(paragraph, Paragraph) else Paragraph(paragraph)
        normal = Normalised(source.written, self._rank, source.gutenberg)
        spans = self._token_spans(normal.text)
        for n in range(0, len(spans), MAX_SENTENCE_TOKENS):
            part = spans[n : n + MAX_SENTENCE_TOKENS]
            tokens = normal.tokens(part, source.start)
            words = [normal.text[start:end] for start, end in part]
            spaces = [*(end < start for (_, end), (start, _) in pairwise(part)), False]
            yield _Run(tokens, words, spaces, _sentence_starts(words, spaces))

    def _token_spans(self, text: str) -> list[tuple[int, int]]:
        clitics = {match.end() for match in CLITIC.finditer(text)}
        spans: list[tuple[int, int]] = []
        for token in self.nlp.make_doc(text):
            if text[start := token.idx] != " ":
                spans.append((spans.pop()[0] if start in clitics else start, start + len(token)))
        return spans

    def _pipe(self, runs: Iterable[_Run]) -> Iterator[tuple[_Run, Any]]:
        from spacy.tokens import Doc

        for batch in _batches(runs):
            docs = [
                Doc(
                    self.nlp.vocab,
                    words=[modernise(word, self.spelling) for word in run.words],
                    spaces=run.spaces,
                    sent_starts=[*run.starts],
                )
                for run in batch
            ]
            yield from zip(batch, self.nlp.pipe(docs, batch_size=len(docs)), strict=True)

    def _annotated(self, originals: list[Token], span: Any) -> list[Token]:
        tokens = [
            Token(
                form=original.form,
                lemma=t.lemma_,
                upos=t.pos_,
                xpos=t.tag_,
                feats=str(t.morph),
                head=0 if t.head.i == t.i else t.head.i - span.start + 1,
                deprel="root" if t.head.i == t.i else t.dep_,
                ne="" if not self.ner else f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type_ else "O",
                norm="" if t.text == original.form else t.text,
                space_after=original.space_after,
                empty=original.empty,
                char_start=original.char_start,
                char_end=original.char_end,
            )
            for original, t in zip(originals, span, strict=True)
        ]
        if self._to_ud:
            self._to_ud(tokens)
        return tokens


def _sentence_starts(words: list[str], spaces: list[bool]) -> list[bool | None]:
    """A quotation mark belongs to the words that it touches, which the parser does not know."""
    starts: list[bool | None] = [None] * len(words)
    for n in range(1, len(words)):
        if words[n] not in _QUOTES or spaces[n - 1]:
            if words[n - 1] in _QUOTES and not spaces[n - 1] and (n == 1 or spaces[n - 2]):
                starts[n] = False
        elif spaces[n] or n + 1 == len(words):
            starts[n] = False
            following = next((word for word in words[n + 1 : n + 3] if word not in _QUOTES), "")
            if words[n - 1] in (".", "!", "?") and following[:1].isupper():
                starts[n + 1] = True
    return starts


def _batches(runs: Iterable[_Run]) -> Iterator[list[_Run]]:
    batch: list[_Run] = []
    size = 0
    for run in runs:
        batch.append(run)
        size += len(run.tokens)
        if size >= BATCH_TOKENS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
