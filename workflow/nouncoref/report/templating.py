"""The files in templates/."""

from collections.abc import Collection
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from nouncoref.report.corpora import marked

TEMPLATES = Path(__file__).with_name("templates")


def environment(model_labelled: Collection[str] = ()) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters["marked"] = lambda corpus: marked(corpus, model_labelled)
    return jinja
