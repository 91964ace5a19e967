"""A study: its checked settings, and the files that its rules pass to each other."""

import random
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.language.codes import language_in, language_name
from nouncoref.pairs.conditions import FEATURE_SETS, Condition, Run
from nouncoref.report.corpora import used_for
from nouncoref.study.applications import Texts, application_texts
from nouncoref.study.languages import check_targets, notes, parser_of
from nouncoref.study.layout import PUBLISHED, PUBLISHED_COUNTS
from nouncoref.study.plugins import Plugins
from nouncoref.study.resolvers import Resolvers
from nouncoref.study.reuse import Reusing
from nouncoref.study.runs import Runs
from nouncoref.study.schema import conform
from nouncoref.study.settings import checked

NAMED_TARGETS = ("extended", "resolver", "experiments", "applications", "neural", "replication")


class Study(Reusing):
    def __init__(
        self, config: dict[str, Any], asked: Callable[[], Collection[str]] = tuple, conda: bool = False
    ) -> None:
        """`asked` gives the targets on the command line; `conda` says that jobs run in the conda environment."""
        self.plugins = Plugins(conform({"plugins": config.get("plugins", [])})["plugins"])
        super().__init__(settings := checked(config), conda)
        self.asked = asked
        self.out = f"results/{settings['name']}"
        self.work = f"{self.out}/work"
        self.runs = Runs(settings, list(self.plugins.conditions))
        self.grid = used_for(settings, "grid")
        if not self.grid and not any(self.sources_of(name)[1:] for name in used_for(settings, "knowledge")):
            raise InputError(
                "There is nothing to report: one of `corpora` needs `grid` in its `use` and `background` text in its "
                "language, or `knowledge` and one of `knowledge.sources` in its language. See docs/languages.md."
            )
        for name in used_for(settings, "grid", "resolver"):
            self.corpora[name].check_folds(settings["folds"]["count"], settings["folds"]["split"])
        for entry in (entry for entry in settings["corpora"] if entry["planned_split"] != "auto"):
            self.corpora[entry["name"]].check_folds("auto", entry["planned_split"])
        self.resolvers = Resolvers(settings, self.corpora)
        self._texts = application_texts(settings["applications"])
        for language in dict.fromkeys(map(self.language, self.grid)):
            for name in {name for contrast in settings["contrasts"] for name in contrast} - self._possible(language):
                if len(self.languages) > 1 or FEATURE_SETS[name].needs or FEATURE_SETS[name].clusters == "ready":
                    raise InputError(
                        f"The condition `{name}` in `contrasts` cannot be made in {language_name(language)}."
                    )
                raise InputError(f"The condition `{name}` in `contrasts` needs a background with text to parse.")
        for name in (name for name in self.runs.own if name not in self.possible or not self.runs.conditions(name)):
            lacking = " and ".join(filter(None, [FEATURE_SETS[name].clusters, FEATURE_SETS[name].needs]))
            raise InputError(f"The condition `{name}` of `plugins` asks for {lacking}, which this study cannot give.")
        if settings["clustering"]["from_published"] and not (PUBLISHED / "clusters").is_dir():
            raise InputError(
                f"The setting `clustering.from_published` needs {PUBLISHED}, which is missing. Restore that folder, "
                "or set it to false to make the counts and clusters anew."
            )

    @cached_property
    def applications(self) -> dict[str, Texts]:
        """By kind. Without a parser the sample's biographies are left out; any other texts ask for one."""
        return {k: t for k, t in self._texts.items() if t.name != "biographies_sample" or self.parser_stamp}

    @property
    def lacks_parser_for_facts(self) -> bool:
        return len(self.applications) < len(self._texts)

    @cached_property
    def targets(self) -> list[str]:
        """The named targets asked for now or before. The tables and the report cover them all."""
        unpublished = {"neural"} if self.replicated else {"neural", "replication"}
        asked = {*self.asked(), *(set(NAMED_TARGETS) - unpublished if "publish" in self.asked() else ())}
        return [t for t in NAMED_TARGETS if t in asked or Path(self.out, "targets", t).exists()]

    @cached_property
    def active(self) -> list[str]:
        """The corpora that the targets reach, once it is known that those can run."""
        check_targets(self.settings, list(self.asked()))
        if "extended" in self.asked() and not self.grid:
            raise InputError("The target `extended` adds to the thesis's grid, which no corpus of this study has.")
        if "replication" in self.asked() and not self.replicated:
            raise InputError(
                "The target `replication` tests the corpora with `replication: true`, and this study has none."
            )
        corpora = [name for name in self.corpora if name not in self.replicated or "replication" in self.targets]
        self.models(corpora)
        return corpora

    def language_notes(self) -> list[str]:
        """What each corpus goes without, because of its language."""
        own = {
            name: self.sources_of(name) if "knowledge" in self.entries[name]["use"] else self.knowledge
            for name in self.active
        }
        skipped = {name: [source for source in self.knowledge if source not in own[name]] for name in own}
        return list(notes(self.settings, [self.entries[name] for name in own], skipped))

    def remember_targets(self) -> None:
        for target in self.targets:
            Path(self.out, "targets").mkdir(parents=True, exist_ok=True)
            Path(self.out, "targets", target).touch()

    @cached_property
    def possible(self) -> set[str]:
        """The feature sets for which the study has the resources, in some language."""
        return set().union(*map(self._possible, self.languages))

    def _possible(self, language: str) -> set[str]:
        lacking = {"wordnet"} if self.wordnet_language != language else set()
        lacking |= {"vectors"} if not self.vector_model(language) else set()
        lacking |= {"topic", "joined"} if any(p.kind == "counts" for p in self.parts_in(language).values()) else set()
        lacking |= {"ready"} if self.ready and language not in map(language_in, self.ready.values()) else set()
        return {name for name, s in FEATURE_SETS.items() if lacking.isdisjoint([s.clusters, s.needs])}

    def vector_model(self, language: str) -> str:
        """The parser whose vectors `vector_clusters` has, if the study needs one for that language anyway."""
        own = [parser_of({"language": language}, self.settings), *map(self.parser, self.scored_in(language))]
        return next(filter(self.needed_models.__contains__, own), "")

    @cached_property
    def all_runs(self) -> dict[str, Run]:
        """By name: every run that some target may ask for."""
        return {run.name: run for language in self.languages for run in self._extended_runs(language)}

    def _extended_runs(self, language: str) -> list[Run]:
        percents = self.settings["extended"]["background_percents"] if len(self.parts_in(language)) >= 10 else []
        return self.runs.extended(self._possible(language), percents)

    @cached_property
    def conditions(self) -> dict[str, Condition]:
        return {run.condition.name: run.condition for run in self.all_runs.values()}

    def features(self, condition: Condition) -> list[str]:
        names = FEATURE_SETS[condition.features].features
        separate = {"cluster_pair": ["cluster_i", "cluster_j"]}
        separate = separate if self.settings["pairs"]["cluster_features"] == "separate" else {}
        return [feature for name in names for feature in separate.get(name, [name])]

    def fold_count(self, corpus: str, split: str) -> int:
        return self.corpora[corpus].fold_count(self.settings["folds"]["count"], split)

    def knowledge_splits(self, corpus: str) -> list[str]:
        """The planned one first."""
        splits = dict.fromkeys([self.resolvers.split_of(corpus), "document", "group"])
        return [split for split in splits if self.fold_count(corpus, split) >= 2]

    def outcomes(self, corpus: str) -> list[str]:
        """The files of all the corpus's runs: one per run or, on request, one per fold in the thesis's grid."""
        files, grid = [], self.runs.grid() if self.settings["folds"]["jobs"] == "per_fold" else []
        language = self.language(corpus)
        for run in self._extended_runs(language) if "extended" in self.targets else self.runs.default():
            if (file := run.condition.cluster_file) and language_in(self.ready[file]) != language:
                continue
            if (count := self.fold_count(corpus, run.split)) >= 2:
                folds = range(count) if run in grid else ["all"]
                files += [f"{self.work}/{corpus}/outcomes/{run.name}/fold-{fold}.npz" for fold in folds]
        return files

    def named(self, origin: str, language: str = "") -> str:
        """What counts, a matrix and clusters go by. Outside the main language it ends in the code: topic_de."""
        return origin if language in ("", self.main_language) else f"{origin}_{language}"

    def origin_and_language(self, name: str) -> tuple[str, str]:
        origin, _, language = name.partition("_")
        return origin, language or self.main_language

    def counts(self, contexts: str) -> list[str]:
        """The parts' count files for dependency, topic or joined contexts, or for a share such as background25."""
        contexts, language = self.origin_and_language(contexts)
        if contexts == "joined":
            return [f"{self.work}/counts/{self.named(kind, language)}.parquet" for kind in ("dependency", "topic")]
        names = sorted(self.parts_in(language))
        if contexts.startswith("background"):
            random.Random(self.settings["seed"]).shuffle(names)
            names = names[: max(1, round(len(names) * int(contexts.removeprefix("background")) / 100))]
        kind = "topic" if contexts == "topic" else "dependency"
        return [f"{self.work}/counts/{kind}/{name}.parquet" for name in names]

    def merged_counts(self, contexts: str = "dependency") -> str:
        if self.takes_published_counts and contexts == "dependency":
            return f"{self.work}/counts/reduced.parquet" if self.reduces_published_counts else str(PUBLISHED_COUNTS)
        return f"{self.work}/counts/{contexts}.parquet"

    def matrix(self, language: str = "") -> str:
        return f"{self.work}/matrix/{self.named('dependency', language)}.npz"

    def clusters(
        self, size: int | None = None, origin: str = "dependency", seed: int | None = None, language: str = ""
    ) -> str:
        """A cluster file; by default the main one."""
        origin = self.named(origin, language)
        seed = self.settings["seed"] if seed is None else seed
        variant = "" if (origin, seed) == ("dependency", self.settings["seed"]) else f"{origin}-seed{seed}/"
        name = f"clusters/{variant}size-{size or self.runs.main_size}.tsv"
        source = origin.removeprefix("source_")
        taken = (
            self.vectors[source][0] in self._sources_as_published
            if source != origin
            else self._takes_published_clusters
        )
        if taken and (PUBLISHED / name).exists():
            return str(PUBLISHED / name)
        return f"{self.out}/{name}"

    def descriptions(self, source: str) -> list[str]:
        """The counts of a source's texts."""
        names = [f"descriptions/{source}/{part}.tsv" for part in self.knowledge[source].get("parts", ())]
        taken = source in self._sources_as_published and all((PUBLISHED / name).exists() for name in names)
        return [f"{PUBLISHED if taken and not self.newly_scored else self.work}/{name}" for name in names]

    def source_clusters(self, source: str, corpus: str) -> list[str]:
        """Its files for that corpus at each of `sizes`, if the study makes its clusters."""
        needs, sizes = self.knowledge[source]["needs"], self.settings["sizes"]
        if needs == "vectors":
            return [self.clusters(size, f"source_{self.vectors_of(source, corpus)}") for size in sizes]
        return [self.clusters(size, language=self.language(corpus)) for size in sizes if needs == "clusters"]

    def source_files(self) -> list[str]:
        """What is published of the sources of knowledge: counts of descriptions, and clusters of row numbers."""
        used = [(name, corpus) for corpus in self.active for name in self.sources_of(corpus)]
        counts = [file for name in self.knowledge if name in dict(used) for file in self.descriptions(name)]
        vectors = [self.vectors_of(name, corpus) for name, corpus in used if name in self.vectors]
        return counts + [self.clusters(origin=f"source_{name}") for name in dict.fromkeys(vectors)]

    def clusters_of(self, condition: Condition, language: str = "") -> list[str]:
        """The condition's cluster file, if it has one."""
        origin = FEATURE_SETS[condition.features].clusters
        if origin == "ready":
            return [f"{self.out}/clusters/ready/{condition.cluster_file}.tsv"]
        origin = f"background{condition.background_percent}" if condition.background_percent else origin
        return [self.clusters(condition.size, origin, condition.seed, language)] if origin else []
