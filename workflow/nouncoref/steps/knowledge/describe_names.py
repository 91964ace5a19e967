from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from nouncoref.clusters.contexts.descriptions import Description, descriptions
from nouncoref.corpus.annotation import add_missing_layers, missing_layers
from nouncoref.corpus.background_files import CONLLU, is_plain_text
from nouncoref.corpus.document import Document, Sentence
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.readers import alpino, conllu
from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.files import read_lines
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings
from nouncoref.tsv import write_tsv

_BATCH = 1_000  # sentences


def main(files: list[Path], encoding: str, lines: bool, model: str, out: Output, warnings: Output) -> None:
    """Count which nouns describe which names. With `lines`, plain text has a sentence a line."""
    skipped, parser = Skipped(), cache(lambda: Parser(model))

    def sentences(file: Path) -> Iterator[Sentence]:
        if is_plain_text(file):
            each_line = (line for _, line in read_lines(file, encoding, skipped) if line.strip())
            yield from parser().parse_text(each_line if lines else read_paragraphs(file, encoding, skipped))
            return
        parsed = (conllu if file.name.lower().endswith(CONLLU) else alpino).read_sentences(file, encoding, skipped)
        telling = (sentence for sentence in parsed if any(descriptions(sentence.tokens)))
        while batch := list(islice(telling, _BATCH)):
            if missing_layers(document := Document("", batch)):  # a treebank seldom has the types of its names
                add_missing_layers(document, parser())
            yield from batch

    counts = Counter(found for file in files for sentence in sentences(file) for found in descriptions(sentence.tokens))
    write_tsv(out, (d._asdict() | {"count": n} for d, n in counts.most_common()), [*Description._fields, "count"])
    write_warnings(warnings, skipped)
