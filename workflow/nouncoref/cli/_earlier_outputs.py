"""What `resolve` has written among the texts that it read, and must not take for input the next time."""

import re
from collections import Counter
from pathlib import Path

from nouncoref.corpus.readers.detection import start_of
from nouncoref.corpus.writers.brat import CONFIGURATION_FILE
from nouncoref.errors import InputError

_TEXT_SUFFIXES = (".txt", ".txt.gz")
_STARTS = {
    ".conllu": re.compile(r"# newdoc id = (.*)\n# global.Entity = eid-etype-head-other\n"),
    ".conll": re.compile(r"#begin document \((.*)\); part 000\n"),
    ".json": re.compile(r'\{"documents": \['),
    ".tsv": re.compile(r"document\tchain\t"),
    ".html": re.compile(r"<!DOCTYPE html>\n(?:.*\n){1,4}<title>Coreference chains</title>"),
}
_CHAINS = re.compile(r"1\. .+ \| .+\n")
_MANUAL = re.compile(r"read_?me|licen[cs]e|copying|lees_?mij", re.IGNORECASE)


def is_text(file: Path) -> bool:
    return file.name.lower().endswith(_TEXT_SUFFIXES)


def earlier_outputs(files: list[Path]) -> set[Path]:
    """Known by how they start, so that a user's own a.json is not. A corpus counts only beside its text."""
    texts = [file for file in files if is_text(file)]
    stems = Counter(file.stem for file in texts)
    names = {_letters(name) for file in texts for name in (file.stem, str(file))}
    found = {file for file in texts if file.stem.endswith(".replaced") and _letters(Path(file.stem).stem) in names}
    found |= {file for file in texts if stems[file.stem] > 1 and _CHAINS.match(_start(file))}
    starts = {file: _STARTS[file.suffix].match(_start(file)) for file in files if file.suffix in _STARTS}
    corpora = {file: start[1] for file, start in starts.items() if start and start.groups()}
    if any(_letters(name) in names for name in corpora.values()):
        found.update(corpora)  # also those whose text is gone
    for file, start in starts.items():
        if start and file not in corpora or _letters(file.stem) in names and file.is_file() and not file.stat().st_size:
            found.add(file)
    return found


def brat_outputs(files: list[Path], written_into: bool) -> set[Path]:
    """Brat's files among plain texts, with the copies of texts. Where each text has its .ann, they are a corpus."""
    annotations = {file for file in files if file.suffix == ".ann"}
    texts = [file for file in files if is_text(file) and not _MANUAL.match(file.name)]
    plain = {file.stem for file in texts if file.with_suffix(".ann") not in annotations}
    if not annotations or not (plain or written_into):
        return set()
    copies = {file.with_suffix(".txt") for file in annotations if file.stem in plain}
    return annotations | copies | {file for file in files if file.name == CONFIGURATION_FILE}


def _start(file: Path) -> str:
    """A file that cannot be read is reported when its turn comes."""
    try:
        return start_of(file)
    except InputError:
        return ""


def _letters(name: str) -> str:
    """What all formats keep of a name."""
    return re.sub("[^A-Za-z0-9]", "", name)
