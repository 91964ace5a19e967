from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.phrases import with_all_noun_phrases
from nouncoref.errors import InputError
from nouncoref.evaluate.instances import Pairs
from nouncoref.language.instances import language_of
from nouncoref.pairs.baseline import BASELINE
from nouncoref.pairs.candidates import corefer, pairs_in_window
from nouncoref.pairs.columns import feature_columns
from nouncoref.pairs.describe import describe_mentions
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    corpus: Path,
    window: int,
    candidates: str,
    antecedents: list[str],
    mentions: Output,
    pairs: Output,
    baseline: Output,
    summary: Output,
    language: str = "nl",
) -> None:
    """Pair each common noun with the mentions before it, and compute the baseline features."""
    documents = read_corpus([corpus], "corefud")
    marked = map(with_all_noun_phrases, documents) if candidates == "noun_phrases" else documents
    m = describe_mentions(marked, language=language_of(language))
    i, j = pairs_in_window(m, window, m.kind.is_in("common"), m.kind.is_in(*antecedents))
    if not (label := corefer(m, i, j)).any():
        raise InputError(f"none of the corpus's {len(i):,} pairs corefers, so there is nothing to learn", corpus)
    m.save(mentions)
    Pairs(i, j, m.document[j], label.astype("int8")).save(pairs)
    feature_columns(BASELINE, m, i, j).save(baseline)
    sizes = {
        "documents": len(documents),
        "sentences": sum(len(d.sentences) for d in documents),
        "tokens": sum(len(s.tokens) for d in documents for s in d.sentences),
        "annotated_mentions": sum(len(d.mentions) for d in documents),
    }
    write_tsv(summary, [sizes])
