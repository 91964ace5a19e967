from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

from nouncoref.cli._corpus import encoding_option, format_option, parser_option, spelling_option
from nouncoref.cli._inputs import Inputs, Text, open_inputs
from nouncoref.cli._output import OutputFolder, check_output, open_output
from nouncoref.corpus.document import Document
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.errors import InputError
from nouncoref.resolve.shipped_models import MODELS, find_model

if TYPE_CHECKING:
    from nouncoref.resolve.resolver import Resolver

Writer = Callable[[Iterable[Document], TextIO], None]

_SUFFIXES = ("conllu", "conll", "json", "tsv", "html", "txt")
_ALIASES = {"corefud": "conllu", "conll2012": "conll"}  # as `convert` calls them


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True))
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    help="A .conllu (CorefUD), .conll (CoNLL-2012), .json, .tsv, .html or .txt file; or a folder, which gets a file "
    "per document. By default, standard output.",
)
@click.option(
    "--to",
    type=click.Choice([*_SUFFIXES, *_ALIASES], case_sensitive=False),
    help="The format to write. By default that of the file's name, conllu in a folder and txt on standard output.",
)
@click.option(
    "--model",
    metavar="NAME_OR_DIR",
    default="default",
    help=f"One of {', '.join(MODELS)}; or a folder from `nouncoref train` or results/NAME/models/.",
)
@click.option("--gold-mentions", is_flag=True, help="Keep a corpus's mentions, and only link them.")
@parser_option
@spelling_option
@format_option("text")
@encoding_option
def command(
    paths: tuple[str, ...],
    output: str | None,
    to: str | None,
    model: str,
    gold_mentions: bool,
    parser: str,
    spelling: Path | None,
    format: str,
    encoding: str,
) -> None:
    """Find the coreference chains in Dutch text or a tokenised corpus.

    A text file is one document, and - is standard input. Of a corpus, only the tokens and sentences are used. A file
    that cannot be read is reported and the others are resolved; the exit status is then 1.
    """
    from nouncoref.resolve.resolver import Resolver  # --help need not wait for LightGBM

    target = None if output in (None, "-") else Path(str(output))
    to_folder = bool(output and target and _is_folder(output))
    suffix = _suffix(to or ("conllu" if to_folder else target.suffix[1:].lower() if target else "txt"))
    also_read = [*find_model(model).iterdir(), *filter(None, [spelling])]
    with open_inputs(paths, format, encoding) as inputs:
        read = [file for file in (*inputs.files, *also_read) if file.exists()]
        check_output(target, read)
        if inputs.failures and not len(inputs):
            return
        write = _writer(suffix, inputs.skipped)
        resolver = Resolver(model, parser, read_spelling(spelling, "auto", inputs.skipped) if spelling else None)
        documents = _resolved(inputs, resolver, gold_mentions)
        if target and to_folder:
            _write_each(documents, write, OutputFolder(target, suffix, read), inputs)
        else:
            _write_together(documents, write, target, inputs)


def _is_folder(output: str) -> bool:
    """A new name is a folder's if it has no suffix or ends in a slash."""
    path = Path(output)
    return path.is_dir() or output.endswith("/") or not (path.suffix or path.exists())


def _suffix(format: str) -> str:
    if (suffix := _ALIASES.get(format, format)) not in _SUFFIXES:
        raise click.UsageError(f"end the output's name in one of .{', .'.join(_SUFFIXES)}, or give --to")
    return suffix


def _writer(suffix: str, skipped: Skipped) -> Writer:
    from nouncoref.resolve.readable import write_html, write_json, write_plain, write_table

    writers: dict[str, Writer] = {
        "conllu": write_corefud,
        "conll": partial(write_conll2012, skipped=skipped),
        "json": write_json,
        "tsv": write_table,
        "html": write_html,
        "txt": write_plain,
    }
    return writers[suffix]


def _resolved(inputs: Inputs, resolver: "Resolver", gold_mentions: bool) -> Iterator[Document]:
    for item in inputs:
        with inputs.reporting():
            if not isinstance(item, Text):
                if gold_mentions and not item.mentions:
                    inputs.skipped.add("document without mentions to link", item.name)
                yield resolver.resolve_document(item, gold_mentions)
            elif gold_mentions:
                raise InputError("--gold-mentions needs a corpus with mentions, and this is plain text", item.path)
            else:
                if not item.paragraphs and len(inputs) > 1:
                    inputs.skipped.add("file without text", item.path)
                yield resolver.resolve_paragraphs(item.paragraphs, item.name)


def _write_each(documents: Iterator[Document], write: Writer, folder: OutputFolder, inputs: Inputs) -> None:
    for document in documents:
        with inputs.reporting(), folder.open(document.name) as file:
            write([document] if document.sentences else [], file)


def _write_together(documents: Iterator[Document], write: Writer, target: Path | None, inputs: Inputs) -> None:
    """If there are only faults, an earlier output stays."""
    documents = (document for document in documents if document.sentences)
    first = list(islice(documents, 1))
    if first or not inputs.failures:
        with open_output(target) as file:
            write(chain(first, documents), file)
