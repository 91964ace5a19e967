import json
from collections import Counter
from pathlib import Path
from typing import Any

import click

from nouncoref.cli._corpus import PATH, encoding_option, format_option, links_option, read_some
from nouncoref.corpus.formats import Source
from nouncoref.corpus.readers import alpino
from nouncoref.corpus.skipped import Skipped

_LAYERS = ("lemma", "upos", "xpos", "feats", "deprel", "ne")


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@format_option("alpino")
@encoding_option
@links_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(paths: tuple[Path, ...], format: str, encoding: str, links: list[str], as_json: bool) -> None:
    """Read a coreference corpus or an Alpino treebank, and report its size and whatever was left out or repaired."""
    skipped = Skipped()
    if format == "alpino" or (format == "auto" and all(map(alpino.is_alpino, paths))):
        report = _treebank_report(paths, encoding, skipped)
    else:
        report = _corpus_report(read_some(paths, format, encoding, links, skipped))
    if as_json:
        report["skipped"] = [
            {"cause": cause, "count": count, "first": skipped.first[cause]}
            for cause, count in skipped.counts.most_common()
        ]
        click.echo(json.dumps(report, indent=2))
        return
    for name, value in report.items():
        click.echo(f"{name:<12}{_text(value)}")
    click.echo(f"{'skipped':<12}" + (f"\n{'':<12}".join(skipped.lines()) or "nothing"))


def _corpus_report(sources: list[Source]) -> dict[str, Any]:
    documents = [source.document for source in sources]
    tokens = [token for document in documents for token in document.tokens()]
    sizes = Counter((document.name, mention.entity) for document in documents for mention in document.mentions)
    return {
        "format": ", ".join(sorted({source.format for source in sources})),
        "documents": len(documents),
        "sentences": sum(len(document.sentences) for document in documents),
        "tokens": sum(not token.empty for token in tokens),
        "mentions": sizes.total(),
        "entities": len(sizes),
        "singletons": sum(size == 1 for size in sizes.values()),
        "links": Counter(link.kind for document in documents for link in document.links),
        "groups": Counter(document.group for document in documents if document.group),
        "layers": [layer for layer in _LAYERS if any(getattr(token, layer) for token in tokens)],
    }


def _treebank_report(paths: tuple[Path, ...], encoding: str, skipped: Skipped) -> dict[str, Any]:
    """A treebank is a stream of sentences, without documents or coreference."""
    lengths = Counter(len(s.tokens) for path in paths for s in alpino.read_sentences(path, encoding, skipped))
    return {
        "format": "alpino",
        "documents": 0,
        "sentences": lengths.total(),
        "tokens": sum(length * count for length, count in lengths.items()),
        "mentions": 0,
        "entities": 0,
    }


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = [f"{name} {count:,}" for name, count in value.items()]
    if isinstance(value, list):
        return ", ".join(value) or "none"
    return f"{value:,}" if isinstance(value, int) else value
