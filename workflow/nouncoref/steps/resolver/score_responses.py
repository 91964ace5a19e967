import json
from pathlib import Path

from nouncoref.corpus.formats import read_sources
from nouncoref.corpus.skipped import Skipped
from nouncoref.evaluate.alignment import align
from nouncoref.evaluate.responses import response_counts
from nouncoref.steps import Output


def main(key: Path, responses: Path, out: Output) -> None:
    """Count what each response in a folder has right."""
    skipped, rows = Skipped(), []
    keys = read_sources([key], "corefud", "utf-8", ["ident"], skipped)
    index = json.loads((responses / "index.json").read_bytes())
    for name, cells in index["files"].items():
        response = read_sources([responses / name], "corefud", "utf-8", ["ident"], skipped)
        rows += response_counts(align(keys, response, skipped), cells)
    out.write_text(json.dumps([row | index["training"][row["document"]] for row in rows]))
