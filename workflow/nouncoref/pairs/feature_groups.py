"""Hoste's feature set, in the twelve groups among which her searches select."""

from collections.abc import Collection, Sequence

import numpy as np

from nouncoref.evaluate.instances import Columns
from nouncoref.pairs import baseline, hoste, meaning
from nouncoref.pairs.coded import Coded, as_coded
from nouncoref.pairs.columns import Feature
from nouncoref.pairs.nouns import Nouns

GROUPS: dict[str, tuple[Feature, ...]] = {
    "position": (baseline.dist_sent, baseline.dist_lt_three, hoste.dist_np),
    "context_words": (baseline.left_wd1, hoste.left_wd2, hoste.right_wd1, hoste.right_wd2),
    "context_tags": (baseline.left_pos1, hoste.left_pos2, hoste.right_pos1, hoste.right_pos2),
    "form": (
        hoste.i_type,
        hoste.j_type,
        hoste.ij_type,
        hoste.i_pronoun,
        hoste.j_pronoun,
        baseline.j_def,
        baseline.j_dem,
    ),
    "agreement": (hoste.number_match, baseline.gen_agree, hoste.gender_match, hoste.person_match),
    "function": (hoste.i_function, hoste.j_function, baseline.both_subj_obj, baseline.appos),
    "string_match": (hoste.comp_match, baseline.str_match, hoste.alias, meaning.same_head),
    "semantic_class": (baseline.same_ne, hoste.i_gender, hoste.j_gender, hoste.i_class, hoste.j_class),
    "wordnet": (meaning.synonym, meaning.hypernym),
    "clusters": (meaning.cluster_i, meaning.cluster_j, meaning.same_cluster),
    "dependency": (hoste.i_label, hoste.j_label, hoste.label_match, hoste.i_clause, hoste.j_clause, hoste.root_overlap),
    "dependency_path": (hoste.i_path, hoste.j_path),
}

# The features with hundreds or thousands of values.
WORD_VALUED = frozenset(
    feature.__name__
    for feature in (*GROUPS["context_words"], *GROUPS["dependency_path"], meaning.cluster_i, meaning.cluster_j)
)


def wide_column(feature: Feature, nouns: Nouns, i: np.ndarray, j: np.ndarray) -> Coded:
    """One feature with the words of its codes, which are the same whichever pairs are asked for."""
    return as_coded(feature(nouns if feature.__module__ == meaning.__name__ else nouns.mentions, i, j))


def wide_columns(nouns: Nouns, i: np.ndarray, j: np.ndarray, without: Collection[str] = ()) -> Columns:
    """All groups but `without`, and but those whose resource `nouns` lacks. Its mentions are WideMentions."""
    lacking = {"wordnet": nouns.wordnet is None, "clusters": nouns.clusters is None}
    features = [f for name, group in GROUPS.items() if name not in without and not lacking.get(name) for f in group]
    x = np.empty((len(i), len(features)), np.int32, order="F")
    for number, feature in enumerate(features):
        x[:, number] = wide_column(feature, nouns, i, j).codes
    return Columns([feature.__name__ for feature in features], x, np.zeros(len(features), bool))


def group_columns(names: Sequence[str]) -> dict[str, list[int]]:
    """The column numbers of each group that has features among `names`."""
    found = {group: [names.index(f.__name__) for f in fs if f.__name__ in names] for group, fs in GROUPS.items()}
    return {group: columns for group, columns in found.items() if columns}
