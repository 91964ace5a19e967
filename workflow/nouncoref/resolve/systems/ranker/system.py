"""The ranker and the entity-level model as one system, since the second starts from the first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np

from nouncoref.clusters.sources.cluster_file import read_clusters, write_clusters
from nouncoref.corpus.document import Document
from nouncoref.corpus.phrases import Tree
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Split
from nouncoref.learn.boosting import Trees
from nouncoref.resolve.chains import with_chains
from nouncoref.resolve.lexicon import FILES as LEXICON_FILES
from nouncoref.resolve.lexicon import Lexicon
from nouncoref.resolve.model_folder import ABOUT, read_about, write_about
from nouncoref.resolve.pooling import repeats
from nouncoref.resolve.system import Answer, FoldwiseSystem, Variant
from nouncoref.resolve.systems.ranker import cues
from nouncoref.resolve.systems.ranker.growing_chains import GrowingChains
from nouncoref.resolve.systems.ranker.linker import Linker
from nouncoref.resolve.systems.ranker.passages import with_passages
from nouncoref.resolve.systems.ranker.ranking import KINDS, Ranker, ranking_examples
from nouncoref.resolve.systems.ranker.ranking_features import pair_features
from nouncoref.resolve.systems.ranker.rule_effects import rule_counts
from nouncoref.resolve.tree_files import one_word, read_trees, write_trees

USES = ("clusters", "lexicon", "corpora", "rounds", "seed")


@dataclass
class Boosted(FoldwiseSystem):
    clusters: dict[str, int] | None = None
    rounds: int = 150
    seed: int = 1
    linker: Linker = field(default_factory=lambda: Linker(Ranker({kind: Trees() for kind in KINDS}), Trees()))
    lexicon: Lexicon | None = None
    corpora: Sequence[int] = ()  # per training document: the number of its corpus, if there are several

    def fit_folds(self, documents: list[Document], split: Split) -> Iterator[Self]:
        texts, source = with_passages(documents, self.seed)
        c = cues.find_cues(texts, self.clusters or {}, (), self.lexicon)
        examples = ranking_examples(c, np.ones(len(c.m), bool), self.seed, repeats(documents, self.corpora)[source])
        for fold in split.over(source[c.m.document]):
            self.linker = Linker.train(c, examples, fold.train, self.rounds, self.seed)
            yield self

    def predict(self, document: Document, trees: Sequence[Tree] = ()) -> Document:
        """By the entity-level model. `trees` holds the document's tree, if the caller has built it."""
        return self.answer(document, trees).responses[Variant("entity")]

    def answer(self, document: Document, trees: Sequence[Tree] = ()) -> Answer:
        if not document.mentions:
            return Answer({Variant(model): document for model in ("ranker", "entity")})
        c = cues.find_cues([document], self.clusters or {}, trees, self.lexicon)
        found = self.linker.chains(c, np.ones(len(c.m), bool))
        return Answer({Variant(model): with_chains(document, chains) for model, chains in found.items()})

    def rule_counts(self, document: Document) -> list[dict[str, Any]]:
        """What each bar and preference does to a document with gold chains; `rule_effects.rule_rows` sums them."""
        if not document.mentions:
            return []
        return rule_counts(self.linker, cues.find_cues([document], self.clusters or {}, (), self.lexicon))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        write_about(folder, self.write_files(folder))

    def write_files(self, folder: Path) -> dict[str, Any]:
        """Gives what model.json must say of them."""
        write_clusters(folder / "clusters.tsv", self.clusters or {})
        if self.lexicon:
            self.lexicon.write_files(folder)
        features = write_trees(folder, self.linker.ranker.trees | {"entities": self.linker.entities})
        return {"features": features, "categories": cues.KINDS}

    @classmethod
    def load(cls, folder: Path) -> Self:
        about = read_about(folder, [*(f"{name}.txt" for name in (*KINDS, "entities")), "clusters.tsv"])
        for name, values in about.get("categories", {}).items():
            if cues.KINDS.get(name, [])[: len(values)] != values:
                raise InputError(f"this code numbers the values of `{name}` otherwise; train it again", folder / ABOUT)
        c, row = cues.find_cues([one_word()], {}), np.zeros(1, int)
        ranker = {k: read_trees(folder, about, k, pair_features(c, row, row, k == "pronouns")) for k in KINDS}
        entities = read_trees(folder, about, "entities", GrowingChains(c).names)
        listed = len((folder / "clusters.tsv").read_bytes().splitlines()) > 1  # under its header
        clusters = read_clusters(folder / "clusters.tsv") if listed else {}
        lexicon = Lexicon.load(folder) if about["sha256"].keys() >= set(LEXICON_FILES) else None
        return cls(clusters, linker=Linker(Ranker(ranker), entities), lexicon=lexicon)
