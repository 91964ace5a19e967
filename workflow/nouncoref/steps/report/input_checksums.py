from pathlib import Path
from typing import Any

from nouncoref.corpus.background_files import background_files
from nouncoref.corpus.formats import corpus_files
from nouncoref.report.provenance import file_row, summed
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(entries: list[dict[str, Any]], inputs: Output, input_files: Output) -> None:
    """Take the checksum of every file that the study reads. An entry has a role, a name and paths."""
    sums, rows = [], []
    for entry in entries:
        cells, roots = {"role": entry["role"], "name": entry["name"]}, list(map(Path, entry["paths"]))
        paths = {"corpus": corpus_files, "background": background_files}.get(entry["role"], list)(roots)
        files = sorted((file_row(path, roots) for path in paths), key=lambda row: row["file"])
        sums.append(cells | summed(files))
        rows += [cells | file for file in files]
    write_tsv(inputs, sums)
    write_tsv(input_files, rows)
