from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nouncoref.cli._corpus import encoding_option, format_option, parser_option, spelling_option
from nouncoref.cli._inputs import Inputs, Text, open_inputs
from nouncoref.cli._output import check_output, open_output, output_option
from nouncoref.corpus.document import Document
from nouncoref.corpus.parser_model import locate_model
from nouncoref.corpus.spelling import read_spelling
from nouncoref.extract.fact_file import write_facts
from nouncoref.extract.facts import FactFinder
from nouncoref.resolve.parsing import reparsed
from nouncoref.resolve.shipped_models import MODELS, find_model

if TYPE_CHECKING:
    from nouncoref.resolve.resolver import Resolver


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True))
@output_option("A .tsv file. By default, standard output.")
@click.option("--no-coreference", is_flag=True, help="Only facts whose sentence names the subject and the object.")
@click.option(
    "--patterns",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A YAML or JSON file of further patterns; docs/facts.md has the format. May be repeated.",
)
@click.option(
    "--model",
    metavar="NAME_OR_DIR",
    default="default",
    help=f"The resolver: one of {', '.join(MODELS)}, or a folder from `nouncoref train`.",
)
@parser_option
@spelling_option
@format_option("text")
@encoding_option
def command(
    paths: tuple[str, ...],
    output: Path | None,
    no_coreference: bool,
    patterns: tuple[Path, ...],
    model: str,
    parser: str,
    spelling: Path | None,
    format: str,
    encoding: str,
) -> None:
    """Find facts about named people, places and organisations in Dutch text.

    The relations are born_at, born_in, died_at, died_in, child_of, married_with, studied_at, lived_in, age, role,
    capital_of and founder_of. Input is as for `resolve`: - is standard input, and an unreadable file is reported.
    """
    from nouncoref.resolve.resolver import Resolver  # --help need not wait for LightGBM

    target = None if str(output) == "-" else output
    also_read = [*find_model(model).iterdir(), *patterns, *filter(None, [spelling])]
    with open_inputs(paths, format, encoding) as inputs:
        check_output(target, [file for file in (*inputs.files, *also_read) if file.exists()])
        if inputs.failures and not len(inputs):
            return
        locate_model(parser)  # says how to install spaCy, which the patterns need too
        finder = FactFinder(patterns, inputs.skipped)
        resolver = Resolver(model, parser, read_spelling(spelling, "auto", inputs.skipped) if spelling else None)
        documents = _documents(inputs, resolver, not no_coreference)
        first = list(islice(documents, 1))
        if first or not inputs.failures:  # if there are only faults, an earlier output stays
            found = (finder.find(document, not no_coreference) for document in chain(first, documents))
            with open_output(target) as file:
                write_facts(chain.from_iterable(found), file)
            for pattern in finder.unmatched():
                inputs.say(
                    f"Warning: {pattern.path}:{pattern.line}: the pattern for {pattern.relation} matched nothing"
                )


def _documents(inputs: Inputs, resolver: "Resolver", coreference: bool) -> Iterator[Document]:
    for item in inputs:
        with inputs.reporting():
            if isinstance(item, Text):
                parsed = Document(item.name, list(resolver.parser.parse_text(item.paragraphs)))
            else:
                parsed = reparsed(item, resolver.parser)
            yield resolver.resolve_parsed(parsed) if coreference else parsed
