import json

from nouncoref.resolve.neural.encoder import fetch_encoder
from nouncoref.steps import Output


def main(encoder: str, out: Output, revision: str = "") -> None:
    """Bring the encoder into the hub's cache, and write the commit that was taken. A folder has none."""
    out.write_text(json.dumps(fetch_encoder(encoder, revision or None)))
