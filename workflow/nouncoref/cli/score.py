import json
from pathlib import Path

import click
import numpy as np

from nouncoref.cli._corpus import PATH, encoding_option, format_option, links_option, read_some, warn
from nouncoref.corpus.skipped import Skipped
from nouncoref.evaluate.agreement import agreement
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.chain_scores import count_chains, mention_score, scores_from

_TITLES = {"muc": "MUC", "bcub": "B-cubed", "ceafm": "CEAF-m", "ceafe": "CEAF-e", "blanc": "BLANC", "lea": "LEA"}


@click.command()
@click.argument("key", type=PATH)
@click.argument("response", type=PATH)
@click.option("--singletons/--no-singletons", default=True, help="Keep (the default) or drop entities of one mention.")
@click.option("--agreement", "as_agreement", is_flag=True, help="Give two annotators' agreement per link type.")
@format_option()
@encoding_option
@links_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with scores as fractions.")
def command(
    key: Path,
    response: Path,
    singletons: bool,
    as_agreement: bool,
    format: str,
    encoding: str,
    links: list[str],
    as_json: bool,
) -> None:
    """Score the chains of RESPONSE against those of KEY. Each is a file or a folder."""
    skipped = Skipped()
    keys, responses = (read_some([path], format, encoding, links, skipped) for path in (key, response))
    pairs = align(keys, responses, skipped)
    warn(skipped)
    if as_agreement:
        shares = agreement(pairs)
        table = "\n".join(f"{kind:<10}{100 * share:7.2f}" for kind, share in shares.items())
        click.echo(json.dumps(shares, indent=2) if as_json else table)
    else:
        counts = np.sum([count_chains(*pair, singletons) for pair in pairs], axis=0)
        click.echo(json.dumps(scores_from(counts), indent=2) if as_json else _table(counts))


def _table(counts: np.ndarray) -> str:
    scores = scores_from(counts)
    rows = {"mentions": mention_score(counts)} | {title: scores[name] for name, title in _TITLES.items()}
    lines = [f"{'':<10}{'recall':>10}{'precision':>10}{'F1':>10}"]
    lines += [f"{title:<10}" + "".join(f"{100 * x:10.2f}" for x in row.values()) for title, row in rows.items()]
    return "\n".join([*lines, f"{'CoNLL':<30}{100 * scores['conll']:10.2f}"])
