"""One run of `resolve`: from the inputs to tasks, and from their results to the output."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from nouncoref.cli._formats import FORMATS, contents, write
from nouncoref.cli._inputs import Inputs, Text
from nouncoref.cli._output import OutputFolder, open_output
from nouncoref.corpus.document import Document
from nouncoref.corpus.writers.brat import CONFIGURATION_FILE, configuration
from nouncoref.errors import InputError

if TYPE_CHECKING:
    from nouncoref.resolve.findings import Findings
    from nouncoref.resolve.resolver import Resolver

_INTERRUPTED = 130  # the shell's status for it


class Task(NamedTuple):
    name: str
    source: str | Document
    text: str | None  # that the tokens' places index
    paths: list[Path]  # of its output in a folder
    mark: str = ""  # the byte order mark that the text had


_Results = Iterator[tuple[Task, Callable[[], "Findings"]]]


def resolve_task(resolver: "Resolver", gold_mentions: bool, needs: str, task: Task) -> "Findings":
    if isinstance(task.source, str):
        found = resolver.read(task.source, task.name)
    else:
        found = resolver.findings(resolver.resolve_document(task.source, gold_mentions), task.text)
    getattr(found, needs)  # here, and not in the one process that writes
    return found


def _spare_corrections(annotations: Path, content: str) -> None:
    if annotations.exists() and annotations.read_bytes() != content.encode():
        raise InputError("this file may hold corrections; remove it, or add --skip-existing", annotations)


@dataclass
class Batch:
    inputs: Inputs
    format: str
    folder: OutputFolder | None
    skip_existing: bool
    written: int = 0
    present: int = 0  # documents that were left out, since their output was there

    def tasks(self, gold_mentions: bool) -> Iterator[Task]:
        for item in self.inputs:
            with self.inputs.reporting():
                paths = self.folder.paths(item.name, FORMATS[self.format].suffixes) if self.folder else []
                if self.folder and self.skip_existing and self.folder.holds(paths):
                    self.present += 1
                elif not isinstance(item, Text):
                    if gold_mentions and not item.mentions:
                        self.inputs.skipped.add("document without mentions to link", item.name)
                    yield Task(item.name, item, self.inputs.text_of_document, paths)
                elif gold_mentions:
                    raise InputError("--gold-mentions needs a corpus with mentions, and this is plain text", item.path)
                else:
                    if len(self.inputs) > 1 and not any(item.paragraphs):
                        self.inputs.skipped.add("file without text", item.path)
                    yield Task(item.name, item.text, item.text, paths, item.mark)

    def write(self, results: _Results, target: Path | None) -> None:
        if self.folder:
            self._write_each(self._resolved(results), self.folder)
        else:
            self._write_together(self._resolved(results), target)

    @contextmanager
    def saying_how_far(self) -> Iterator[None]:
        """A scheduler that ends the job interrupts it as Ctrl-C does."""
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            yield
        except KeyboardInterrupt:
            self.inputs.say(f"Interrupted {self._how_far()}")
            raise click.exceptions.Exit(_INTERRUPTED) from None
        except BrokenProcessPool:
            cause = "A process was ended, perhaps for lack of memory; try fewer --jobs."
            raise click.ClickException(f"{cause} Stopped {self._how_far()}") from None
        finally:
            signal.signal(signal.SIGTERM, before)

    def _how_far(self) -> str:
        total = f" of {self.inputs.documents:,}" if self.inputs.documents else ""
        done = f"after {self.written + self.present:,}{total} document(s)."
        if self.folder:
            return f"{done} To continue, run the same command with --skip-existing."
        return f"{done} No file was written. With a folder as output, --skip-existing can continue a batch."

    def _resolved(self, results: _Results) -> Iterator[tuple[Task, "Findings"]]:
        for task, result in results:
            with self.inputs.reporting():
                yield task, result()

    def _write_each(self, resolved: Iterator[tuple[Task, "Findings"]], folder: OutputFolder) -> None:
        if self.format == "brat" and not (folder.path / CONFIGURATION_FILE).exists():
            folder.write([folder.path / CONFIGURATION_FILE], [configuration()])
        for task, found in resolved:
            with self.inputs.reporting():
                first, *others = contents(self.format, found, self.inputs.skipped)
                if self.format == "brat":
                    _spare_corrections(task.paths[1], others[0])
                folder.write(task.paths, [task.mark * (self.format == "replaced") + first, *others])
                self.written += 1
        if self.present:
            self.inputs.say(f"Left out {self.present:,} document(s) whose output was already there.")

    def _write_together(self, resolved: Iterator[tuple[Task, "Findings"]], target: Path | None) -> None:
        """If there are only faults, an earlier output stays."""

        def counted() -> Iterator["Findings"]:
            for _, found in chain(first, resolved):
                self.written += 1
                yield found

        resolved = (pair for pair in resolved if pair[1].document.sentences or not self.inputs.failures)
        first = list(islice(resolved, 1))
        if first or not self.inputs.failures:
            with open_output(target) as file:
                file.write(first[0][0].mark if first and self.format == "replaced" and len(self.inputs) == 1 else "")
                write(self.format, counted(), file, self.inputs.skipped)
