"""The two memory-based engines, by their names in the settings."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nouncoref.learn.memory.learner import MemoryLearner
    from nouncoref.learn.timbl import TimblLearner


def new_engine(engine: str, options: str, threads: int = 1) -> "MemoryLearner | TimblLearner":
    if engine == "timbl":
        from nouncoref.learn.timbl import TimblLearner

        return TimblLearner(options)
    from nouncoref.learn.memory.learner import MemoryLearner

    return MemoryLearner(options, threads)
