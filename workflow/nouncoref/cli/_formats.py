"""The formats that `resolve` writes."""

from collections.abc import Callable, Iterable
from io import StringIO
from typing import TYPE_CHECKING, NamedTuple, TextIO

from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.writers.brat import brat_files
from nouncoref.corpus.writers.conll2012 import write_conll2012
from nouncoref.corpus.writers.corefud import write_corefud

if TYPE_CHECKING:
    from nouncoref.resolve.findings import Findings


class Format(NamedTuple):
    suffixes: tuple[str, ...]  # of a document's files in a folder, in the order in which they are written
    needs: str = "document"  # the part of `Findings` that takes time


SUFFIXES = ("conllu", "conll", "json", "tsv", "html", "txt")
ALIASES = {"corefud": "conllu", "conll2012": "conll"}  # as `convert` calls them
FORMATS = {suffix: Format((suffix,)) for suffix in SUFFIXES} | {
    "json": Format(("json",), "quotes"),
    "html": Format(("html",), "entities"),
    "entities": Format(("entities.tsv",), "entities"),
    "quotes": Format(("quotes.tsv",), "quotes"),
    "replaced": Format(("replaced.txt",), "replaced"),
    "brat": Format(("txt", "ann")),
}


def write(format: str, findings: Iterable["Findings"], file: TextIO, skipped: Skipped) -> None:
    """Into one file. Only the replaced text has anything to show of a document without words."""
    from nouncoref.resolve import readable

    findings = (found for found in findings if found.document.sentences or format == "replaced")
    writers: dict[str, Callable[[Iterable[Findings], TextIO], None]] = {
        "conllu": lambda findings, file: write_corefud((found.document for found in findings), file),
        "conll": lambda findings, file: write_conll2012((found.document for found in findings), file, skipped),
        "json": readable.write_json,
        "tsv": readable.write_table,
        "html": readable.write_html,
        "txt": readable.write_plain,
        "entities": readable.write_entities,
        "quotes": readable.write_quotes,
        "replaced": readable.write_replaced,
    }
    writers[format](findings, file)


def contents(format: str, found: "Findings", skipped: Skipped) -> tuple[str, ...]:
    """Of a document's own files, one for each of the format's suffixes."""
    if format == "brat":
        return brat_files(found.document, found.text, skipped)
    write(format, [found], file := StringIO(newline=""), skipped)
    return (file.getvalue(),)
