"""spaCy's Dutch pipeline, run on modernised spelling while the original tokens are kept."""

from collections.abc import Iterable, Iterator
from typing import Any

from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Sentence, Token
from nouncoref.corpus.parser_model import DEFAULT_MODEL, locate_model
from nouncoref.corpus.spelling import modernise

BATCH_TOKENS = 3_000  # bounds memory; larger batches are no faster


class Parser:
    def __init__(self, model: str = DEFAULT_MODEL, spelling: dict[str, str] | None = None, ner: bool = True) -> None:
        folder = locate_model(model)
        import spacy  # an optional dependency

        self.nlp = spacy.load(folder, exclude=[] if ner else ["ner"])
        self.spelling = spelling or {}
        self.ner = ner

    def parse_text(self, paragraphs: Iterable[str]) -> Iterator[Sentence]:
        """Tokenise, split into sentences and parse."""
        tokenised = ([Token(t.text, space_after=bool(t.whitespace_)) for t in self.nlp.make_doc(p)] for p in paragraphs)
        runs = (t[n : n + MAX_SENTENCE_TOKENS] for t in tokenised for n in range(0, len(t), MAX_SENTENCE_TOKENS))
        for tokens, doc in self._pipe(runs, one_sentence=False):
            tokens[-1].space_after = True
            for span in doc.sents:
                yield Sentence(self._annotated(tokens[span.start : span.end], span), starts_paragraph=span.start == 0)

    def parse_sentences(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """A parsed copy of each sentence with exactly its tokens; none of its annotation is used or kept."""
        for tokens, doc in self._pipe((sentence.tokens for sentence in sentences), one_sentence=True):
            yield Sentence(self._annotated(tokens, doc[:]))

    def _pipe(self, runs: Iterable[list[Token]], one_sentence: bool) -> Iterator[tuple[list[Token], Any]]:
        from spacy.tokens import Doc

        for batch in _batches(runs):
            docs = [
                Doc(
                    self.nlp.vocab,
                    words=[modernise(token.form, self.spelling) for token in tokens],
                    spaces=[token.space_after for token in tokens],
                    sent_starts=[n == 0 for n in range(len(tokens))] if one_sentence else None,
                )
                for tokens in batch
            ]
            yield from zip(batch, self.nlp.pipe(docs, batch_size=len(docs)), strict=True)

    def _annotated(self, originals: list[Token], span: Any) -> list[Token]:
        return [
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
            )
            for original, t in zip(originals, span, strict=True)
        ]


def _batches(runs: Iterable[list[Token]]) -> Iterator[list[list[Token]]]:
    batch: list[list[Token]] = []
    size = 0
    for run in runs:
        batch.append(run)
        size += len(run)
        if size >= BATCH_TOKENS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
