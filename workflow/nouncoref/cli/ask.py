from pathlib import Path

import click

from nouncoref.cli._corpus import encoding_option
from nouncoref.dutch.questions import TEMPLATES
from nouncoref.extract.answers import FactBase
from nouncoref.extract.fact_file import read_facts


@click.command()
@click.argument("facts", metavar="FACTS.tsv", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("question", metavar="QUESTION", nargs=-1, required=True)
@encoding_option
def command(facts: Path, question: tuple[str, ...], encoding: str) -> None:
    """Answer a Dutch question from the table that `nouncoref facts` wrote.

    The best supported answer is on the first line, and its sentences follow. Without one, the first line starts with
    "No answer" and says why.
    """
    answer = FactBase(read_facts(facts, encoding)).ask(" ".join(question))
    if answer.status == "answered":
        click.echo("; ".join(answer.values))
        for document, sentence in dict.fromkeys((f.document, f.sentence) for f in answer.support if f.sentence):
            click.echo(f"  {sentence}" + f" [{document}]" * bool(document))
        if answer.others:
            click.echo(f"With less or equal support: {'; '.join(answer.others)}", err=True)
        if answer.note:
            click.echo(answer.note, err=True)
    elif answer.status == "ambiguous":
        click.echo(f"No answer: the name is ambiguous. It may mean {'; '.join(answer.others)}.")
    elif answer.status == "unknown":
        click.echo("No answer: the facts do not say.")
    else:
        click.echo("No answer: the question is not understood. These are, among others:")
        for template in TEMPLATES.values():
            click.echo("  " + template.format("X"))
