"""What `score` and `errors` share."""

from collections.abc import Callable
from dataclasses import replace

import click

from nouncoref.corpus.document import Document
from nouncoref.corpus.parser import Parser
from nouncoref.evaluate.responses import Aligned

singletons_option = click.option(
    "--singletons/--no-singletons", default=True, help="Keep (the default) or drop entities of one mention."
)


def parsed_where(needed: Callable[[Document, Document], bool], pairs: Aligned, model: str) -> Aligned:
    """The pairs, with a parse for the key of each that needs one."""
    needs = [needed(*pair) for pair in pairs]
    if not any(needs):
        return pairs
    click.echo(f"Note: {sum(needs):,} x document without a parse on either side; heads come from {model}", err=True)
    parser = Parser(model, ner=False)
    return [
        (replace(key, sentences=list(parser.parse_sentences(key.sentences))) if need else key, response)
        for (key, response), need in zip(pairs, needs, strict=True)
    ]
