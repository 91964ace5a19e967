"""Which labellings there are, and which public files hold their texts. docs/labelled.md is their data card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.labelled.bracketed import read_bracketed
from nouncoref.corpus.labelled.passages import PassageReader, corpus_sentences, numbered_lines, treebank_sentences
from nouncoref.corpus.labelled.standoff import Header, passage_lines, read_header, read_standoff


@dataclass(frozen=True)
class Labelling:
    """Without `passages`, the label files hold the text too."""

    folder: str  # under resources/
    texts: str = ""  # a pattern for the `path` of its rows in resources/sources.tsv
    passages: PassageReader | None = None

    def files(self, resources: Path) -> list[Path]:
        return sorted((resources / self.folder).glob("[!.]*.txt"))

    def select_texts(self, paths: Iterable[str]) -> list[str]:
        return [path for path in paths if self.texts and Path(path).match(self.texts)]

    def headers(self, resources: Path) -> dict[str, Header]:
        """By document. They need no download."""
        if self.passages:
            return {file.stem: read_header(file) for file in self.files(resources)}
        return {document.name: Header(document.group, False) for document in self.documents(resources, [])}

    def text_marks(self, resources: Path) -> list[str]:
        """What changes with the text, tokens or sentences, and not with the mentions."""
        if self.passages:
            return [line for file in self.files(resources) for line in passage_lines(file)]
        sentences = (sentence for document in self.documents(resources, []) for sentence in document.sentences)
        return [" ".join(token.form for token in sentence.tokens) for sentence in sentences]

    def documents(self, resources: Path, texts: Sequence[Path]) -> list[Document]:
        if not self.passages:
            return [document for file in self.files(resources) for document in read_bracketed(file)]
        passages = self.passages(texts)
        return [read_standoff(file, passages) for file in self.files(resources)]


_NTREX = "modern/newstest2019-*"
CORPORA = {
    "ntrex": Labelling("labels/ntrex", _NTREX, numbered_lines),
    "wikipedia": Labelling("labels/wikipedia", "ud/nl_lassysmall-*", treebank_sentences),
    "everyday": Labelling("labels/everyday"),
}
# Parts of a corpus, labelled without sight of its labels.
SECOND_LABELLINGS = {
    "openboek": Labelling("labels/agreement/openboek", "openboek/*", corpus_sentences),
    "ntrex": Labelling("labels/agreement/ntrex", _NTREX, numbered_lines),
}
