import json
from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.resolve.predictions import Predictions
from nouncoref.steps import Output


def main(
    corpus: Path, predictions: list[Path], system: str, clusters: bool, out: Output, within: str = "", source: str = ""
) -> None:
    """Write a system's responses as CorefUD, a file per variant and kind of mentions. index.json describes them.

    `within` is the corpus's name in the predictions, and `source` names clusters other than the study's own.
    """
    found, index = Predictions.load(predictions), {}
    found = found.within(within) if within else found
    out.mkdir()
    for variant, mentions, documents in found.documents(read_corpus([corpus], "corefud")):
        cells = {"model": variant.model or system, "chains": variant.chains, "clusters": int(clusters)}
        name = "-".join(filter(None, [variant.model or system, variant.chains, mentions])) + ".conllu"
        index[name] = cells | {"mentions": mentions} | ({"source": source} if source else {})
        with (out / name).open("w", encoding="utf-8", newline="\n") as file:
            write_corefud(documents, file)
    (out / "index.json").write_text(json.dumps({"files": index, "training": found.about}, indent=2))
