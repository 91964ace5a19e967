# Hoste's learning experiments. Her figures are always from other data.

influences:
  caption: >-
    How far each choice moves F on the held-out documents, with one classifier for all NP types. A choice with more
    options has more room to spread, and class balance starts from its own sample. The extremes were picked
    after seeing the scores, which the interval of their range does not allow for.
  group: corpus
  columns:
    Choice: "{choice}"
    Learner: "{learner_label}"
    Worst option: "{worst}"
    Best option: "{best}"
    Lowest F: "{lowest:.3f}"
    Highest F: "{highest:.3f}"
    Range: "{range:.3f} [{range_low:+.3f}, {range_high:+.3f}]"

learners:
  caption: >-
    Each learner at its defaults, trained on one sample of whole anaphors and scored on all pairs of the held-out
    documents. RIPPER gets no word-valued features. MUC, which rewards linking too much, and CoNLL score the chains of
    closest-first linking.
  group: corpus
  columns:
    Learner: "{learner_label}"
    Training pairs: "{training_pairs:,}"
    Anaphors: "{training_anaphors:,}"
    Test pairs: "{pairs:,}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    MUC F: "{muc_f1:.3f}"
    CoNLL: "{conll:.3f}"

ripper_rules:
  caption: >-
    The rules of the default RIPPER, in order; i is the antecedent and j the anaphor. Each training pair counts under
    the first rule that covers it. A pair under “otherwise” is not coreferent, and every other is.
  group: corpus
  columns: {NP type: "{np_type}", Rule: "{rule}", Pairs: "{pairs:,}", Positive: "{positives:,}"}

feature_selection:
  caption: >-
    Feature selection. Inner F chose the winner; the other scores are on held-out documents. PPC joins the classifiers
    for pronouns, names and common nouns. Hoste's figures are from other data, which her slide does not name. Her 0.641
    and 0.632 do not follow from their precision and recall, which give 0.611 and 0.634.
  group: corpus
  columns: &searches
    NP type: "{np_type_label}"
    Learner: "{learner_label}"
    Search: "{condition_label}"
    Inner F: "{inner_f1:.3f}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    Hoste's P: "{hoste_precision:.3f}"
    Hoste's R: "{hoste_recall:.3f}"
    Hoste's F: "{hoste_f1:.3f}"

selected_features:
  source: feature_selection
  caption: >-
    What each selection dropped, and whether any cluster feature survived. Of these, RIPPER is offered sameCluster alone.
    A feature with one value in the sample is not offered.
  where: {np_type: [all, pronoun, name, common], condition: [backward, gain_ratio, hill_climbing]}
  group: corpus
  columns:
    NP type: "{np_type_label}"
    Learner: "{learner_label}"
    Search: "{condition_label}"
    Tried: "{evaluations:d}"
    Clusters: "{clusters}"
    Dropped: "{dropped}"

parameter_optimisation:
  caption: Parameter optimisation with all features. Inner F chose the winner; the other scores are on held-out documents.
  where: {condition: parameters}
  group: corpus
  columns:
    NP type: "{np_type_label}"
    Learner: "{learner_label}"
    Winner: "{parameters}"
    Inner F: "{inner_f1:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    Inner gain: "{inner_gain:+.3f}"
    Gain: "{gain:+.3f} [{gain_low:+.3f}, {gain_high:+.3f}]"

parameter_spread:
  caption: >-
    F on the inner folds over the settings tried, and the gap between the two learners at their defaults and at their best.
  group: corpus
  columns:
    NP type: "{np_type_label}"
    Learner: "{learner_label}"
    Settings: "{settings:d}"
    Default: "{default:.3f}"
    Lowest: "{lowest:.3f}"
    Highest: "{highest:.3f}"
    Spread: "{spread:.3f}"
    Gap at default: "{default_gap:.3f}"
    Gap at best: "{best_gap:.3f}"

joint_optimisation:
  caption: >-
    Features and parameters chosen together by a genetic algorithm. Inner F chose the winner; the other scores are on
    held-out documents. Hoste's figures are from other data (KNACK-2002).
  group: corpus
  columns: *searches

joint_winners:
  source: joint_optimisation
  caption: What the genetic algorithm chose.
  where: {np_type: [all, pronoun, name, common], condition: genetic}
  group: corpus
  columns:
    NP type: "{np_type_label}"
    Learner: "{learner_label}"
    Clusters: "{clusters}"
    Dropped: "{dropped}"
    Parameters: "{parameters}"

downsampling:
  caption: >-
    Training with fewer negatives per positive, or with only the closest antecedent of each anaphor as a positive.
    The pairs are scored on all held-out pairs, and MUC and CoNLL on the chains of closest-first linking.
  group: corpus
  columns:
    Training set: "{condition_label}"
    Learner: "{learner_label}"
    Pairs: "{training_pairs:,}"
    Positive: "{training_positives:,}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    MUC F: "{muc_f1:.3f}"
    CoNLL: "{conll:.3f}"

filters:
  caption: >-
    The filters, scored on all held-out pairs and on those that a filter leaves to the classifier. Hoste's figures are
    from other data, and her slides do not define combi1 and combi2; ours are all negative filters, without and with fmatch.
  group: corpus
  columns:
    Filter: "{condition}"
    Learner: "{learner_label}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    Pairs left: "{remaining_pairs:,}"
    F on those: "{remaining_f1:.3f}"
    Hoste's F: "{hoste_f1:.3f}"
    Her pairs left: "{hoste_remaining_pairs:,}"
    Her F on those: "{hoste_remaining_f1:.3f}"

filters_muc:
  source: filters
  caption: >-
    The filters, scored by MUC on the held-out documents, with gold mentions and closest-first linking. Hoste's figures
    are from other data.
  group: corpus
  columns:
    Filter: "{condition}"
    Learner: "{learner_label}"
    P: "{muc_precision:.3f}"
    R: "{muc_recall:.3f}"
    F: "{muc_f1:.3f}"
    Hoste's P: "{hoste_muc_precision:.3f}"
    Hoste's R: "{hoste_muc_recall:.3f}"
    Hoste's F: "{hoste_muc_f1:.3f}"

one_class:
  caption: >-
    SVMs with an RBF kernel, trained on one sample, of which the one-class SVM sees the positives. Hoste's figures are
    from other data.
  group: corpus
  columns:
    Learner: "{learner_label}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    Hoste's P: "{hoste_precision:.3f}"
    Hoste's R: "{hoste_recall:.3f}"
    Hoste's F: "{hoste_f1:.3f}"

tuned_clusters:
  caption: >-
    The thesis's pairs and conditions under TiMBL's defaults, and under MVDM with the k that did best on the inner folds
    of each outer fold. Every document is held out once.
  group: corpus
  columns:
    Condition: "{condition}"
    Options per fold: "{parameters}"
    Inner F: "{inner_f1:.3f}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"

tuned_contrasts:
  caption: >-
    The clusters against their controls, under the default and the tuned learner: paired tests over documents, with
    Holm's correction over each four. One shuffle stands for the shuffled clusters.
  group: corpus
  columns:
    Learner: "{options}"
    Condition: "{condition}"
    Against: "{reference}"
    Difference in F: "{difference:+.3f} [{low:+.3f}, {high:+.3f}]"
    Uncorrected p: "{p:.4f}"
    Holm's p: "{p_corrected:.4f}"
    Test: "{note}"
