"""The texts and corpora that a user wants resolved, read a file at a time so that a bad one costs only itself."""

import os
import shutil
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from tqdm import tqdm

from nouncoref.cli._earlier_outputs import brat_outputs, earlier_outputs, is_text
from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import corpus_files, detect_format, read_sources
from nouncoref.corpus.readers.selection import CorpusFile, select_files
from nouncoref.corpus.readers.text import split_paragraphs
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_text
from nouncoref.language.recognition import other_language

_BYTES_A_CHARACTER = 5  # of the text, in a corpus file with few columns


class Text(NamedTuple):
    name: str
    text: str
    path: Path
    mark: str = ""  # UTF-8's byte order mark, if the file starts with it

    @property
    def paragraphs(self) -> Iterator[str]:
        return split_paragraphs(self.text)


class Inputs:
    """Iterating gives the texts and then the corpora's documents, with unique names. Faults are reported at once."""

    def __init__(
        self,
        paths: Iterable[str],
        format: str,
        encoding: str,
        scratch: Path,
        output: Path | None = None,
        gold: bool = False,
    ) -> None:
        """`output` is the folder that will be written into. With `gold`, a corpus wins over the texts beside it."""
        self.format, self.encoding = format, encoding
        self._output, self._gold = output, gold
        self.text_of_document: str | None = None  # of the last one given, if its corpus has the text as written
        self.skipped = Skipped()
        self.failures = 0
        self.files: list[Path] = []  # all that were found, also those that are left out, but for earlier outputs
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

    @property
    def documents(self) -> int | None:
        """Their number, where that is known without reading: a corpus file may hold many."""
        return len(self) if all(file.format == "brat" for file in self._corpora) else None

    @property
    def size(self) -> int:
        """Roughly, in bytes of text."""
        texts, corpora = (
            sum(file.stat().st_size for file in files if file.exists())
            for files in (self._texts, [file.path for file in self._corpora])
        )
        return texts + corpora // _BYTES_A_CHARACTER

    def __iter__(self) -> Iterator[Text | Document]:
        stems = Counter(path.stem for path in self._texts)
        files: list[Path | CorpusFile] = [*self._texts, *self._corpora]
        for file in tqdm(files, "resolving", unit=" files", leave=False, disable=len(files) < 2 or None):
            with self.reporting():
                if isinstance(file, CorpusFile):
                    yield from self._documents(file)
                else:
                    text = read_text(file, self.encoding, self.skipped)
                    self._check_language(text, file)
                    name = file.stem if stems[file.stem] == 1 or file == self._stdin else str(file)
                    yield Text(self._unique(name, file), text, file, _mark(file))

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
        outputs, annotations = self._outputs_among(files, path)
        self.files += [file for file in files if file not in outputs]  # an .ann may hold corrections
        for file in sorted(outputs | annotations):
            self.skipped.add("earlier output among the texts, left out (name it to read it)", file)
        files = [file for file in files if file not in outputs and file not in annotations]
        formats = {}
        for file in files:
            with self.reporting():
                formats[file] = self.format != "text" and detect_format(file)
        corpora = list(filter(formats.get, formats))
        if self.format != "text" and (self.format != "auto" or corpora and not (outputs or annotations)):
            if len(formats) == len(files):
                return [path]
            for file in filterfalse(formats.get, formats):  # the folder as a whole would be refused
                self.skipped.add("file in no known format, left out", file)
            return corpora
        texts = [file for file in filterfalse(formats.get, formats) if file == path or is_text(file)]
        for file in sorted(formats.keys() - texts - set(corpora)):
            self.skipped.add("file that is not plain text (.txt), left out", file)
        if path.is_dir() and not texts and not corpora:
            raise InputError("the folder holds no corpus and no .txt file", path)
        self._texts |= dict.fromkeys(texts)
        return corpora

    def _outputs_among(self, files: list[Path], path: Path) -> tuple[set[Path], set[Path]]:
        """Of a folder of texts: those that may be replaced, and brat's."""
        if self._gold or self.format not in ("auto", "text") or not path.is_dir() or not any(map(is_text, files)):
            return set(), set()
        outputs = earlier_outputs(files)
        written_into = bool(self._output and self._output.resolve() == path.resolve())
        return outputs, brat_outputs([file for file in files if file not in outputs], written_into)

    def _check_language(self, text: str, path: Path) -> None:
        if language := other_language(text):
            self.skipped.note(f"text that is not Dutch but seems to be {language}; its results mean little", path)

    def _documents(self, file: CorpusFile) -> Iterator[Document]:
        for source in read_sources([file.path], file.format, self.encoding, ["ident"], self.skipped):
            document = source.document
            document.name, document.group = self._unique(document.name, file.path), document.group or file.group
            self.text_of_document = read_text(source.path, self.encoding, Skipped()) if file.format == "brat" else None
            self._check_language(" ".join(token.form for token in document.tokens()), file.path)
            yield document

    def _unique(self, name: str, path: Path) -> str:
        """Also on one line and in Unicode, which a file's name need not be."""
        name = " ".join(os.fsencode(name).decode(errors="replace").splitlines())
        if name in self._names:
            self.skipped.add("document with the name of an earlier one, renamed NAME~2, NAME~3, ...", path)
            name = next(other for n in count(2) if (other := f"{name}~{n}") not in self._names)
        self._names.add(name)
        return name


def _mark(file: Path) -> str:
    with file.open("rb") as stream:
        return "\ufeff" * (stream.read(len(BOM_UTF8)) == BOM_UTF8)


@contextmanager
def open_inputs(
    paths: Iterable[str], format: str, encoding: str, output: Path | None = None, gold: bool = False
) -> Iterator[Inputs]:
    """`-` is standard input. Ends with the warnings, and with a failure if anything was reported."""
    with TemporaryDirectory() as scratch:
        inputs = Inputs(paths, format, encoding, Path(scratch), output, gold)
        yield inputs
    for line in inputs.skipped.lines():
        inputs.say(f"Warning: {line}")
    if inputs.failures:
        if len(inputs) > 1:
            inputs.say(f"Finished with {inputs.failures:,} error(s); the output lacks what they name.")
        raise click.exceptions.Exit(1)
