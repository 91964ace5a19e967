from pathlib import Path

import click
from jinja2 import Environment, PackageLoader

from nouncoref.cli._corpus import PATH, encoding_option, format_option, links_option, parser_option, read_some, warn
from nouncoref.cli._output import check_output, open_output, output_option
from nouncoref.cli._responses import parsed_where, singletons_option
from nouncoref.corpus.annotation import standardise
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.chain_errors import DocumentErrors, tagged_side
from nouncoref.evaluate.error_tables import (
    ALL,
    COLUMNS,
    CONTEXT_TOKENS,
    RIGHT_COLUMNS,
    Row,
    by_kind,
    drawn_examples,
    kind_of,
    kind_rows,
    reviewed_rows,
)
from nouncoref.files import atomic, check_writable
from nouncoref.tsv import write_tsv


@click.command()
@click.argument("key", type=PATH)
@click.argument("response", type=PATH)
@output_option("Also write every error, to a .html or .tsv file.")
@singletons_option
@format_option()
@encoding_option
@links_option
@parser_option
def command(
    key: Path,
    response: Path,
    output: Path | None,
    singletons: bool,
    format: str,
    encoding: str,
    links: list[str],
    parser: str,
) -> None:
    """Show the missed and wrong links and mentions of RESPONSE by kind, with the CoNLL points that each costs."""
    if output and output.suffix.lower() not in (".html", ".tsv"):
        raise InputError("the output's name must end in .html or .tsv", output)
    skipped = Skipped()
    if output:
        check_writable(output)
    keys = read_some([key], format, encoding, links, skipped, gold=True)
    responses = read_some([response], format, encoding, links, skipped)
    check_output(output, {source.path for source in keys + responses})
    for source in keys + responses:
        standardise(source.document, {})
    pairs = align(keys, responses, skipped)
    warn(skipped)
    pairs = parsed_where(lambda *pair: tagged_side(*pair) is None, pairs, parser)
    documents = [DocumentErrors(*pair, singletons) for pair in pairs]
    kinds = kind_rows(documents, singletons)
    errors = reviewed_rows(documents) if output else reviewed_rows(documents, CONTEXT_TOKENS)
    if output and output.suffix.lower() == ".tsv":
        points = {kind_of(row): row["points"] for row in kinds}
        with atomic(output) as path:
            rows = (row | {"points_of_kind": points[kind_of(row)]} for row in errors)
            write_tsv(path, rows, [*COLUMNS, "points_of_kind", *RIGHT_COLUMNS])
    elif output:
        with open_output(output) as file:
            file.write(_page(kinds, errors, key=key.name, response=response.name, singletons=singletons))
    click.echo(_table(kinds, singletons))
    if errors and not output:
        click.echo("\nExamples of the costliest kinds; -o FILE.html or -o FILE.tsv gives every error.")
        click.echo("\n".join(map(_example, drawn_examples(kinds, errors, seed=1, kinds_shown=5))))


def _title(row: Row) -> str:
    return ", ".join(filter(None, [row["type"], row["detail"]]))


def _table(kinds: list[Row], singletons: bool) -> str:
    lines = [
        f"CoNLL is {100 * kinds[0]['conll']:.2f}, {'with' if singletons else 'without'} singletons. "
        "The points are what mending one row alone would win.",
        f"\n{'':<32}{'count':>8}{'points':>8}",
    ]
    for row in kinds:
        title = row["error"] if row["type"] == ALL else f"  {_title(row)}"
        lines.append(f"{title:<32}{row['count']:8,}{row['points']:+z8.2f}")
    return "\n".join(lines)


def _example(row: Row) -> str:
    quotes = (row["other_role"], row["other_text"]), (row["role"], row["text"]), ("should be", row["right_text"])
    heading = f"\n{row['error']}: {_title(row)} ({row['document']}, sentence {row['sentence'] + 1})"
    return "\n".join([heading, *(f"  {role:<12}{text}" for role, text in quotes if text)])


def _page(kinds: list[Row], errors: list[Row], **about: object) -> str:
    groups = by_kind(errors)
    jinja = Environment(loader=PackageLoader("nouncoref.evaluate", "."), autoescape=True, trim_blocks=True)
    shown = [row | {"title": _title(row), "errors": groups[kind_of(row)]} for row in kinds]
    return jinja.get_template("errors.html").render(kinds=shown, **about)
