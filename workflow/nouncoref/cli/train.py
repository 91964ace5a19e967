from pathlib import Path

import click
from tqdm import tqdm

from nouncoref.cli._corpus import (
    PATH,
    encoding_option,
    format_option,
    links_option,
    parser_option,
    read_some,
    spelling_option,
    warn,
)
from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.corpus.document import Document
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.errors import InputError
from nouncoref.files import atomic
from nouncoref.resolve.model_folder import ABOUT, read_about
from nouncoref.resolve.shipped_models import SHIPPED

MIN_ANAPHORS = 50  # with fewer, the trees can hardly split


@click.command()
@click.argument("paths", metavar="CORPUS...", nargs=-1, required=True, type=PATH)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The model's folder: a new or empty one, or an earlier model, which is replaced.",
)
@click.option(
    "--clusters",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of noun clusters. By default, those of the shipped model.",
)
@click.option("--rounds", type=click.IntRange(1), default=150, show_default=True, help="Of boosting.")
@click.option("--seed", type=click.IntRange(0, 2**31 - 1), metavar="INTEGER", default=1, show_default=True)
@parser_option
@spelling_option
@format_option()
@encoding_option
@links_option
def command(
    paths: tuple[Path, ...],
    output: Path,
    clusters: Path | None,
    rounds: int,
    seed: int,
    parser: str,
    spelling: Path | None,
    format: str,
    encoding: str,
    links: list[str],
) -> None:
    """Train a model for `resolve --model` on a coreference corpus.

    The corpus is parsed anew: only its tokens, sentences and chains are used. The model gets the shipped one's
    word vectors and wordnet.
    """
    from nouncoref.resolve.model import Model  # --help need not wait for LightGBM
    from nouncoref.resolve.parsing import reparsed, resolver_parser

    _check_replaceable(output)
    skipped = Skipped()
    documents = [source.document for source in read_some(paths, format, encoding, links, skipped)]
    shipped = Model.load(SHIPPED)
    nouns = read_clusters(clusters, "auto", skipped) if clusters else shipped.clusters
    modern = read_spelling(spelling, "auto", skipped) if spelling else None
    warn(skipped)
    _check_size(documents, ", ".join(map(str, paths)) if len(paths) < 4 else f"{paths[0]} and the other files")
    parsing = resolver_parser(parser, modern)
    with atomic(output) as scratch:
        with tqdm(documents, "parsing", unit=" documents", leave=False, disable=None) as progress:
            parsed = [reparsed(document, parsing) for document in progress]
        mentions = sum(len(document.mentions) for document in parsed)
        click.echo(f"Learning from {mentions:,} mentions in {len(parsed):,} document(s).", err=True)
        Model.train(parsed, nouns, rounds, seed, shipped.lexicon).save(scratch)
        _check_replaceable(output)  # files may have been put there meanwhile
    click.echo(f"The model is in {output}; give that folder to `nouncoref resolve --model`.", err=True)


def _check_replaceable(folder: Path) -> None:
    if not folder.exists():
        return
    if folder.samefile("."):
        raise InputError("the model would replace the current folder; name a new one", folder)
    try:
        own = {ABOUT, *read_about(folder)["sha256"]}
    except InputError:
        own = set()
    if other := sorted({file.name for file in folder.iterdir()} - own):
        raise InputError(f"the folder holds {other[0]}, which is no part of an intact model; name a new one", folder)


def _check_size(documents: list[Document], place: str) -> None:
    anaphors = sum(len(d.mentions) - len({mention.entity for mention in d.mentions}) for d in documents)
    if not anaphors:
        raise InputError("the corpus has no chains of two or more mentions to learn from", place)
    if anaphors < MIN_ANAPHORS:
        cause = f"the corpus is too small to learn from: {anaphors} of its mentions have an antecedent"
        raise InputError(f"{cause}, and at least {MIN_ANAPHORS} must", place)
