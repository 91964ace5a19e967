"""The learners that the experiments compare. The Snakefile imports this, so a learner is imported only when made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nouncoref.learn.learner import Learner


@dataclass(frozen=True)
class LearnerKind:
    module: str
    class_name: str
    library: str  # the distribution whose version its results depend on
    parameters: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # searched; the first value is the default
    arguments: Callable[[dict[str, Any], int], dict[str, Any]] = lambda values, seed: values  # of its constructor
    takes_words: bool = True  # whether it gets the word-valued features

    def constructor_arguments(self, parameters: Mapping[str, Any], seed: int) -> dict[str, Any]:
        return self.arguments({name: values[0] for name, values in self.parameters.items()} | dict(parameters), seed)

    def new(self, arguments: Mapping[str, Any]) -> "Learner":
        return getattr(import_module(self.module), self.class_name)(**arguments)


LEARNERS = {
    "memory": LearnerKind(
        "nouncoref.learn.memory.learner",
        "MemoryLearner",
        "numba",
        # No -w0: equal weights put thousands of rows at one distance, which makes a query 200 times as slow.
        {"m": ("O", "M"), "w": ("gr", "ig", "x2", "sv"), "k": (1, 3, 5, 7, 11, 15), "d": ("Z", "ID", "IL", "ED1")},
        lambda values, seed: {"options": " ".join(f"-{name}{value}" for name, value in values.items())},
    ),
    "ripper": LearnerKind(
        "nouncoref.learn.ripper",
        "RipperLearner",
        "wittgenstein",
        {
            "passes": (2, 0, 1),
            "prune_share": (0.33, 0.2, 0.5),
            "allowance": (64, 16),
            "max_tests": (None, 2, 4),
            "min_precision": (0, 0.25, 0.5),
        },
        lambda values, seed: values | {"seed": seed},
        takes_words=False,
    ),
    "maxent": LearnerKind("nouncoref.learn.maxent", "MaxentLearner", "scikit-learn"),
    "svm": LearnerKind("nouncoref.learn.svm", "SvmLearner", "scikit-learn"),
    "one_class_svm": LearnerKind("nouncoref.learn.svm", "OneClassSvmLearner", "scikit-learn"),
}
