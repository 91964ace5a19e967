# The complete resolvers.

resolver_main:
  source: resolver
  caption: >-
    CoNLL on held-out documents with detected mentions, with intervals over documents. Singletons are mentions that
    nothing else refers to. Head match also leaves them out, and accepts a mention with the right head. PPC is
    Hoste's resolver, here linking each mention to the closest antecedent that it accepts.
  where: {document: all, mentions: detected, chains: [null, closest_first]}
  group: corpus
  columns:
    System: "{system}"
    CoNLL: &conll "{conll:.3f} [{conll_low:.3f}, {conll_high:.3f}]"
    No singletons: "{conll_without_singletons:.3f}"
    Head match: "{conll_head_without_singletons:.3f}"

resolver:
  caption: >-
    F on held-out documents with detected mentions, singletons kept, and the interval of CoNLL over documents. All and PPC
    classify the pairs that the filters leave, and learn from a sample of those; the sizes are the largest fold's.
  where: {document: all, mentions: detected}
  group: corpus
  columns: &scores
    System: "{system}"
    MUC: "{muc:.3f}"
    B-cubed: "{bcub:.3f}"
    CEAF-e: "{ceafe:.3f}"
    LEA: "{lea:.3f}"
    CoNLL: *conll
    No singletons: "{conll_without_singletons:.3f}"
    Training pairs: &training "{training_pairs:,} of {uncapped_pairs:,}"

resolver_gold:
  source: resolver
  caption: F on held-out documents with gold mentions, which spare a resolver all errors of detection.
  where: {document: all, mentions: gold}
  group: corpus
  columns: *scores

resolver_heads:
  source: resolver
  caption: >-
    CoNLL without singletons, with detected mentions. Matching them by their heads is the measure of the CorefUD shared
    tasks; the heads come from the parse.
  where: {document: all, mentions: detected}
  group: corpus
  columns:
    System: "{system}"
    Exact match: "{conll_without_singletons:.3f}"
    Head match: >-
      {conll_head_without_singletons:.3f}
      [{conll_head_without_singletons_low:.3f}, {conll_head_without_singletons_high:.3f}]

resolver_set_aside: &set_aside
  source: resolver
  caption: CoNLL on the documents that were set aside before they were labelled, and by which no setting was chosen.
  where: {document: set aside}
  group: corpus
  columns: {System: "{system}", Mentions: "{mentions}", CoNLL: *conll, No singletons: "{conll_without_singletons:.3f}"}

resolver_contrasts:
  caption: >-
    Differences in CoNLL with their intervals, and paired randomisation tests over documents. Only the planned ones
    have Holm's p, corrected per corpus. The others are exploratory, and not corrected.
  group: corpus
  columns: &contrasts
    System: "{system}"
    Against: "{reference}"
    Mentions: "{mentions}"
    Difference: "{difference:+.3f} [{low:+.3f}, {high:+.3f}]"
    Uncorrected p: "{p:.4f}"
    Holm's p: "{p_corrected:.4f}"
    Test: "{note}"

neural:
  caption: >-
    The entity model and the neural one, each without and with clusters: F on held-out documents, singletons kept,
    and the interval of CoNLL over documents.
  where: {document: all}
  group: corpus
  columns:
    System: "{system}"
    Mentions: "{mentions}"
    MUC: "{muc:.3f}"
    B-cubed: "{bcub:.3f}"
    CEAF-e: "{ceafe:.3f}"
    CoNLL: *conll
    No singletons: "{conll_without_singletons:.3f}"

neural_set_aside:
  <<: *set_aside
  source: neural

neural_contrasts:
  caption: >-
    Differences in CoNLL beside a pretrained encoder, with their intervals, and paired randomisation tests over
    documents. Only the planned ones have Holm's p, corrected per corpus.
  group: corpus
  columns: *contrasts

resolver_errors:
  caption: >-
    The errors of the entity model with clusters and detected mentions, on held-out documents, and the CoNLL points (of
    100) that mending one row alone would win; they do not add up. Links are between mentions that were found, and go by
    the type of the later one.
  group: corpus
  columns: {Error: "{error}", Mention: "{type}", Link: "{detail}", Count: "{count:,}", Points: "{points:+.2f}"}

resolver_rules:
  caption: >-
    The bars and preferences of the entity model with clusters, on gold mentions of held-out documents that are not set
    aside: the links that each changes, how many of those changes the corpus agrees with, and CoNLL with and without it.
  group: corpus
  columns:
    Rule: "{rule}"
    Kind: "{kind}"
    Fired: "{fired:,}"
    Right: "{right:,}"
    CoNLL: "{conll:.4f}"
    Without it: "{conll_without:.4f}"

transfer:
  caption: >-
    CoNLL after training on other corpora, and its difference from the same system's score in the test corpus's own
    folds, with intervals over documents. Exploratory. Corpora also differ in what they count as a mention.
  group: test
  columns:
    Trained on: "{train}"
    System: "{system}"
    Mentions: "{mentions}"
    CoNLL: "{conll:.3f} [{low:.3f}, {high:.3f}]"
    Own folds: "{conll_within:.3f}"
    Difference: "{difference:+.3f} [{difference_low:+.3f}, {difference_high:+.3f}]"

resolver_pairs:
  caption: >-
    All and PPC on pairs of gold mentions. Among all pairs a filtered one has its rule's label; the remaining ones are
    those that the classifier labelled.
  group: corpus
  columns:
    System: "{system}"
    Filters: "{filters}"
    Anaphors: "{np_type}"
    Pairs: "{pairs}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f}"
    Training pairs: *training

resolver_window:
  caption: Gold mentions by NP type, and the anaphors among them that have no antecedent within the window.
  group: corpus
  columns:
    Type: "{np_type}"
    Mentions: "{mentions:,}"
    Pairs: "{pairs:,}"
    Positive: "{positives:,}"
    Anaphors: "{anaphors:,}"
    Without antecedent: "{share_without_antecedent:.3f}"

resolver_filters:
  caption: >-
    What each filter does to the pairs of gold mentions, and the share of anaphors that it and the window leave without
    an antecedent. The definitions of combi1 (all negative filters) and combi2 (those and fmatch) are ours.
  group: corpus
  columns:
    Filters: "{filters}"
    Remaining pairs: "{remaining_pairs:,}"
    Positive: "{remaining_positives:,}"
    Wrongly negative: "{wrongly_negative:,}"
    Wrongly positive: "{wrongly_positive:,}"
    Without antecedent: "{share_without_antecedent:.3f}"
