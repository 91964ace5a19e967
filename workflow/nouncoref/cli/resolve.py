from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TextIO

import click

from nouncoref.cli._corpus import PATH, encoding_option, format_option, warn
from nouncoref.cli._output import check_output, open_output, output_option
from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import corpus_files, detect_format, read_sources
from nouncoref.corpus.parser_model import DEFAULT_MODEL
from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=PATH)
@output_option(
    "A .conllu (CorefUD), .conll (CoNLL-2012), .json, .html or .txt file. By default, chains on the terminal."
)
@click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder from results/NAME/models/. By default, the model trained on OpenBoek.",
)
@click.option("--parser", default=DEFAULT_MODEL, show_default=True, help="A spaCy model's name or folder.")
@click.option(
    "--spelling",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Lines of `old new`, for text in old spelling.",
)
@format_option("text")
@encoding_option
def command(
    paths: tuple[Path, ...],
    output: Path | None,
    model: Path | None,
    parser: str,
    spelling: Path | None,
    format: str,
    encoding: str,
) -> None:
    """Find the coreference chains in Dutch text or a tokenised corpus.

    A text file is one document. Of a corpus, only the tokens and sentences are used.
    """
    from nouncoref.resolve.resolver import SHIPPED, Resolver  # --help need not wait for LightGBM

    skipped = Skipped()
    write = _writer(output, skipped)
    check_output(output, [*corpus_files(paths), *filter(None, [spelling])])
    texts, corpora = _sorted_out(paths, format, skipped)
    corpus = read_sources(corpora, format, encoding, ["ident"], skipped) if corpora else []
    paragraphs = [list(read_paragraphs(path, encoding, skipped)) for path in texts]  # a bad file stops the run at once
    resolver = Resolver(model or SHIPPED, parser, read_spelling(spelling, "auto", skipped) if spelling else None)
    stems = Counter(path.stem for path in texts)
    names = [path.stem if stems[path.stem] == 1 else str(path) for path in texts]
    documents = [*map(resolver.resolve_paragraphs, paragraphs, names)]
    documents += [resolver.resolve_document(source.document) for source in corpus]
    documents = [document for document in documents if document.sentences]
    with open_output(output) as file:
        write(documents, file)
    warn(skipped)


def _writer(output: Path | None, skipped: Skipped) -> Callable[[list[Document], TextIO], None]:
    from nouncoref.resolve.readable import write_html, write_json, write_plain

    if output is None:
        return write_plain
    writers: dict[str, Callable[[list[Document], TextIO], None]] = {
        ".conllu": write_corefud,
        ".conll": partial(write_conll2012, skipped=skipped),
        ".json": write_json,
        ".html": write_html,
        ".txt": write_plain,
    }
    if output.suffix.lower() not in writers:
        raise click.UsageError(f"end the output's name in one of {', '.join(writers)}")
    return writers[output.suffix.lower()]


def _sorted_out(paths: tuple[Path, ...], format: str, skipped: Skipped) -> tuple[list[Path], list[Path]]:
    """Text files, and corpus files and folders. A folder without any corpus file stands for its .txt files."""
    texts: list[Path] = []
    corpora: list[Path] = []
    for path in paths:
        files = corpus_files(path)
        if format != "text" and (format != "auto" or any(map(detect_format, files))):
            corpora.append(path)
        elif not path.is_dir():
            texts.append(path)
        else:
            texts += _text_files(path, files, skipped)
    return list(dict.fromkeys(texts)), corpora


def _text_files(folder: Path, files: list[Path], skipped: Skipped) -> list[Path]:
    texts = []
    for file in files:
        if file.name.lower().endswith((".txt", ".txt.gz")):
            texts.append(file)
        else:
            skipped.add("file that is not plain text (.txt), left out", file)
    if not texts:
        raise InputError("; ".join(["the folder holds no corpus and no .txt file", *skipped.lines()]), folder)
    return texts
