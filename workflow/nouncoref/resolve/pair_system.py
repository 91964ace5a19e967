"""All and PPC as systems. What a memory-based learner has learned is its training pairs, so those are saved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from nouncoref.clusters.sources.cluster_file import read_clusters, write_clusters
from nouncoref.clusters.sources.wordnet import Wordnet
from nouncoref.corpus.document import Document
from nouncoref.evaluate.splits import Split
from nouncoref.learn.engines import new_engine
from nouncoref.pairs.candidates import corefer
from nouncoref.pairs.codebook import Codebook
from nouncoref.pairs.feature_groups import wide_features
from nouncoref.pairs.features import FEATURES
from nouncoref.pairs.nouns import Nouns
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.chains import STRATEGIES, build_chains, with_chains
from nouncoref.resolve.model_folder import ABOUT, check_features, read_about, write_about
from nouncoref.resolve.pair_classifier import Instances, capped, fit_classifiers
from nouncoref.resolve.pair_counts import filters_name
from nouncoref.resolve.system import Answer, FoldwiseSystem, Variant


@dataclass
class PairSystem(FoldwiseSystem):
    model: ClassVar[str]

    clusters: dict[str, int] | None = None
    wordnet: Wordnet | None = None
    window: int = 20
    filters: Sequence[str] = ("f3s", "fhead")
    training_pairs: int = 100_000
    distant_positives: int = 0
    engine: str = "builtin"
    options: str = ""
    seed: int = 1

    def fit_folds(self, documents: list[Document], split: Split) -> Iterator[Self]:
        instances = self._instances(documents)
        m, nouns = instances.m, instances.nouns
        i, j = instances.training_pairs(np.ones(len(m), bool), self.distant_positives)
        for fold in split.over(m.document[j]):
            rows = np.flatnonzero(fold.train)
            sample = rows[capped(j[rows], self.training_pairs, self.seed)]
            codebook, x = Codebook.learn(wide_features(nouns), nouns, i[sample], j[sample])
            y = corefer(m, i[sample], j[sample]).astype(np.int8)
            yield self._remember(codebook, {"x": x, "y": y, "anaphor_types": instances.types(j[sample])}, len(rows))

    def predict(self, document: Document) -> Document:
        return self.answer(document).responses[Variant(chains="closest_first")]

    def answer(self, document: Document) -> Answer:
        instances = self._instances([document])
        count = len(instances.m)
        d = instances.decide(self._classifiers, partial(self._codebook.columns, instances.nouns), np.ones(count, bool))
        chains = {way: build_chains(way, count, d.i, d.j, d.positive, d.score) for way in STRATEGIES}
        return Answer({Variant(chains=way): with_chains(document, found) for way, found in chains.items()}, d)

    def about(self) -> dict[str, Any]:
        sizes = {"training_pairs": len(self._memory["y"]), "uncapped_pairs": self._uncapped}
        return {"filters": filters_name(tuple(self.filters))} | sizes

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        np.savez_compressed(folder / "pairs.npz", **self._memory)
        if self.clusters:
            write_clusters(folder / "clusters.tsv", self.clusters)
        if self.wordnet:
            self.wordnet.save(folder / "wordnet.json")
        settings = {f.name: getattr(self, f.name) for f in fields(self) if f.name not in ("clusters", "wordnet")}
        write_about(folder, {"settings": settings, "uncapped": self._uncapped, "features": self._codebook.codes})

    @classmethod
    def load(cls, folder: Path) -> Self:
        about = read_about(folder, ["pairs.npz"], ["settings", "uncapped", "features"])
        check_features(about["features"], FEATURES, folder / ABOUT)
        system = cls(**about["settings"])
        if "clusters.tsv" in about["sha256"]:
            system.clusters = read_clusters(folder / "clusters.tsv")
        if "wordnet.json" in about["sha256"]:
            system.wordnet = Wordnet.load(folder / "wordnet.json")
        return system._remember(Codebook(about["features"]), dict(np.load(folder / "pairs.npz")), about["uncapped"])

    def _instances(self, documents: list[Document]) -> Instances:
        m = describe_wide(documents)
        return Instances(m, Nouns(m, self.clusters, wordnet=self.wordnet), self.window, list(self.filters))

    def _remember(self, codebook: Codebook, memory: dict[str, Any], uncapped: int) -> Self:
        self._codebook, self._memory, self._uncapped = codebook, memory, uncapped
        self._classifiers = fit_classifiers(self.model, partial(new_engine, self.engine, self.options), **memory)
        return self
