# The thesis's own tables, and what describes the data and the method.

data:
  caption: >-
    The corpora. A positive pair corefers, and an exact match has the same head twice. Training and resolver stand for
    complete resolution, knowledge for the sources of meaning, and grid for the thesis's experiment.
  columns:
    Corpus: "{corpus}"
    Text: "{about}"
    Documents: "{documents:,}"
    Tokens: "{tokens:,}"
    Pairs: "{pairs:,}"
    Positive: "{positives:,}"
    Exact matches: "{exact_matches:,}"
    Used for: "{use}"

agreement:
  caption: >-
    How far model-labelled chains agree with another labelling of the same text, singletons kept, with the interval of
    CoNLL over documents. Against a model, this is a model agreeing with itself.
  columns:
    Corpus: "{corpus}"
    Against: "{against}"
    Tokens: "{tokens:,}"
    Mention F: "{mention_f1:.3f}"
    CoNLL: "{conll:.3f} [{low:.3f}, {high:.3f}]"

methods:
  caption: Each design of this study, beside the thesis's.
  group: design
  columns: {Point: "{point}", The thesis: "{thesis}", This study: "{this_study}"}

table5_same_cluster:
  caption: Pairs with sameCluster = 1, by the value that exact matches get (as the thesis's Table 5).
  group: corpus
  columns: {Size: "{size:d}", Matches get 0: "{zero_on_match:,}", Matches get 1: "{one_on_match:,}"}

table6_scores_match1:
  source: intervals
  caption: Scores with sameCluster = 1 on exact matches (as the thesis's Table 6), with intervals over documents.
  where: {varies: nothing, pairs: all, features: [baseline, clusters], same_on_match: [null, 1]}
  group: corpus
  columns: &scores
    Condition: "{condition}"
    Precision: "{precision:.3f} [{precision_low:.3f}, {precision_high:.3f}]"
    Recall: "{recall:.3f} [{recall_low:.3f}, {recall_high:.3f}]"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"

table7_scores_match0:
  source: intervals
  caption: Scores with sameCluster = 0 on exact matches (as the thesis's Table 7), with intervals over documents.
  where: {varies: nothing, pairs: all, features: [baseline, clusters], same_on_match: [null, 0]}
  group: corpus
  columns: *scores

table8_gain_ratios_match1:
  caption: Gain ratio (and rank) of the cluster features, with sameCluster = 1 on exact matches (as the thesis's Table 8).
  group: corpus
  columns: &gain_ratios
    Size: "{size:d}"
    Cluster pair: "{cluster_pair:.4f} ({cluster_pair_rank:d})"
    Antecedent's cluster: "{cluster_i:.4f} ({cluster_i_rank:d})"
    Anaphor's cluster: "{cluster_j:.4f} ({cluster_j_rank:d})"
    sameCluster: "{same_cluster:.4f} ({same_cluster_rank:d})"

table9_gain_ratios_match0:
  caption: Gain ratio (and rank) of the cluster features, with sameCluster = 0 on exact matches (as the thesis's Table 9).
  group: corpus
  columns: *gain_ratios

beside_thesis:
  caption: >-
    Scores under contiguous folds, with sameCluster = 1 on exact matches, beside those that the thesis published.
    The thesis's are from other data (KNACK-2002), so only the pattern can be compared.
  where: {same_on_match: [null, 1]}
  group: corpus
  columns:
    Condition: "{condition}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    Thesis's P: "{thesis_precision:.4f}"
    Thesis's R: "{thesis_recall:.4f}"
    Thesis's F: "{thesis_f1:.4f}"
