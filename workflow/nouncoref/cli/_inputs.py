"""The texts and corpora that a user wants resolved, read a file at a time so that a bad one costs only itself."""

import os
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from tqdm import tqdm

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import corpus_files, detect_format, read_sources
from nouncoref.corpus.readers.selection import CorpusFile, select_files
from nouncoref.corpus.readers.text import read_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError


class Text(NamedTuple):
    name: str
    paragraphs: list[str]
    path: Path


class Inputs:
    """Iterating gives the texts and then the corpora's documents, with unique names. Faults are reported at once."""

    def __init__(self, paths: Iterable[str], format: str, encoding: str, scratch: Path) -> None:
        self.format, self.encoding = format, encoding
        self.skipped = Skipped()
        self.failures = 0
        self.files: list[Path] = []  # all that were found, also those that are left out
        self._stdin = scratch / "stdin"
        self._texts: dict[Path, None] = {}
        self._names: set[str] = set()
        corpora = []
        for path in dict.fromkeys(paths):
            with self.reporting():
                corpora += self._sort_out(self._saved_stdin() if path == "-" else Path(path))
        self._corpora = select_files(corpora, format, self.skipped)

    def __len__(self) -> int:
        return len(self._texts) + len(self._corpora)

    def __iter__(self) -> Iterator[Text | Document]:
        stems = Counter(path.stem for path in self._texts)
        files: list[Path | CorpusFile] = [*self._texts, *self._corpora]
        for file in tqdm(files, "resolving", unit=" files", leave=False, disable=len(files) < 2 or None):
            with self.reporting():
                if isinstance(file, CorpusFile):
                    yield from self._documents(file)
                else:
                    paragraphs = list(read_paragraphs(file, self.encoding, self.skipped))
                    name = file.stem if stems[file.stem] == 1 or file == self._stdin else str(file)
                    yield Text(self._unique(name, file), paragraphs, file)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Report a fault of one file, and go on."""
        try:
            yield
        except (InputError, OSError) as error:
            self.failures += 1
            self.say(f"Error: {error}")

    def say(self, message: str) -> None:
        with tqdm.external_write_mode():
            click.echo(message.replace(str(self._stdin), "standard input"), err=True)

    def _saved_stdin(self) -> Path:
        """The readers go through a file more than once."""
        with click.open_file("-", "rb") as stream, self._stdin.open("wb") as file:
            shutil.copyfileobj(stream, file)
        self.files.append(Path("/dev/stdin"))
        return self._stdin

    def _sort_out(self, path: Path) -> list[Path]:
        """Keeps the texts and gives the corpora. A folder without any corpus file stands for its .txt files."""
        files = corpus_files(path)
        self.files += files
        formats = {}
        for file in files:
            with self.reporting():
                formats[file] = self.format != "text" and detect_format(file)
        if self.format != "text" and (self.format != "auto" or any(formats.values())):
            if len(formats) == len(files):
                return [path]
            for file in filterfalse(formats.get, formats):  # the folder as a whole would be refused
                self.skipped.add("file in no known format, left out", file)
            return list(filter(formats.get, formats))
        texts = [file for file in formats if file == path or file.name.lower().endswith((".txt", ".txt.gz"))]
        for file in sorted(formats.keys() - texts):
            self.skipped.add("file that is not plain text (.txt), left out", file)
        if path.is_dir() and not texts:
            raise InputError("the folder holds no corpus and no .txt file", path)
        self._texts |= dict.fromkeys(texts)
        return []

    def _documents(self, file: CorpusFile) -> Iterator[Document]:
        for source in read_sources([file.path], file.format, self.encoding, ["ident"], self.skipped):
            document = source.document
            document.name, document.group = self._unique(document.name, file.path), document.group or file.group
            yield document

    def _unique(self, name: str, path: Path) -> str:
        """Also on one line and in Unicode, which a file's name need not be."""
        name = " ".join(os.fsencode(name).decode(errors="replace").splitlines())
        if name in self._names:
            self.skipped.add("document with the name of an earlier one, renamed NAME~2, NAME~3, ...", path)
            name = next(other for n in count(2) if (other := f"{name}~{n}") not in self._names)
        self._names.add(name)
        return name


@contextmanager
def open_inputs(paths: Iterable[str], format: str, encoding: str) -> Iterator[Inputs]:
    """`-` is standard input. Ends with the warnings, and with a failure if anything was reported."""
    with TemporaryDirectory() as scratch:
        inputs = Inputs(paths, format, encoding, Path(scratch))
        yield inputs
    for line in inputs.skipped.lines():
        inputs.say(f"Warning: {line}")
    if inputs.failures:
        if len(inputs) > 1:
            inputs.say(f"Finished with {inputs.failures:,} error(s); the output lacks what they name.")
        raise click.exceptions.Exit(1)
