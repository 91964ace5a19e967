from nouncoref.clusters.sources.wordnet_index import index_wordnet
from nouncoref.steps import Output


def main(lexicon: str, out: Output, language: str = "nl") -> None:
    """Index the nouns of a WN-LMF file, or of a lexicon that wn can download, for quick loading."""
    index_wordnet(lexicon, language).save(out)
