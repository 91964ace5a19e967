"""What the target `resolver` runs: which systems, on which splits, beside which other tools."""

from typing import Any

from nouncoref.corpus.formats import corpus_files
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import KINDS
from nouncoref.resolve.catalogue import system_files, system_uses
from nouncoref.study.gold import GoldCorpus, check_format
from nouncoref.study.inputs import Files, locate
from nouncoref.study.schema import suggestion
from nouncoref.study.settings import check_encoding

OWN_FOLDS = "folds"  # in place of the training corpora


class Resolvers:
    def __init__(self, settings: dict[str, Any], corpora: dict[str, GoldCorpus]) -> None:
        self.own, self.corpora, self.folds = settings["resolver"], corpora, settings["folds"]
        self.offered = (
            self.own | settings["classifier"] | {"window": settings["pairs"]["window"], "seed": settings["seed"]}
        )
        self.split = "document" if KINDS[self.folds["split"]].unit == "pairs" else self.folds["split"]
        self.transfers = list(dict.fromkeys(self._transfers()))  # the test corpus, and its training as paths name it
        self.tools = self._tools()

    def runs(self) -> list[tuple[str, str]]:
        """Each system, `plain` and with `clusters` if it can use them."""
        asked = [name for name, mentions in self.own["systems"].items() if mentions]
        return [(n, v) for n in asked for v in ("plain", "clusters") if v == "plain" or v in system_uses(n)]

    def arguments(self, system: str) -> dict[str, Any]:
        """The settings that a system's constructor takes. The step adds its clusters and wordnet."""
        names = [name for name in system_uses(system) if name not in ("clusters", "wordnet")]
        for name in set(names) - self.offered.keys():
            raise InputError(
                f"USES names no setting `{name}`; {suggestion(name, self.offered)}", system_files()[system]
            )
        return {name: self.offered[name] for name in names}

    def corpora_of(self, corpus: str, training: str) -> list[str]:
        """Those of a split, the tested one last."""
        return [corpus] if training == OWN_FOLDS else [*training.removeprefix("from-").split("+"), corpus]

    def batches(self, corpus: str, training: str) -> list[list[int]]:
        """The folds of each job."""
        count = self.corpora[corpus].fold_count(self.folds["count"], self.split) if training == OWN_FOLDS else 1
        return [list(range(first, count, self.own["batches"])) for first in range(min(count, self.own["batches"]))]

    def _transfers(self) -> list[tuple[str, str]]:
        entries = self.own["transfer"]
        if entries == "all":
            entries = [{"train": [a], "test": b} for a in self.corpora for b in self.corpora if a != b]
        found = []
        for number, entry in enumerate(entries):
            train = [entry["train"]] if isinstance(entry["train"], str) else entry["train"]
            self._check_corpora(f"resolver.transfer[{number}]", *train, entry["test"])
            if entry["test"] in train:
                raise InputError(f"The setting `resolver.transfer[{number}]` trains on the corpus that it tests.")
            found.append((entry["test"], "from-" + "+".join(train)))
        return found

    def _tools(self) -> dict[tuple[str, str], dict[str, Any]]:
        """By corpus and name: the entry of `resolver.responses`, with its files."""
        tools = {}
        for number, entry in enumerate(self.own["responses"]):
            setting, key = f"resolver.responses[{number}]", (entry["corpus"], entry["name"])
            self._check_corpora(setting, entry["corpus"])
            check_format(entry["format"], setting)
            check_encoding(entry["encoding"], setting)
            if key in tools:
                raise InputError(f"Two entries of `resolver.responses` for `{key[0]}` have the name `{key[1]}`.")
            paths = locate(entry, setting).paths
            tools[key] = entry | {"path": paths, "files": Files(tuple(corpus_files(paths)))}
        return tools

    def _check_corpora(self, setting: str, *names: str) -> None:
        for name in (name for name in names if name not in self.corpora):
            raise InputError(f"The setting `{setting}` names no corpus `{name}`; {suggestion(name, self.corpora)}")
