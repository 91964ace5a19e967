from pathlib import Path

from nouncoref.evaluate.instances import Pairs
from nouncoref.pairs import meaning
from nouncoref.pairs.columns import feature_columns
from nouncoref.pairs.features import named_features
from nouncoref.pairs.mentions import Mentions
from nouncoref.pairs.nouns import load_nouns
from nouncoref.plugins.features import load
from nouncoref.steps import Output


def main(
    mentions: Path,
    pairs: Path,
    features: list[str],
    same_on_match: bool,
    clusters: Path | None,
    matrix: Path | None,
    wordnet: Path | None,
    out: Output,
    plugins: list[str] = [],  # noqa: B006
) -> None:
    """Compute the columns that a condition adds to the baseline."""
    for module in plugins:
        load(module)
    nouns, p = load_nouns(Mentions.load(mentions), same_on_match, clusters, matrix, wordnet), Pairs.load(pairs)
    feature_columns(named_features(features, meaning), nouns, p.i, p.j, meaning.LEARNED).save(out)
