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
_RESOURCES = ("clusters", "wordnet", "lexicon", "corpora")


class Resolvers:
    def __init__(self, settings: dict[str, Any], corpora: dict[str, GoldCorpus]) -> None:
        self.own, self.corpora, self.folds = settings["resolver"], corpora, settings["folds"]
        self.offered = (
            self.own | settings["classifier"] | {"window": settings["pairs"]["window"], "seed": settings["seed"]}
        )
        self.split = "document" if KINDS[self.folds["split"]].unit == "pairs" else self.folds["split"]
        self._planned = {entry["name"]: entry["planned_split"] for entry in settings["corpora"]}
        self.pooled = list(corpora) if self.own["pooled"] else []
        self.transfers = list(dict.fromkeys(self._transfers()))  # the test corpus, and its training as paths name it
        self.tools = self._tools()

    def runs(self) -> list[tuple[str, str]]:
        """Each system, `plain` and with `clusters` if it can use them."""
        asked = [name for name, mentions in self.own["systems"].items() if mentions]
        return [(n, v) for n in asked for v in ("plain", "clusters") if v == "plain" or v in system_uses(n)]

    def arguments(self, system: str) -> dict[str, Any]:
        """The settings that a system's constructor takes. The step adds its resources."""
        names = [name for name in system_uses(system) if name not in _RESOURCES]
        for name in set(names) - self.offered.keys():
            raise InputError(
                f"USES names no setting `{name}`; {suggestion(name, self.offered)}", system_files()[system]
            )
        return {name: self.offered[name] for name in names}

    def split_of(self, corpus: str) -> str:
        return self.split if self._planned[corpus] == "auto" else self._planned[corpus]

    def pool_of(self, corpus: str) -> str:
        """The corpora that learn from each other, joined by +."""
        return "+".join(self.pooled) or corpus

    def corpora_of(self, corpus: str, training: str, pooled: bool = False) -> list[str]:
        """Those of a split, the tested one last. With `pooled`, a corpus's own folds also learn from its pool."""
        others = self.pool_of(corpus) if pooled else corpus
        others = others if training == OWN_FOLDS else training.removeprefix("from-")
        return [*(name for name in others.split("+") if name != corpus), corpus]

    def lexicon_sources(self, knowledge: dict[str, dict[str, Any]]) -> dict[str, list[str]]:
        """By what they need: the study's sources that are of the kinds in `resolver.sources`; of vectors, the first."""
        found: dict[str, list[str]] = {"vectors": [], "wordnet": [], "descriptions": []}
        for name, source in knowledge.items():
            if source["kind"] in self.own["sources"]:
                found[source["needs"]].append(name)
        return found | {"vectors": found["vectors"][:1]}

    def batches(self, corpus: str, training: str) -> list[list[int]]:
        """The folds of each job."""
        own = self.corpora[corpus].fold_count(self.folds["count"], self.split_of(corpus))
        count = own if training == OWN_FOLDS else 1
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
