"""What the target `resolver` runs: which systems, on which splits, beside which other tools."""

from typing import Any

from nouncoref.corpus.formats import corpus_files
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import KINDS
from nouncoref.language.codes import DUTCH_CODE, language_in, language_name
from nouncoref.report.corpora import used_for
from nouncoref.resolve.catalogue import system_files, system_uses
from nouncoref.study.gold import GoldCorpus, check_format
from nouncoref.study.inputs import Files, locate
from nouncoref.study.languages import ONLY_DUTCH
from nouncoref.study.schema import suggestion
from nouncoref.study.settings import check_encoding

OWN_FOLDS, NEURAL_FOLDS = "folds", "neural_folds"  # in place of the training corpora
BROWN = "brown"  # a kind of source, and the variant of a system that has its clusters
SET_ASIDE_FOLDS = 3  # so that the third that is set aside is one of them
_RESOURCES = ("clusters", "wordnet", "lexicon", "corpora", "vectors")


class Resolvers:
    def __init__(self, settings: dict[str, Any], corpora: dict[str, GoldCorpus]) -> None:
        self.own, self.corpora, self.folds = settings["resolver"], corpora, settings["folds"]
        self.neural = settings["neural"]
        self.offered = self.own | settings["classifier"] | self.neural
        self.offered |= {"window": settings["pairs"]["window"], "seed": settings["seed"]}
        self.split = "document" if KINDS[self.folds["split"]].unit == "pairs" else self.folds["split"]
        self._entries = {entry["name"]: entry for entry in settings["corpora"]}
        self.scored, self._training = used_for(settings, "resolver"), used_for(settings, "training")
        self.pooled = self._training if self.own["pooled"] else []
        self.transfers = list(dict.fromkeys(self._transfers()))  # the test corpus, and its training as paths name it
        self.tools = self._tools()
        dutch = (entry for entry in settings["knowledge"]["sources"] if language_in(entry) == DUTCH_CODE)
        self.brown = next((entry["name"] for entry in dutch if entry.get("kind", entry["name"]) == BROWN), "")
        self._with_brown = [name for name in self.scored if self.brown and self._entries[name].get("brown_resolver")]

    def systems(self, training: str = OWN_FOLDS) -> dict[str, list[str]]:
        """With the kinds of mentions on which each is tested."""
        return {"neural": ["gold", "detected"]} if training == NEURAL_FOLDS else self.own["systems"]

    def runs(self, corpus: str = "", training: str = OWN_FOLDS) -> list[tuple[str, str]]:
        """Each system that the corpus does not skip, `plain` and with `clusters` if it can use them.

        On request the ranker also runs with `brown` clusters in their place.
        """
        skipped = self._entries.get(corpus, {}).get("skip_systems", [])
        asked = [name for name, mentions in self.systems(training).items() if mentions and name not in skipped]
        runs = [(n, v) for n in asked for v in ("plain", "clusters") if v == "plain" or v in system_uses(n)]
        return runs + [("ranker", BROWN)] * ("ranker" in asked and training == OWN_FOLDS and corpus in self._with_brown)

    def arguments(self, system: str, training: str = OWN_FOLDS) -> dict[str, Any]:
        """The settings that a system's constructor takes. The step adds its resources."""
        names = [name for name in system_uses(system) if name not in _RESOURCES]
        offered = self.offered | {"with_base": training == NEURAL_FOLDS}  # elsewhere `ranker` gives those rows
        for name in set(names) - offered.keys():
            raise InputError(f"USES names no setting `{name}`; {suggestion(name, offered)}", system_files()[system])
        return {name: offered[name] for name in names}

    def split_of(self, corpus: str) -> str:
        planned = self._entries[corpus]["planned_split"]
        return planned if planned != "auto" else "group" if self.corpora[corpus].set_aside else self.split

    def fold_count(self, corpus: str, training: str) -> int:
        """The folds in which the corpus is tested."""
        if corpus not in self.scored:
            return 0
        own = SET_ASIDE_FOLDS if self.corpora[corpus].set_aside else self.own["folds"] or self.folds["count"]
        asked = {OWN_FOLDS: own, NEURAL_FOLDS: self.neural["folds"]}.get(training, 1)
        return self.corpora[corpus].fold_count(asked, self.split_of(corpus))

    def pool_of(self, corpus: str) -> str:
        """The corpora that learn from each other, joined by +."""
        return "+".join(self.pooled) or corpus

    def tested_with(self, corpus: str, training: str, pooled: bool) -> str:
        """The corpora of the jobs that test this one, joined by +. What learns from a pool tests them all at once."""
        together = pooled and self.pooled and training in (OWN_FOLDS, NEURAL_FOLDS)
        return "+".join(dict.fromkeys([*self.pooled, *self.scored])) if together else corpus

    def corpora_of(self, corpus: str, training: str, pooled: bool = False) -> list[str]:
        """Those of a split, in its order. `corpus` may be several, joined by +."""
        others = training.removeprefix("from-").split("+") if training.startswith("from-") else []
        return others + self.tested_with(corpus, training, pooled).split("+")

    def parts_of_split(self, pool: str, training: str) -> list[dict[str, Any]]:
        """How each of these corpora is divided. Tested alone, a corpus always learns from its own other folds."""
        return [
            {
                "split": self.split_of(name),
                "count": self.fold_count(name, training),
                "set_aside": list(self.corpora[name].set_aside),
                "learned": name == pool or name in self.pooled,
            }
            for name in pool.split("+")
        ]

    def conventions(self, corpora: list[str]) -> list[str]:
        """Per corpus: the corpus whose conventions for mentions it has."""
        return [self._entries[name].get("conventions", name) for name in corpora]

    def model_pools(self) -> list[str]:
        """What models are saved of: the pool, and each scored corpus but those that follow another in that pool."""
        alone = [name for name in self.scored if not self.pooled or self.conventions([name]) == [name]]
        return list(dict.fromkeys([*alone, *map(self.pool_of, self.scored)]))

    def lexicon_sources(self, knowledge: dict[str, dict[str, Any]]) -> dict[str, list[str]]:
        """By what they need: the study's sources that are of the kinds in `resolver.sources`; of vectors, the first."""
        found: dict[str, list[str]] = {"vectors": [], "wordnet": [], "descriptions": []}
        for name, source in knowledge.items():
            if source["kind"] in self.own["sources"] and language_in(source) == DUTCH_CODE:
                found[source["needs"]].append(name)
        return found | {"vectors": found["vectors"][:1]}

    def batches(self, corpus: str, training: str) -> list[list[int]]:
        """The folds of each job. `corpus` may be several, joined by +."""
        count = max(self.fold_count(name, training) for name in corpus.split("+"))
        return [list(range(first, count, self.own["batches"])) for first in range(min(count, self.own["batches"]))]

    def _transfers(self) -> list[tuple[str, str]]:
        entries = self.own["transfer"]
        if entries == "all":
            entries = [{"train": [a], "test": b} for a in self._training for b in self.scored if a != b]
        found = []
        for number, entry in enumerate(entries):
            train = [entry["train"]] if isinstance(entry["train"], str) else entry["train"]
            self._check_corpora(f"resolver.transfer[{number}]", *train, entry["test"])
            self._check_scored(f"resolver.transfer[{number}]", entry["test"])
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
            self._check_scored(setting, entry["corpus"])
            check_format(entry["format"], setting)
            check_encoding(entry["encoding"], setting)
            if key in tools:
                raise InputError(f"Two entries of `resolver.responses` for `{key[0]}` have the name `{key[1]}`.")
            paths = locate(entry, setting).paths
            tools[key] = entry | {"path": paths, "files": Files(tuple(corpus_files(paths)))}
        return tools

    def _check_scored(self, setting: str, name: str) -> None:
        if name not in self.scored:
            raise InputError(f"The setting `{setting}` scores `{name}`, which needs `resolver` in its `use`.")

    def _check_corpora(self, setting: str, *names: str) -> None:
        for name in (name for name in names if name not in self.corpora):
            raise InputError(f"The setting `{setting}` names no corpus `{name}`; {suggestion(name, self.corpora)}")
        for code in (language_in(self._entries[name]) for name in names):
            if code != DUTCH_CODE:
                raise InputError(f"The setting `{setting}` names a corpus in {language_name(code)}: {ONLY_DUTCH}.")
