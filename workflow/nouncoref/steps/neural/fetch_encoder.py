import json

from nouncoref.resolve.neural.encoder import fetch_encoder
from nouncoref.resolve.systems.neural import cached_commit
from nouncoref.steps import Output


def main(encoder: str, out: Output, revision: str = "") -> None:
    """Bring the encoder into the hub's cache, and write the commit that was taken. A folder has none."""
    fetch_encoder(encoder, revision or None)
    out.write_text(json.dumps(cached_commit(encoder, revision or None)))
