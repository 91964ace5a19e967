"""What a study is made from: its corpora, background and sources of knowledge, each with its language and parser."""

from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, language_in, language_name, medium_model
from nouncoref.report.corpora import SCORING, used_for
from nouncoref.study.background import Part, background_parts
from nouncoref.study.gold import gold_corpus
from nouncoref.study.inputs import Files, digest, locate
from nouncoref.study.knowledge import applies, is_of_the_parser, knowledge_sources
from nouncoref.study.languages import clustered_languages, parser_of, wordnet_language
from nouncoref.study.layout import SHARED
from nouncoref.study.parsers import model_name, model_stamp

_MIRRORED_WORDNETS = {"omw-nl:1.4": "wordnet/nl-nouns.lmf.xml.gz"}


class StudyMaterials:
    def __init__(self, settings: dict[str, Any], conda: bool) -> None:
        self.settings, self.conda = settings, conda
        self.stamp_of = cache(partial(model_stamp, conda=conda))  # of a parser; every job that parses asks
        self.entries = {entry["name"]: entry for entry in settings["corpora"]}
        self.corpora = {
            name: gold_corpus(entry, f"corpora[{n}]", self.parser(name))
            for n, (name, entry) in enumerate(self.entries.items())
        }
        self.scored = used_for(settings, *SCORING)
        self.background = background_parts(settings["background"])
        self.languages = clustered_languages(settings)
        self.main_language = self.languages[0]
        self.knowledge = knowledge_sources(settings)
        self.ready = {e["name"]: e | {"files": locate(e, "ready_clusters")} for e in settings["ready_clusters"]}
        self.spelling = self._spelling()
        self.lexicon, self.lexicon_files = self._wordnet()
        self.wordnet_language = wordnet_language(settings) if self.lexicon else ""
        self.replicated = [name for name, entry in self.entries.items() if entry.get("replication")]
        self.needed_models = self.models([name for name in self.corpora if name not in self.replicated])
        self.model = self.needed_models.get(settings["parser"], "")
        self.parses = f"{SHARED}/parses/{self.model or 'none'}-{digest(settings['spelling'])}"

    def language(self, corpus: str) -> str:
        return language_in(self.entries[corpus])

    def scored_in(self, language: str) -> list[str]:
        return [name for name in self.scored if self.language(name) == language]

    def parts_in(self, language: str) -> dict[str, Part]:
        return {name: part for name, part in self.background.items() if part.language == language}

    def spelling_in(self, language: str) -> Files:
        return self.spelling if language == DUTCH_CODE else Files()

    def sources_of(self, corpus: str) -> list[str]:
        """Those that speak its language."""
        return [name for name, source in self.knowledge.items() if applies(source, self.entries[corpus], self.settings)]

    def parser(self, of: str | Part) -> str:
        """Of a corpus, by its name, or of a text."""
        if isinstance(of, str):
            return parser_of(self.entries[of], self.settings)
        return of.parser or parser_of({"language": of.language}, self.settings)

    def models(self, corpora: list[str]) -> dict[str, str]:
        """The name and version of each parser that the background and these corpora need. A missing one is an error."""
        texts = [part for part in self.background.values() if part.kind == "text"]
        for part in (part for part in texts if not self.parser(part)):
            raise InputError(
                f"spaCy has no model for {language_name(part.language)}, so this text cannot be parsed; give a "
                "`parser`, or its parse as CoNLL-U, from a tool such as UDPipe or Stanza",
                part.files.paths[0],
            )
        needed = list(map(self.parser, texts))
        for name in corpora:
            sources = (self.knowledge[source] for source in self.sources_of(name))
            if self.corpora[name].needs_parser or any(map(is_of_the_parser, sources)):
                needed.append(self.parser(name))
        return {parser: model_name(parser, self.conda) for parser in dict.fromkeys(needed) if parser}

    @cached_property
    def parser_stamp(self) -> str:
        """Of the Dutch one. `resolver` may need it where nothing else does."""
        return self.stamp_of(self.settings["parser"])

    def parses_of(self, part: str) -> str:
        """The folder, which studies with that parser and spelling share."""
        own = self.background[part]
        if own.kind != "text" or self.parser(own) == self.settings["parser"]:
            return self.parses
        spelling = self.settings["spelling"] if own.language == DUTCH_CODE else None
        return f"{SHARED}/parses/{self.needed_models[self.parser(own)]}-{digest(spelling)}"

    def vectors_of(self, source: str, corpus: str) -> str:
        """The name in the files of a source of vectors. Without a file of its own, it has one per parser."""
        code, parser = self.language(corpus), self.parser(corpus)
        if not is_of_the_parser(self.knowledge[source]) or parser == self.settings["parser"]:
            return source
        return f"{source}_{code}" + ("" if parser == medium_model(code) else f"_{digest(parser)}")

    @cached_property
    def vectors(self) -> dict[str, tuple[str, str]]:
        """By each such name: the source and the parser."""
        own = [name for name, source in self.knowledge.items() if source["needs"] == "vectors"]
        found = {self.vectors_of(name, corpus): (name, self.parser(corpus)) for name in own for corpus in self.corpora}
        return found | {name: (name, self.settings["parser"]) for name in own}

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
