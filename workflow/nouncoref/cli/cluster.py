from pathlib import Path

import click

from nouncoref.cli._corpus import encoding_option
from nouncoref.cli._output import check_output, open_output, output_option


@click.command()
@click.argument("matrix", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("k", type=click.IntRange(min=1))
@click.option(
    "--method",
    type=click.Choice(["rbr", "rb"], case_sensitive=False),
    default="rbr",
    show_default=True,
    help="Repeated bisection, with or without a refinement over all clusters.",
)
@click.option(
    "--colmodel",
    type=click.Choice(["idf", "none"], case_sensitive=False),
    default="idf",
    show_default=True,
    help="Column weights. Take none for weighted values or dense vectors.",
)
@click.option("--trials", type=click.IntRange(min=1), default=10, show_default=True, help="Attempts per bisection.")
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option("--threads", type=click.IntRange(1, 256), default=1, show_default=True, help="Changes no result.")
@encoding_option
@output_option()
def command(
    matrix: Path,
    k: int,
    method: str,
    colmodel: str,
    trials: int,
    seed: int,
    threads: int,
    encoding: str,
    output: Path | None,
) -> None:
    """Cluster the rows of a CLUTO matrix into K clusters.

    Does the job of CLUTO's vcluster with cosine and I2. Writes one cluster number a line, from 0; a row with nothing
    to cluster by gets -1.
    """
    from nouncoref.clusters.clusterer.bisection import bisect
    from nouncoref.clusters.clusterer.cluto_matrix import read_matrix
    from nouncoref.clusters.clusterer.refinement import refine
    from nouncoref.clusters.clusterer.vcluster import prepare, tightest_first
    from nouncoref.clusters.quality import i2

    check_output(output, [matrix])
    rows = prepare(read_matrix(matrix, encoding), idf=colmodel == "idf")
    labels = bisect(rows, trials, seed, threads).labels(k)
    labels = tightest_first(rows, refine(rows, labels, seed, threads) if method == "rbr" else labels)
    with open_output(output) as file:
        file.writelines(f"{label}\n" for label in labels.tolist())
    click.echo(f"{len(labels)} rows in {labels.max() + 1} clusters, I2 = {i2(rows, labels):.2f}", err=True)
    if left_out := (labels < 0).sum():
        hint = " With idf, a column that every row has weighs nothing: see --colmodel none." * (colmodel == "idf")
        click.echo(f"Warning: {left_out} rows have nothing to cluster by, and got -1.{hint}", err=True)
