from pathlib import Path

import click

from nouncoref.cli._corpus import PATH, encoding_option, format_option, links_option, read_some, warn
from nouncoref.cli._output import check_output, open_output, output_option
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud

_SUFFIXES = {".conllu": "corefud", ".conll": "conll2012"}


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@output_option("A .conllu file for CorefUD or a .conll file for CoNLL-2012. By default, standard output.")
@click.option(
    "--to",
    type=click.Choice(list(_SUFFIXES.values()), case_sensitive=False),
    help="The format to write, whatever the file's name. On standard output the default is corefud.",
)
@format_option()
@encoding_option
@links_option
def command(
    paths: tuple[Path, ...], output: Path | None, to: str | None, format: str, encoding: str, links: list[str]
) -> None:
    """Write a coreference corpus as one CorefUD or CoNLL-2012 file, in UTF-8."""
    to = to or (_SUFFIXES.get(output.suffix.lower()) if output else "corefud")
    if not to:
        raise click.UsageError("end the output's name in .conllu or .conll, or give --to")
    skipped = Skipped()
    sources = read_some(paths, format, encoding, links, skipped)
    check_output(output, (source.path for source in sources))
    documents = [source.document for source in sources]
    with open_output(output) as file:
        if to == "corefud":
            write_corefud(documents, file)
        else:
            write_conll2012(documents, file, skipped)
    warn(skipped)
