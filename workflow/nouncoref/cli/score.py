import json
from pathlib import Path
from typing import Any

import click
import numpy as np

from nouncoref.cli._corpus import PATH, encoding_option, format_option, links_option, parser_option, read_some, warn
from nouncoref.cli._responses import parsed_where, singletons_option
from nouncoref.corpus.annotation import standardise
from nouncoref.corpus.skipped import Skipped
from nouncoref.evaluate.agreement import agreement
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.chain_scores import count_chains, mention_score, scores_from
from nouncoref.evaluate.chain_tables import conll
from nouncoref.evaluate.heads import lacks_heads, match_by_head
from nouncoref.evaluate.responses import Aligned
from nouncoref.evaluate.significance import compare, interval

_TITLES = {"muc": "MUC", "bcub": "B-cubed", "ceafm": "CEAF-m", "ceafe": "CEAF-e", "blanc": "BLANC", "lea": "LEA"}
_RESAMPLES, _LEVEL, _SEED = 10_000, 0.05, 1
_ENOUGH_DOCUMENTS = 6  # with fewer, no p can reach the level


@click.command()
@click.argument("key", type=PATH)
@click.argument("response", type=PATH)
@click.option(
    "--match",
    type=click.Choice(["exact", "head"], case_sensitive=False),
    default="exact",
    help="Mentions match if they have the same tokens (the default), or the same head as in the CorefUD scorer.",
)
@singletons_option
@click.option("--per-document", is_flag=True, help="Also give each document's scores.")
@click.option("--against", type=PATH, help="Another response: give RESPONSE's CoNLL less its, with a paired test.")
@click.option("--agreement", "as_agreement", is_flag=True, help="Give two annotators' agreement per link type.")
@format_option()
@encoding_option
@links_option
@parser_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with scores as fractions.")
def command(
    key: Path,
    response: Path,
    match: str,
    singletons: bool,
    per_document: bool,
    against: Path | None,
    as_agreement: bool,
    format: str,
    encoding: str,
    links: list[str],
    parser: str,
    as_json: bool,
) -> None:
    """Score the chains of RESPONSE against those of KEY. Each is a file or a folder."""
    if as_agreement and (match == "head" or per_document or against):
        raise click.UsageError("--agreement does not go with --match head, --per-document or --against.")
    skipped = Skipped()
    sides = [read_some([key], format, encoding, links, skipped, gold=True)]
    sides += [read_some([path], format, encoding, links, skipped) for path in (response, against) if path]
    for source in (source for side in sides if match == "head" for source in side):
        standardise(source.document, {})  # its tags help to find heads
    aligned = [align(sides[0], responses, skipped) for responses in sides[1:]]
    warn(skipped)
    if as_agreement:
        shares = agreement(aligned[0])
        table = "\n".join(f"{kind:<10}{100 * share:7.2f}" for kind, share in shares.items())
        click.echo(json.dumps(shares, indent=2) if as_json else table)
        return
    counts, *others = (_counts(pairs, match, singletons, parser) for pairs in aligned)
    result = _result(counts, *others)
    if per_document:
        result["documents"] = {
            source.document.name: _result(counts[[n]], *(other[[n]] for other in others))
            for n, source in enumerate(sides[0])
        }
    click.echo(json.dumps(result, indent=2) if as_json else _text(result, counts))
    if len(counts) < _ENOUGH_DOCUMENTS:
        few = f"{len(counts)} documents are too few for a reliable interval, or for a p below {_LEVEL}"
        click.echo(f"Note: {few if len(counts) > 1 else 'one document is too few for an interval or a test'}", err=True)


def _counts(pairs: Aligned, match: str, singletons: bool, parser: str) -> np.ndarray:
    if match == "head":
        pairs = [match_by_head(*pair, singletons) for pair in parsed_where(lacks_heads, pairs, parser)]
    return np.array([count_chains(*pair, singletons) for pair in pairs])


def _result(counts: np.ndarray, other: np.ndarray | None = None) -> dict[str, Any]:
    """Of some documents together. A single one has no interval and no test."""
    result, several = scores_from(counts.sum(axis=0)), len(counts) > 1
    if several:
        bounds = interval(counts, conll, _RESAMPLES, _LEVEL, _SEED)
        result["interval"] = {"low": bounds.low, "high": bounds.high}
    if other is not None:
        theirs = scores_from(other.sum(axis=0))["conll"]
        result["against"] = {"conll": theirs, "difference": result["conll"] - theirs}
        if several:
            test = compare(counts, other, conll, _RESAMPLES, _LEVEL, _SEED)
            result["against"] |= {"low": test.low, "high": test.high, "p": test.p}
    return result


def _text(result: dict[str, Any], counts: np.ndarray) -> str:
    rows = {"mentions": mention_score(counts.sum(axis=0))} | {title: result[name] for name, title in _TITLES.items()}
    lines = [f"{'':<10}{'recall':>10}{'precision':>10}{'F1':>10}"]
    lines += [f"{title:<10}" + "".join(f"{100 * x:10.2f}" for x in row.values()) for title, row in rows.items()]
    lines.append(f"{'CoNLL':<30}{100 * result['conll']:10.2f}")
    if bounds := result.get("interval"):
        lines.append(f"\n95% interval over {len(counts):,} documents: {_range(bounds, '.2f')}")
    if against := result.get("against"):
        test = f", 95% interval {_range(against, '+z.2f')}, p = {against['p']:.4f}" if "p" in against else ""
        lines.append(
            f"Difference from the other's {100 * against['conll']:.2f}: {100 * against['difference']:+z.2f}{test}"
        )
    if documents := result.get("documents"):
        titles = ["MUC", "B-cubed", "CEAF-e", "LEA", "CoNLL", *(["other", "difference"] if against else [])]
        lines.append("\n" + "".join(f"{title:>11}" for title in titles) + "  document")
        for name, own in documents.items():
            cells = [own[metric]["f1"] for metric in ("muc", "bcub", "ceafe", "lea")]
            cells += [own["conll"], *own.get("against", {}).values()]
            lines.append("".join(f"{100 * cell:z11.2f}" for cell in cells) + f"  {name}")
    return "\n".join(lines)


def _range(bounds: dict[str, float], spec: str) -> str:
    return f"{100 * bounds['low']:{spec}} to {100 * bounds['high']:{spec}}"
