from pathlib import Path

from nouncoref.evaluate.instances import Pairs
from nouncoref.pairs.feature_groups import wide_columns
from nouncoref.pairs.nouns import load_nouns
from nouncoref.pairs.wide_mentions import WideMentions
from nouncoref.steps import Output


def main(mentions: Path, pairs: Path, clusters: Path, wordnet: Path | None, out: Output) -> None:
    """Compute Hoste's features for the pairs of all types."""
    nouns, p = load_nouns(WideMentions.load(mentions), True, clusters, None, wordnet), Pairs.load(pairs)
    wide_columns(nouns, p.i, p.j).save(out)
