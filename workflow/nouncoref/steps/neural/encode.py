import json
from pathlib import Path

import numpy as np

from nouncoref.corpus.formats import read_corpus
from nouncoref.resolve.neural.encoder import Encoder
from nouncoref.steps import Output


def main(corpus: Path, encoder: str, layer: int, out: Output, commit: Path | None = None) -> None:
    """Write the encoder's vectors for each document's tokens. `commit` is what `fetch_encoder` wrote."""
    encode = Encoder(encoder, layer, json.loads(commit.read_bytes()) if commit else None).encode
    np.savez(out, *map(encode, read_corpus([corpus], "corefud")))
