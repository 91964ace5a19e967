from pathlib import Path

from nouncoref.experiments.knowledge.design import Design
from nouncoref.experiments.knowledge.loading import source_for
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
    language: str,
    out: Output,
) -> None:
    """Run the trees of the planned test with one source and its control, or with the kind `none` as the baseline."""
    import_lightgbm_alone()
    task = Task.load(mentions, pairs, baseline)
    Outcome.of(Design(task), source_for(task, text, language, kind, [*made, *own], encoding, size), seed).save(out)
