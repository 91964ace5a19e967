# Corpus by source of knowledge by learner.

knowledge:
  caption: >-
    Boosted trees on the pairs with different heads, in the folds that the settings plan for each corpus. Coverage is the
    share of those pairs that the source knows, and size the real number of words in a cluster. Only the planned tests have Holm's p. “Could show” is the true difference that the test
    would find four times in five. The oracle is a ceiling, and no result.
  where: {learner: boosted, pairs: different_heads, planned_split: "yes"}
  group: corpus
  columns:
    Source: "{source}"
    Folds: "{split}"
    Size: "{average_size:,.0f}"
    Difference in F: &difference "{difference:+.3f} [{low:+.3f}, {high:+.3f}]"
    Against: "{against}"
    Holm's p: "{p_corrected:.4f}"
    Could show: "{detectable:.3f}"
    F: "{f1:.3f}"
    Coverage: "{coverage:.0%}"
    Test: "{note}"

knowledge_all:
  source: knowledge
  caption: >-
    Every source, learner and split on all pairs: the difference from its shuffled control, and the gain over the same
    learner without a source. Without a source, the control is the same-head rule. Memory is the thesis's learner with the
    same-head feature. The oracle is a ceiling. Nothing is corrected.
  where: {pairs: all}
  group: corpus
  columns: &every
    Folds: "{split}"
    Source: "{source}"
    Learner: "{learner}"
    F: "{f1:.3f}"
    Difference: *difference
    Gain: "{gain:+.3f} [{gain_low:+.3f}, {gain_high:+.3f}]"

knowledge_different_heads:
  source: knowledge
  caption: Every source, learner and split on the pairs with different heads, against its control and against no source.
  where: {pairs: different_heads}
  group: corpus
  columns: *every

knowledge_links:
  caption: >-
    The share of each kind of link that a source matches, beside its shuffled control, and the share of its matches of
    that kind that are links. The oracle is a ceiling.
  group: corpus
  columns:
    Source: "{source}"
    Kind of link: "{link}"
    Links: "{links:,}"
    Matched: "{share:.1%} [{low:.1%}, {high:.1%}]"
    Shuffled: "{control_share:.1%}"
    Precision: "{precision:.1%}"
