from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from nouncoref.errors import InputError
from nouncoref.report.comparison import Results, differing_settings, score_changes
from nouncoref.report.rows import Row, grouped
from nouncoref.study.history import finished_runs

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_SAME = 1e-9


@click.command()
@click.argument("first", metavar="RESULTS_A", type=FOLDER)
@click.argument("others", metavar="[RESULTS_B]...", nargs=-1, type=FOLDER)
def command(first: Path, others: tuple[Path, ...]) -> None:
    """Show which settings differ between studies or runs, and what that did to the scores.

    Each is a folder such as results/open, and each after the first is set against the first. Of one folder, the
    last finished run is set against the one before it.
    """
    if not others:
        if len(runs := finished_runs(first)) < 2:
            cause = "this has no two finished runs that differ; change something and run again, or name a second study"
            raise InputError(cause, first)
        first, others = runs[-2], (runs[-1],)
    a, *rest = map(Results, [first, *others])
    parts = ("\n".join([f"A: {first}", f"B: {folder}", *_lines(a, b)]) for folder, b in zip(others, rest, strict=True))
    click.echo("\n\n".join(parts))


def _lines(a: Results, b: Results) -> Iterator[str]:
    yield ""
    if settings := differing_settings(a, b):
        shown = [["(none)" if cell is None else cell or "(empty)" for cell in row] for row in settings]
        yield from _aligned([["Setting", "A", "B"], *shown])
    else:
        yield "The settings, software and inputs are the same."
    unpaired = False
    for (score, corpus), rows in grouped(score_changes(a, b), "score", "corpus").items():
        changed = [row for row in rows if row["difference"] is None or abs(row["difference"]) > _SAME]
        yield ""
        if all(row["difference"] is None for row in rows) and len({row["a"] is None for row in rows}) == 1:
            yield f"{corpus}, {score}: only in {'B' if rows[0]['a'] is None else 'A'}."
            continue
        yield f"{corpus}, {score}: {len(rows) - len(changed)} of {len(rows)} unchanged."
        if changed:
            yield from _aligned([["", "A", "B", "B - A", f"{100 * (1 - a.level):g}% interval"], *map(_cells, changed)])
        unpaired |= any(row["difference"] is not None and row["low"] is None for row in changed)
    if unpaired:
        yield "\nA difference has no interval where the studies lack counts for the same documents and gold links."


def _cells(row: Row) -> list[str]:
    specs = {"a": ".3f", "b": ".3f", "difference": "+z.3f"}
    numbers = ["-" if row[name] is None else format(row[name], spec) for name, spec in specs.items()]
    return [f"  {row['of']}", *numbers, "" if row["low"] is None else f"[{row['low']:+z.3f}, {row['high']:+z.3f}]"]


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows)
