from pathlib import Path

from nouncoref.clusters.sources.source import Materials, load_source
from nouncoref.corpus.formats import read_corpus
from nouncoref.experiments.knowledge.design import Design
from nouncoref.experiments.knowledge.planned_test import Outcome
from nouncoref.experiments.knowledge.task import Task
from nouncoref.learn.boosting import import_lightgbm_alone
from nouncoref.steps import Output


def main(
    text: Path,
    mentions: Path,
    pairs: Path,
    baseline: Path,
    made: list[Path],
    own: list[Path],
    kind: str,
    size: int,
    encoding: str,
    seed: int,
    out: Output,
) -> None:
    """Run the trees of the planned test with one source and its control, or with the kind `none` as the baseline."""
    import_lightgbm_alone()
    task = Task.load(mentions, pairs, baseline)
    materials = Materials([*made, *own], encoding, size, lambda: read_corpus(text, "corefud"), task.chains())
    Outcome.of(Design(task), None if kind == "none" else load_source(kind, materials), seed).save(out)
