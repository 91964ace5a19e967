from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.corpus.labelled.catalogue import CORPORA, SECOND_LABELLINGS
from nouncoref.errors import InputError
from nouncoref.evaluate.chain_scores import count_chains, mention_score
from nouncoref.evaluate.chain_tables import conll
from nouncoref.evaluate.significance import interval
from nouncoref.steps import Output
from nouncoref.study.layout import RESOURCES
from nouncoref.tsv import write_tsv

_NOTES = {
    "people": "model-labelled without sight of the corpus's own labels",
    "model": "model-labelled twice, independently: a model agreeing with itself",
}


def main(texts: list[Path], statistics: dict[str, Any], out: Output) -> None:
    """Score each second labelling against the first, with singletons, and with an interval over documents."""
    rows = []
    for name, labelling in SECOND_LABELLINGS.items():
        own = list(map(Path, labelling.select_texts(map(str, texts))))
        against = "model" if name in CORPORA else "people"
        first = {d.name: d for d in (CORPORA[name].documents(RESOURCES, own) if name in CORPORA else read_corpus(own))}
        second = labelling.documents(RESOURCES, own)
        counts = np.array([count_chains(_opening(first, document), document) for document in second])
        rows.append(
            {
                "corpus": name,
                "against": against,
                "documents": len(second),
                "tokens": sum(len(document.tokens()) for document in second),
                "mention_f1": mention_score(counts.sum(axis=0))["f1"],
                **dict(zip(("conll", "low", "high"), interval(counts, conll, **statistics), strict=True)),
                "note": _NOTES[against],
            }
        )
    write_tsv(out, rows)


def _opening(first: dict[str, Document], second: Document) -> Document:
    """As much of the first labelling as the second covers."""
    forms, key = [token.form for token in second.tokens()], first.get(second.name)
    if not key or [token.form for token in key.tokens()[: len(forms)]] != forms:
        raise InputError(f"The second labelling of {second.name} does not have the tokens of the first.")
    return replace(key, mentions=[mention for mention in key.mentions if mention.end <= len(forms)])
