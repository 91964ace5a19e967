"""The simplest resolver, beside which the learners stand. It learns nothing, and none of it was tuned."""

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.pairs.candidates import pairs_in_window
from nouncoref.pairs.hoste import clash, same
from nouncoref.pairs.wide_mentions import describe_wide
from nouncoref.resolve.chains import build_chains, with_chains
from nouncoref.resolve.system import System

_WINDOW = 3  # sentences, as in Hoste's filter for pronouns


class Rule(System):
    """Nouns and names with one head corefer. A pronoun takes the nearest mention that agrees with it."""

    def predict(self, document: Document) -> Document:
        m = describe_wide([document])
        pronoun = m.np_type.is_in("pronoun")
        i, j = pairs_in_window(m, _WINDOW, pronoun, np.ones(len(m), bool))
        agrees = same(m.person, i, j) & ~clash(m.referent_number, i, j) & ~clash(m.natural_gender, i, j)
        agrees &= m.end[i] <= m.start[j]

        nominals = np.flatnonzero(~pronoun)
        _, first, head = np.unique(m.key.codes[nominals], return_index=True, return_inverse=True)
        i, j = np.append(i[agrees], nominals[first][head]), np.append(j[agrees], nominals)
        return with_chains(document, build_chains("closest_first", len(m), i, j, np.ones(len(i), bool)))
