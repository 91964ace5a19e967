from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from nouncoref.clusters.contexts.descriptions import Description, descriptions
from nouncoref.clusters.contexts.exclusion import LEFT_OUT, ScoredSentences
from nouncoref.clusters.contexts.extraction import check_parsed, read_parsed
from nouncoref.corpus.annotation import add_missing_layers, missing_layers
from nouncoref.corpus.background_files import is_plain_text
from nouncoref.corpus.document import Document, Sentence
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.readers.text import check_text, read_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.files import read_lines
from nouncoref.language.instances import language_of
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings
from nouncoref.tsv import write_tsv

Text = TypeVar("Text", str, Sentence)
_BATCH = 1_000  # sentences


def main(
    files: list[Path],
    encoding: str,
    lines: bool,
    model: str,
    out: Output,
    warnings: Output,
    scored: Path | None = None,
    language: str = "nl",
) -> None:
    """Count which nouns describe which names, outside `scored`. With `lines`, plain text has a sentence a line."""
    skipped, parser, excluded = Skipped(), cache(lambda: Parser(model, language=language)), ScoredSentences.load(scored)
    describe = partial(descriptions, language=language_of(language))

    def unscored(texts: Iterable[Text], file: Path) -> Iterator[Text]:
        for text in texts:
            if text in excluded:
                skipped.add(LEFT_OUT, file)
            else:
                yield text

    def sentences(file: Path) -> Iterator[Sentence]:
        if is_plain_text(file):
            check_text(file, encoding, language)
            each_line = (line for _, line in read_lines(file, encoding, skipped) if line.strip())
            texts = unscored(each_line, file) if lines else read_paragraphs(file, encoding, skipped)
            yield from unscored(parser().parse_text(texts), file)
            return
        check_parsed([file], encoding, language)
        parsed = read_parsed(file, encoding, skipped)
        telling = (sentence for sentence in unscored(parsed, file) if any(describe(sentence.tokens)))
        while batch := list(islice(telling, _BATCH)):
            document = Document("", batch)
            if model and missing_layers(document):  # a treebank seldom has the types of its names
                add_missing_layers(document, parser())
            yield from batch

    counts = Counter(found for file in files for sentence in sentences(file) for found in describe(sentence.tokens))
    write_tsv(out, (d._asdict() | {"count": n} for d, n in counts.most_common()), [*Description._fields, "count"])
    write_warnings(warnings, skipped)
