"""Making a `Wordnet` with the `wn` library, in a temporary database of its own."""

import lzma
import sqlite3
import tarfile
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.parsers.expat import ExpatError

import wn

from nouncoref.clusters.sources.wordnet import CLASS_OFFSETS, Wordnet
from nouncoref.download import DownloadError, download
from nouncoref.errors import InputError
from nouncoref.language.codes import DUTCH_CODE, meant_code

_DAMAGED = (
    wn.Error,
    OSError,
    EOFError,
    ValueError,
    KeyError,
    AssertionError,
    ExpatError,
    lzma.LZMAError,
    sqlite3.Error,
    tarfile.TarError,
)


def index_wordnet(lexicon: str, language: str = DUTCH_CODE) -> Wordnet:
    """Index the nouns of a WN-LMF file, or of a lexicon that `wn` can download, such as omw-nl:1.4."""
    with open_lexicon(lexicon, language) as wordnet:
        numbers: dict[str, int] = {}
        synsets: list[wn.Synset] = []

        def number(synset: wn.Synset) -> int:
            if _identity(synset) not in numbers:
                numbers[_identity(synset)] = len(synsets)
                synsets.append(synset)
            return numbers[_identity(synset)]

        senses: dict[str, list[int]] = {}
        for word in wordnet.words(pos="n"):
            key = "_".join(unicodedata.normalize("NFC", word.lemma()).split())
            senses.setdefault(key, []).extend(map(number, word.synsets()))
        hypernyms = [[number(higher) for higher in synset.hypernyms()] for synset in synsets]  # which grows meanwhile
        if not any(hypernyms):
            raise InputError("this wordnet has no nouns with hypernyms", lexicon)
        by_offset = {
            synset.id.removesuffix("-n")[-8:]: numbers[_identity(synset)]
            for synset in wn.synsets(pos="n")
            if _identity(synset) in numbers
        }
    classes = {name: [by_offset[o] for o in offsets if o in by_offset] for name, offsets in CLASS_OFFSETS.items()}
    return Wordnet(senses, hypernyms, classes)


@contextmanager
def open_lexicon(lexicon: str, language: str = DUTCH_CODE) -> Iterator[wn.Wordnet]:
    """The lexicon of that language, if the file has several, with those that it requires for its relations."""
    with TemporaryDirectory() as folder, _data_directory(folder):
        if (path := Path(lexicon).expanduser()).exists():
            try:
                wn.add(path, progress_handler=None)
            except _DAMAGED as error:
                raise InputError(f"wn cannot read this as WN-LMF ({error})", path) from error
        elif ":" in lexicon:
            _download(lexicon)
        else:
            raise InputError("there is no such file, and this is no wn identifier such as omw-nl:1.4", lexicon)
        with warnings.catch_warnings(action="ignore", category=wn.WnWarning):  # about what is fetched next
            own = wn.lexicons()
        own = [added for added in own if (meant_code(added.language) or added.language) == language] or own
        for required in sorted({name for added in own for name in _lacking(added)}):
            _download(required)
        if not own:
            raise InputError("the file holds no lexicon", lexicon)
        yield wn.Wordnet(" ".join(added.specifier() for added in own))


@contextmanager
def _data_directory(folder: str) -> Iterator[None]:
    usual = wn.config.database_path.parent  # reading `data_directory` would create it
    wn.config.data_directory = folder
    try:
        yield
    finally:
        wn.config.data_directory = usual


def _lacking(lexicon: wn.Lexicon) -> list[str]:
    try:
        return [name for name, found in lexicon.requires().items() if found is None]
    except LookupError as error:  # wn 1.1 raises where its documentation promises None
        return [error.args[0]]


def _download(name: str) -> None:
    """In place of `wn.download`, which makes one attempt and hides why it failed."""
    file = wn.config.downloads_directory / "lexicon"
    try:
        is_address = name.startswith(("http://", "https://"))
        *preferred, last = [name] if is_address else wn.config.get_project_info(name)["resource_urls"]
        for url in preferred:
            with suppress(DownloadError):
                download(url, file)
                break
        else:
            download(last, file)
        wn.add(file, progress_handler=None)
    except (DownloadError, *_DAMAGED) as error:
        raise InputError(
            f"The wordnet {name} could not be fetched ({' '.join(str(error).splitlines()[:1])}): "
            "set `wordnet` to a WN-LMF file that has its own hypernyms, or leave it empty."
        ) from error


def _identity(synset: wn.Synset) -> str:
    """A hypernym that only the required lexicon has comes without an id, but with its interlingual index."""
    return synset.ili if synset.ili and synset.ili != "in" else synset.id
