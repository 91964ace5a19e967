"""The corpora that the shipped model learned from, for `train`."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.labelled.catalogue import CORPORA
from nouncoref.corpus.spelling import read_spelling
from nouncoref.study.download import copy_checked, download_checked
from nouncoref.study.inputs import source_files, sources
from nouncoref.study.layout import RESOURCES

CONVENTIONS = ("openboek", "meantime")  # for mentions, by their number in a model


class TrainingCorpus(NamedTuple):
    documents: list[Document]
    conventions: int
    spelling: dict[str, str] | None


def open_corpora(mirror: Path | None) -> list[TrainingCorpus]:
    """Without the model-labelled documents that are set aside for testing."""
    with TemporaryDirectory() as scratch:

        def fetch(files: Iterable[str]) -> list[Path]:
            progress = tqdm(files, "fetching", unit=" files", leave=False, disable=None)
            return [_fetched(sources()[file], Path(scratch), mirror) for file in progress]

        (spelling,) = fetch(source_files("spelling"))
        corpora = [
            TrainingCorpus(read_corpus(fetch(source_files("openboek"))), 0, read_spelling(spelling)),
            TrainingCorpus(read_corpus(fetch(source_files("meantime"))), 1, None),
        ]
        for labelling in CORPORA.values():
            documents = labelling.documents(RESOURCES, fetch(labelling.select_texts(sources())))
            headers = labelling.headers(RESOURCES)
            corpora.append(TrainingCorpus([d for d in documents if not headers[d.name].set_aside], 0, None))
    return corpora


def _fetched(source: dict[str, str], folder: Path, mirror: Path | None) -> Path:
    (out := folder / source["path"]).parent.mkdir(parents=True, exist_ok=True)
    if mirror:
        copy_checked(mirror / source["path"], source["sha256"], out)
    else:
        download_checked(source["url"], source["sha256"], out, "--mirror FOLDER")
    return out
