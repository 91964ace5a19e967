from pathlib import Path

import click
from tqdm import tqdm

from nouncoref.cli._corpus import (
    PATH,
    encoding_option,
    format_option,
    links_option,
    parser_option,
    read_some,
    spelling_option,
    warn,
)
from nouncoref.cli._output import OutputFolder, check_output, open_output
from nouncoref.corpus.annotation import add_missing_layers, standardise
from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import Source, corpus_files
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.corpus.writers.brat import CONFIGURATION_FILE, brat_files, configuration
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.files import atomic_files, read_text

_SUFFIXES = {".conllu": "corefud", ".conll": "conll2012"}


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="A .conllu file for CorefUD, a .conll file for CoNLL-2012, or a folder for brat. By default, standard output.",
)
@click.option(
    "--to",
    type=click.Choice([*_SUFFIXES.values(), "brat"], case_sensitive=False),
    help="The format to write, whatever the file's name. On standard output the default is corefud.",
)
@click.option("--parse", is_flag=True, help="Add the layers that the corpus lacks, so that its mentions get heads.")
@parser_option
@spelling_option
@format_option()
@encoding_option
@links_option
def command(
    paths: tuple[Path, ...],
    output: Path | None,
    to: str | None,
    parse: bool,
    parser: str,
    spelling: Path | None,
    format: str,
    encoding: str,
    links: list[str],
) -> None:
    """Write a coreference corpus as one CorefUD or CoNLL-2012 file, or as a folder for brat, in UTF-8."""
    to = to or (_SUFFIXES.get(output.suffix.lower()) if output else "corefud")
    if not to:
        raise click.UsageError("end the output's name in .conllu or .conll, or give --to")
    if to == "brat" and (not output or output.is_file()):
        raise click.UsageError("--to brat writes a folder; name it with -o")
    if to != "brat" and output and output.is_dir():
        raise click.UsageError(f"{output} is a folder, and --to {to} writes one file")
    if (parse and to == "brat") or (spelling and not parse):
        raise click.UsageError("--spelling needs --parse, and brat's files cannot hold a parse")
    skipped = Skipped()
    sources = read_some(paths, format, encoding, links, skipped)
    documents = [source.document for source in sources]
    if output and to == "brat":
        _write_brat(sources, output, encoding, skipped)
    else:
        check_output(output, [*(source.path for source in sources), *_annotation_files(paths)])
        with open_output(output) as file:
            if parse:
                _add_parse(documents, parser, read_spelling(spelling, "auto", skipped) if spelling else {})
            if to == "corefud":
                write_corefud(documents, file)
            else:
                write_conll2012(documents, file, skipped)
    warn(skipped)
    if to == "corefud" and (headless := sum(map(_mentions_without_head, documents))):
        click.echo(
            f"Warning: {headless:,} mention(s) have no head, since the corpus has no parse. The official CorefUD "
            "scorer matches by head, and would take their first word. Add --parse to give them heads.",
            err=True,
        )


def _annotation_files(paths: tuple[Path, ...]) -> list[Path]:
    return [file for file in corpus_files(paths) if file.suffix.lower() == ".ann"]


def _add_parse(documents: list[Document], model: str, spelling: dict[str, str]) -> None:
    parser = Parser(model, spelling)
    for document in tqdm(documents, "parsing", unit=" documents", leave=False, disable=None):
        standardise(document, spelling)
        add_missing_layers(document, parser)


def _mentions_without_head(document: Document) -> int:
    parsed = [token.head > 0 for token in document.tokens()]
    return sum(m.head is None and m.end - m.start > 1 and not any(parsed[m.start : m.end]) for m in document.mentions)


def _write_brat(sources: list[Source], folder: Path, encoding: str, skipped: Skipped) -> None:
    """Into a folder without documents, since those may hold someone's corrections."""
    present = corpus_files(folder) if folder.exists() else []
    if any(file.parent == folder and file.suffix.lower() in (".ann", ".txt") for file in present):
        raise InputError("the folder already holds .txt or .ann files, which might be lost; name a new one", folder)
    with atomic_files(folder) as scratch:
        texts, annotations = OutputFolder(scratch, "txt", ()), OutputFolder(scratch, "ann", ())
        for source in sources:
            original = read_text(source.path, encoding, Skipped()) if source.format == "brat" else None
            for files, content in zip(
                (texts, annotations), brat_files(source.document, original, skipped), strict=True
            ):
                with files.open(source.document.name) as file:
                    file.write(content)
        if not (folder / CONFIGURATION_FILE).exists():
            (scratch / CONFIGURATION_FILE).write_text(configuration(source.document for source in sources), "utf-8")
