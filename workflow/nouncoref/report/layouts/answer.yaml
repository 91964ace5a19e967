# The planned test, and the questions that it leaves open.

answer:
  caption: >-
    The planned test: average precision on the pairs with different heads. The gain is over the better of the baseline
    that knows the words and the shuffled source. The rule ranks pairs by how often the anaphor's head corefers. Size is
    the real number of words in a cluster.
  where: {status: planned}
  group: corpus
  columns:
    Source: "{source}"
    Size: &size "{average_size:,.0f}"
    Rule: "{rule:.3f}"
    Words: "{words:.3f}"
    Shuffled: "{shuffled:.3f}"
    Real: "{average_precision:.3f}"
    Gain: &gain "{gain:+.3f} [{low:+.3f}, {high:+.3f}]"
    Holm's p: "{p_corrected:.4f}"
    Verdict: "{verdict}"

answer_links:
  source: answer
  caption: >-
    The same trees at their own thresholds: F and the true and false links that they make, as means of the seeds, with
    the source and with the words alone. Coverage is the share of the pairs of which the source knows both heads.
  where: {status: planned}
  group: corpus
  columns:
    Source: "{source}"
    Coverage: "{coverage:.0%}"
    Links: "{links:,}"
    F: "{f1:.3f}"
    "True": "{true_links:,.0f}"
    "False": "{false_links:,.0f}"
    Words' F: "{words_f1:.3f}"
    Words' true: "{words_true_links:,.0f}"
    Words' false: "{words_false_links:,.0f}"

answer_groups:
  source: answer
  caption: The gain in each group or genre of a corpus that has few. Exploratory. One document has no interval.
  where: {status: exploratory}
  group: corpus
  columns: {Group: "{group}", Source: "{source}", Links: "{links:,}", Gain: *gain}

knowledge_sizes:
  caption: >-
    The clusters alone, by their real size: the gain in average precision for the trees, and in F for the thesis's
    learner with the same-head feature (memory), and how far it lies behind the highest. Exploratory, with one seed and three folds.
  group: corpus
  columns:
    Source: "{source}"
    Learner: "{learner}"
    Size: *size
    Depth: "{depth:d}"
    Gain: *gain
    Behind: &behind "{behind:+.3f} [{behind_low:+.3f}, {behind_high:+.3f}]"

knowledge_parts:
  caption: >-
    A source's clusters and its similarity, each without the other: the gain in average precision, and how far the score
    lies behind that of both. Exploratory, with one seed and three folds.
  group: corpus
  columns: {Source: "{source}", Size: *size, Part: "{part}", Gain: *gain, Behind: *behind}

knowledge_pairs:
  caption: >-
    The heads whose links a source changes most often, against the baseline that knows the words. Documents that are set
    aside are left out.
  group: corpus
  columns:
    Source: "{source}"
    Change: "{change}"
    Heads: "{antecedent_key}, {anaphor_key}"
    Times: "{times:,}"
    Of: "{among:,}"
