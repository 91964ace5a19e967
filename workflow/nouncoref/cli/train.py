from dataclasses import replace
from itertools import groupby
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
from nouncoref.cli._open_corpora import CONVENTIONS, TrainingCorpus, open_corpora
from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.corpus.document import Document
from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.errors import InputError
from nouncoref.files import atomic, check_writable
from nouncoref.resolve.model_folder import ABOUT, read_about
from nouncoref.resolve.pooling import shared_texts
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
    "--with-open-corpora",
    "with_open",
    is_flag=True,
    help="Also learn from OpenBoek, MEANTIME and the model-labelled corpora, which are downloaded.",
)
@click.option(
    "--mirror",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Take the open corpora from this folder instead; it holds the files of resources/sources.tsv.",
)
@click.option(
    "--own-conventions",
    is_flag=True,
    help="With the open corpora: yours marks other mentions than `resolve` does, and the model must follow yours.",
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
    with_open: bool,
    mirror: Path | None,
    own_conventions: bool,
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
    if (mirror or own_conventions) and not with_open:
        raise click.UsageError("--mirror and --own-conventions go with --with-open-corpora")
    _check_replaceable(output)
    check_writable(output)
    from nouncoref.resolve.model import Model  # --help and a refusal need not wait for LightGBM

    skipped = Skipped()
    documents = [source.document for source in read_some(paths, format, encoding, links, skipped, gold=True)]
    shipped = Model.load(SHIPPED)
    nouns = read_clusters(clusters, "auto", skipped) if clusters else shipped.clusters
    modern = read_spelling(spelling, "auto", skipped) if spelling else None
    warn(skipped)
    place = ", ".join(map(str, paths)) if len(paths) < 4 else f"{paths[0]} and the other files"
    _check_size(documents, place, 1 if with_open else MIN_ANAPHORS)
    own = TrainingCorpus(documents, len(CONVENTIONS) if own_conventions else 0, modern)
    corpora = [*(_without(corpus, documents) for corpus in open_corpora(mirror)), own] if with_open else [own]
    parsed = _parsed(corpora, parser)
    mentions = sum(len(document.mentions) for document in parsed)
    yours = f", of which {len(documents):,} are yours" * with_open
    click.echo(f"Learning from {mentions:,} mentions in {len(parsed):,} document(s){yours}.", err=True)
    conventions = [corpus.conventions for corpus in corpora for _ in corpus.documents]
    model = Model.train(parsed, nouns, rounds, seed, shipped.lexicon, conventions if with_open else ())
    with atomic(output) as scratch:
        replace(model, corpus=own.conventions).save(scratch)
        _check_replaceable(output)  # files may have been put there meanwhile
    click.echo(f"The model is in {output}; give that folder to `nouncoref resolve --model`.", err=True)


def _without(corpus: TrainingCorpus, own: list[Document]) -> TrainingCorpus:
    """The user's labels of a text replace the open ones."""
    if twice := set(shared_texts(corpus.documents, own)):
        click.echo(f"Note: {len(twice):,} of your documents replace the open ones with the same text.", err=True)
    return corpus._replace(documents=[document for document in corpus.documents if document.name not in twice])


def _parsed(corpora: list[TrainingCorpus], model: str) -> list[Document]:
    from nouncoref.resolve.parsing import reparsed, resolver_parser

    parsed: list[Document] = []
    for spelling, alike in groupby(corpora, lambda corpus: corpus.spelling):
        parser = resolver_parser(model, spelling)
        documents = [document for corpus in alike for document in corpus.documents]
        parsed += (
            reparsed(d, parser) for d in tqdm(documents, "parsing", unit=" documents", leave=False, disable=None)
        )
    return parsed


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


def _check_size(documents: list[Document], place: str, least: int) -> None:
    anaphors = sum(len(d.mentions) - len({mention.entity for mention in d.mentions}) for d in documents)
    if not anaphors:
        raise InputError("the corpus has no chains of two or more mentions to learn from", place)
    if anaphors < least:
        cause = f"the corpus is too small to learn from: {anaphors} of its mentions have an antecedent"
        raise InputError(f"{cause}, and at least {least} must. Add --with-open-corpora to learn from those too", place)
