"""How often a noun gets the same cluster key from Alpino, UD and spaCy.

Usage: python benchmarks/key_agreement.py ALPINO_CORPUS UD.conllu...

spaCy parses the treebanks' own tokens. The nouns are the treebank's, and spaCy's key is taken at the same word,
whatever its tag there.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.corpus.document import Sentence
from nouncoref.corpus.parser import Parser
from nouncoref.corpus.readers import alpino, conllu
from nouncoref.dutch.key import cluster_key, is_name


def compare(title: str, pairs: Iterable[tuple[Sentence, Sentence]]) -> None:
    total, same, same_lemma = Counter[str](), Counter[str](), Counter[str]()
    for first, second in pairs:
        for n, key in noun_keys(first.tokens).items():
            lemmas = {sentence.tokens[n].lemma.replace("_", "").lower() for sentence in (first, second)}
            for kind in ("names" if is_name(key) else "common nouns", "all"):
                total[kind] += 1
                same[kind] += key == cluster_key(second.tokens, n)
                same_lemma[kind] += len(lemmas) == 1
    for kind, n in sorted(total.items()):
        print(f"{title}, {kind}: {n:,} nouns, same key {same[kind] / n:.1%}, same lemma {same_lemma[kind] / n:.1%}")


def main(treebank: Path, *ud_files: Path) -> None:
    trees = list(alpino.read_sentences(treebank))
    ud = [sentence for path in ud_files for sentence in conllu.read_sentences(path)]
    parser = Parser(ner=False)
    compare("Alpino and spaCy", zip(trees, parser.parse_sentences(trees), strict=True))
    compare("UD and spaCy", zip(ud, parser.parse_sentences(ud), strict=True))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
