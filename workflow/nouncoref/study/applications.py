"""The texts on which the target `applications` runs."""

from dataclasses import dataclass
from typing import Any

from nouncoref.errors import InputError
from nouncoref.study.inputs import Files, locate
from nouncoref.study.settings import check_encoding

NO_PARSER = (
    "Warning: without the parser, `applications` runs only the relation finder, on the medical sample. "
    "For facts and questions, run `nouncoref install-parser`."
)
_SAMPLE_NOTE = "Model-written and model-labelled sample: its scores mean nothing"
_SAMPLES = {"medical": "sample/medical.txt", "biographies": "sample/biographies.json"}


@dataclass(frozen=True)
class Texts:
    kind: str  # medical or biographies
    path: str | list[str]
    reading: dict[str, Any]  # its other settings

    @property
    def is_sample(self) -> bool:
        return self.path == "sample"

    @property
    def name(self) -> str:
        """In the column `corpus`."""
        return f"{self.kind}_sample" if self.is_sample else "biographynet" if self._is_public else self.kind

    @property
    def note(self) -> str:
        return _SAMPLE_NOTE if self.is_sample else ""

    @property
    def _is_public(self) -> bool:
        return (self.kind, self.path) == ("biographies", "biographynet")

    @property
    def files(self) -> Files:
        """Looked for only when asked, since the other targets do without them."""
        place = {"source": self.path} if self._is_public else {"path": self.path}
        setting = f"applications.{self.kind}.path"
        files = locate({"bundled": _SAMPLES[self.kind]} if self.is_sample else place, setting)
        if self.kind == "biographies" and files.paths[0].is_dir():
            raise InputError(f"The setting `{setting}` names a folder, but must name one JSON file.")
        return files

    @property
    def parse(self) -> Files:
        """The medical sample comes with one."""
        return locate({"bundled": "sample/medical.conllu"}, "") if self.name == "medical_sample" else Files()


def application_texts(settings: dict[str, Any]) -> dict[str, Texts]:
    """By kind, those that have a path. Samples come last, so that in a table their note heads no other rows."""
    check_encoding(settings["medical"]["encoding"], "applications.medical")
    texts = [
        Texts(kind, settings[kind]["path"], {key: value for key, value in settings[kind].items() if key != "path"})
        for kind in _SAMPLES
        if settings[kind]["path"]
    ]
    return {own.kind: own for own in sorted(texts, key=lambda own: own.is_sample)}
