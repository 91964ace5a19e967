"""The ranker's columns: its groups of the table of features, and what it knows of either mention alone."""

from collections.abc import Collection

import numpy as np

from nouncoref.learn.boosting import Features
from nouncoref.pairs.features import in_groups
from nouncoref.resolve.systems.ranker import (  # noqa: F401
    features_of_all,
    features_of_meaning,
    features_of_nominals,
    features_of_people,
    features_of_pronouns,
)
from nouncoref.resolve.systems.ranker.cues import Cues

# Only older models read these. A share depends on a text's length: in two sentences any noun is a main character.
RETIRED = frozenset({"i_head_share", "j_head_share", "same_noun"})


def pair_features(c: Cues, i: np.ndarray, j: np.ndarray, pronouns: bool, names: Collection[str] = ()) -> Features:
    """For anaphors that are all pronouns, or none. Rows come by anaphor, the nearest antecedent first.

    A row with i = j knows only the anaphor and, through the features called `nearest_`, its options. `names` are the
    features that are wanted, by default all.
    """
    table, wanted = in_groups("ranker", "ranker_pronouns" if pronouns else "ranker_nominals"), set(names)

    def asked(name: str) -> bool:
        return name in wanted or not wanted

    of_pair = {name: np.asarray(feature(c, i, j)) for name, feature in table.items() if asked(name)}
    of_pair |= {f"i_{name}": column[i] for name, column in c.own.items() if asked(f"i_{name}")}
    real = np.where(i == j, np.nan, 1).astype(np.float32)
    features = {name: column if name.startswith("nearest") else column * real for name, column in of_pair.items()}
    return features | {f"j_{name}": column[j] for name, column in c.own.items() if asked(f"j_{name}")}
