"""A study: its checked settings, and the files that its rules pass to each other."""

import json
import random
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from nouncoref.corpus.parser_model import locate_model
from nouncoref.errors import InputError
from nouncoref.pairs.conditions import FEATURE_SETS, Condition, Run
from nouncoref.report.corpora import SCORING, used_for
from nouncoref.report.provenance import portable, setting_rows
from nouncoref.study.applications import Texts, application_texts
from nouncoref.study.background import background_parts
from nouncoref.study.code import parser_versions
from nouncoref.study.gold import gold_corpus
from nouncoref.study.inputs import Files, digest, locate
from nouncoref.study.knowledge import knowledge_sources
from nouncoref.study.layout import CONDA_ENV, PUBLISHED, PUBLISHED_COUNTS, SHARED
from nouncoref.study.plugins import Plugins
from nouncoref.study.published import published_settings, scored_in, sources_in
from nouncoref.study.resolvers import Resolvers
from nouncoref.study.runs import Runs
from nouncoref.study.schema import conform
from nouncoref.study.settings import checked

NAMED_TARGETS = ("extended", "resolver", "experiments", "applications", "neural")
_MIRRORED_WORDNETS = {"omw-nl:1.4": "wordnet/nl-nouns.lmf.xml.gz"}


class Study:
    def __init__(
        self, config: dict[str, Any], asked: Callable[[], Collection[str]] = tuple, conda: bool = False
    ) -> None:
        """`asked` gives the targets on the command line; `conda` says that jobs run in the conda environment."""
        self.plugins = Plugins(conform({"plugins": config.get("plugins", [])})["plugins"])
        self.settings = settings = checked(config)
        self.asked, self.conda = asked, conda
        self.out = f"results/{settings['name']}"
        self.work = f"{self.out}/work"
        self.runs = Runs(settings, list(self.plugins.conditions))
        self.corpora = {e["name"]: gold_corpus(e, f"corpora[{n}]") for n, e in enumerate(settings["corpora"])}
        self.scored, self.grid = used_for(settings, *SCORING), used_for(settings, "grid")
        for name in used_for(settings, "grid", "resolver"):
            self.corpora[name].check_folds(settings["folds"]["count"], settings["folds"]["split"])
        for entry in (entry for entry in settings["corpora"] if entry["planned_split"] != "auto"):
            self.corpora[entry["name"]].check_folds("auto", entry["planned_split"])
        self.resolvers = Resolvers(settings, self.corpora)
        self.background = background_parts(settings["background"])
        self.knowledge = knowledge_sources(settings)
        self.ready = {e["name"]: e | {"files": locate(e, "ready_clusters")} for e in settings["ready_clusters"]}
        self._texts = application_texts(settings["applications"])
        self.spelling = self._spelling()
        self.lexicon, self.lexicon_files = self._wordnet()
        texts = any(part.kind == "text" for part in self.background.values())
        texts |= any(s["needs"] == "vectors" and not s["files"].paths for s in self.knowledge.values())
        self.model = self._model(conda) if texts or any(c.needs_parser for c in self.corpora.values()) else ""
        self.parses = f"{SHARED}/parses/{self.model or 'none'}-{digest(settings['spelling'])}"
        for name in {name for contrast in settings["contrasts"] for name in contrast} - self.possible:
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
    def parser_stamp(self) -> str:
        """Changes with the parser's model and libraries. `resolver` may need a parser where nothing else does."""
        with suppress(InputError):  # the job that needs it says what is missing
            return f"{self.model or self._model(self.conda)} {parser_versions()}"
        return ""

    @cached_property
    def applications(self) -> dict[str, Texts]:
        """By kind. Without a parser the sample's biographies are left out; any other texts ask for one."""
        return {k: t for k, t in self._texts.items() if t.name != "biographies_sample" or self.parser_stamp}

    @property
    def lacks_parser_for_facts(self) -> bool:
        return len(self.applications) < len(self._texts)

    def _model(self, conda: bool) -> str:
        """The parser's name and version, which are the same whether the settings give a name or a folder."""
        if conda and (
            pin := re.search(f"spacy-model-({re.escape(self.settings['parser'])})=(.+)", CONDA_ENV.read_text())
        ):
            return "-".join(pin.groups())
        meta = json.loads((locate_model(self.settings["parser"]) / "meta.json").read_bytes())
        return f"{meta['lang']}_{meta['name']}-{meta['version']}"

    def _spelling(self) -> Files:
        name = self.settings["spelling"]
        return (
            locate({"source": "spelling"} if name == "oudeboeken" else {"path": name}, "spelling") if name else Files()
        )

    def _wordnet(self) -> tuple[str, Files]:
        name, mirror = self.settings["wordnet"] or "", self.settings["mirror"]
        if (
            mirror
            and name in _MIRRORED_WORDNETS
            and (copy := Path(mirror, _MIRRORED_WORDNETS[name]).expanduser()).exists()
        ):
            return str(copy), Files()
        if not name or (":" in name and "/" not in name):
            return name, Files()
        files = locate({"path": name}, "wordnet")
        return str(files.paths[0]), files

    @cached_property
    def targets(self) -> list[str]:
        """The named targets asked for now or before. The tables and the report cover them all."""
        asked = {*self.asked(), *(set(NAMED_TARGETS) - {"neural"} if "publish" in self.asked() else ())}
        return [t for t in NAMED_TARGETS if t in asked or Path(self.out, "targets", t).exists()]

    def remember_targets(self) -> None:
        for target in self.targets:
            Path(self.out, "targets").mkdir(parents=True, exist_ok=True)
            Path(self.out, "targets", target).touch()

    @cached_property
    def possible(self) -> set[str]:
        """The feature sets for which the study has the resources."""
        lacking = {"wordnet"} if not self.lexicon else set()
        lacking |= {"vectors"} if not self.model else set()
        lacking |= {"topic", "joined"} if any(part.kind == "counts" for part in self.background.values()) else set()
        return {name for name, s in FEATURE_SETS.items() if lacking.isdisjoint([s.clusters, s.needs])}

    @cached_property
    def all_runs(self) -> dict[str, Run]:
        """By name: every run that some target may ask for."""
        divisible = len(self.background) >= 10
        percents = self.settings["extended"]["background_percents"] if divisible else []
        return {run.name: run for run in self.runs.extended(self.possible, percents)}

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
        for run in self.all_runs.values() if "extended" in self.targets else self.runs.default():
            if (count := self.fold_count(corpus, run.split)) >= 2:
                folds = range(count) if run in grid else ["all"]
                files += [f"{self.work}/{corpus}/outcomes/{run.name}/fold-{fold}.npz" for fold in folds]
        return files

    def counts(self, contexts: str) -> list[str]:
        """The parts' count files for dependency, topic or joined contexts, or for a share such as background25."""
        if contexts == "joined":
            return [f"{self.work}/counts/{kind}.parquet" for kind in ("dependency", "topic")]
        names = sorted(self.background)
        if contexts.startswith("background"):
            random.Random(self.settings["seed"]).shuffle(names)
            names = names[: max(1, round(len(names) * int(contexts.removeprefix("background")) / 100))]
        kind = "topic" if contexts == "topic" else "dependency"
        return [f"{self.work}/counts/{kind}/{name}.parquet" for name in names]

    @cached_property
    def takes_published_counts(self) -> bool:
        return self._as_published("background", "spelling") and PUBLISHED_COUNTS.exists()

    @cached_property
    def newly_scored(self) -> list[str]:
        """The corpora that this study scores and the published one did not, so that its counts may include them."""
        new = {name for name, *_ in scored_in(self._setting_values()) - scored_in(published_settings(PUBLISHED))}
        return [name for name in self.scored if name in new]

    @property
    def reduces_published_counts(self) -> bool:
        """Whether the sentences of those corpora are taken off, as far as the background has them parsed."""
        parsed = any(part.kind == "parsed" for part in self.background.values())
        return self.takes_published_counts and parsed and bool(self.newly_scored)

    @property
    def unchecked_corpora(self) -> list[str]:
        """Those whose sentences may still be in the published counts or clusters that the study takes."""
        if self.takes_published_counts:
            return self.newly_scored if any(part.kind != "parsed" for part in self.background.values()) else []
        return self.newly_scored if self._takes_published_clusters else []

    @cached_property
    def _takes_published_clusters(self) -> bool:
        return self._as_published("matrix", "seed", "clustering.trials") and not self.reduces_published_counts

    @cached_property
    def _sources_as_published(self) -> set[str]:
        """Each counts by its own settings, so that adding a source costs the others nothing."""
        if not self._as_published("parser", "seed", "clustering.trials"):
            return set()
        ours, theirs = sources_in(self._setting_values()), sources_in(published_settings(PUBLISHED))
        return {name for name, own in ours.items() if own == theirs.get(name)}

    def _as_published(self, *keys: str) -> bool:
        """Whether published files are wanted, and were made with these of the study's settings."""
        if not self.settings["clustering"]["from_published"]:
            return False
        both = self._setting_values(), published_settings(PUBLISHED)
        ours, theirs = ({key: value for key, value in side.items() if key.startswith(keys)} for side in both)
        return ours == theirs

    def _setting_values(self) -> dict[str, str]:
        """As settings.tsv has them."""
        rows = setting_rows(portable(self.settings, self.model))
        return {row["setting"]: "" if row["value"] is None else str(row["value"]) for row in rows}

    def merged_counts(self, contexts: str = "dependency") -> str:
        if self.takes_published_counts and contexts == "dependency":
            return f"{self.work}/counts/reduced.parquet" if self.reduces_published_counts else str(PUBLISHED_COUNTS)
        return f"{self.work}/counts/{contexts}.parquet"

    def clusters(self, size: int | None = None, origin: str = "dependency", seed: int | None = None) -> str:
        """A cluster file; by default the main one."""
        seed = self.settings["seed"] if seed is None else seed
        variant = "" if (origin, seed) == ("dependency", self.settings["seed"]) else f"{origin}-seed{seed}/"
        name = f"clusters/{variant}size-{size or self.runs.main_size}.tsv"
        source = origin.removeprefix("source_")
        taken = source in self._sources_as_published if source != origin else self._takes_published_clusters
        if taken and (PUBLISHED / name).exists():
            return str(PUBLISHED / name)
        return f"{self.out}/{name}"

    def descriptions(self, source: str) -> list[str]:
        """The counts of a source's texts."""
        names = [f"descriptions/{source}/{part}.tsv" for part in self.knowledge[source].get("parts", ())]
        taken = source in self._sources_as_published and all((PUBLISHED / name).exists() for name in names)
        return [f"{PUBLISHED if taken and not self.newly_scored else self.work}/{name}" for name in names]

    def source_clusters(self, source: str) -> list[str]:
        """Its files at each of `sizes`, if the study makes its clusters."""
        origin = {"clusters": "dependency", "vectors": f"source_{source}"}.get(self.knowledge[source]["needs"])
        return [self.clusters(size, origin) for size in self.settings["sizes"]] if origin else []

    def source_files(self) -> list[str]:
        """What is published of the sources of knowledge: counts of descriptions, and clusters of row numbers."""
        vectors = [name for name, source in self.knowledge.items() if source["needs"] == "vectors"]
        counts = [file for name in self.knowledge for file in self.descriptions(name)]
        return counts + [self.clusters(origin=f"source_{name}") for name in vectors]

    def clusters_of(self, condition: Condition) -> list[str]:
        """The condition's cluster file, if it has one."""
        origin = FEATURE_SETS[condition.features].clusters
        if origin == "ready":
            return [f"{self.out}/clusters/ready/{condition.cluster_file}.tsv"]
        origin = f"background{condition.background_percent}" if condition.background_percent else origin
        return [self.clusters(condition.size, origin, condition.seed)] if origin else []
