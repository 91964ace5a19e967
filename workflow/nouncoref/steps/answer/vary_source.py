from pathlib import Path
from typing import Any, cast

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.source import Clusters, Materials, load_source
from nouncoref.experiments.knowledge.design import Design
from nouncoref.experiments.knowledge.task import Task
from nouncoref.experiments.knowledge.variants import FOLDS, Variants, cuts
from nouncoref.language.instances import language_of
from nouncoref.learn.boosting import import_lightgbm_alone
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    mentions: Path,
    pairs: Path,
    baseline: Path,
    made: list[Path],
    own: list[Path],
    clusters: list[Path],
    sizes: list[int],
    cells: dict[str, Any],
    size: int,
    encoding: str,
    learners: list[str],
    engine: str,
    options: str,
    seed: int,
    language: str,
    level: float,
    by_size: Output,
    by_part: Output,
) -> None:
    """Try a source at other sizes, and its clusters and similarity apart. Any `clusters` follow `sizes`."""
    import_lightgbm_alone()
    materials = Materials([*made, *own], encoding, size, language=language_of(language))
    source = cast(Clusters, load_source(cells["kind"], materials))
    variants = Variants(Design(Task.load(mentions, pairs, baseline), FOLDS), source, seed, level, engine, options)
    tried = cuts(source, {size: read_clusters(file, "utf-8") for size, file in zip(sizes, clusters, strict=False)})
    write_tsv(by_size, (cells | row for learner in learners for row in variants.sizes(tried, learner)))
    write_tsv(by_part, (cells | row for row in variants.parts()))
