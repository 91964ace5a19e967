# Whether the clusters help, and why.

contrasts:
  caption: >-
    The planned contrasts: differences in F with their intervals, and paired randomisation tests over documents. Holm's
    p is corrected per corpus, and is the one that the text quotes. Its smallest is the least that any outcome could have given.
  where: {status: planned}
  group: corpus
  columns:
    Condition: "{condition}"
    Against: "{reference}"
    Difference in F: &difference "{difference:+.3f} [{low:+.3f}, {high:+.3f}]"
    Uncorrected p: "{p:.4f}"
    Holm's p: "{p_corrected:.4f}"
    Smallest Holm's p: "{smallest_p_corrected:.4f}"
    Test: "{note}"

conditions:
  source: intervals
  caption: >-
    Every condition, with the interval of F over documents and the number of distinct values in the features that it
    adds to the baseline. Shuffled clusters are averaged over their seeds. Match 0 means sameCluster = 0 on exact matches.
  where: {varies: nothing, pairs: all}
  group: corpus
  columns:
    Condition: "{condition}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
    Added values: "{added_values:,}"

exploratory:
  source: contrasts
  caption: Exploratory comparisons on all pairs. Neither the intervals nor p are corrected for their number.
  where: {status: exploratory, pairs: all, question: [gain, shuffle]}
  group: corpus
  columns: &exploratory
    Condition: "{condition}"
    Against: "{reference}"
    Difference in F: *difference
    Uncorrected p: "{p:.4f}"
    Test: "{note}"

exploratory_different_heads:
  source: contrasts
  caption: Exploratory comparisons on the pairs with different heads. Neither the intervals nor p are corrected.
  where: {status: exploratory, pairs: different_heads, question: [gain, shuffle]}
  group: corpus
  columns: *exploratory

exploratory_sizes:
  source: contrasts
  caption: Exploratory comparisons of each size with the main size. Neither the intervals nor p are corrected.
  where: {status: exploratory, pairs: all, question: size, same_on_match: 1}
  group: corpus
  columns: *exploratory

breakdown:
  caption: F on subsets of the pairs. Known means that both heads are in the vocabulary.
  group: corpus
  columns:
    Condition: "{condition}"
    All: "{all:.3f}"
    Same head: "{same_head:.3f}"
    Other head: "{different_heads:.3f}"
    Noun antecedent: "{common_antecedent:.3f}"
    Name antecedent: "{name_antecedent:.3f}"
    Known: "{in_vocabulary:.3f}"
    Not known: "{outside_vocabulary:.3f}"

splits:
  caption: >-
    F by the way in which pairs are divided over folds. Contiguous folds cut some documents in two, and shuffled folds
    put every document in both training and test data.
  group: corpus
  columns:
    Condition: "{condition}"
    By group: "{group_f1:.3f}"
    By document: "{document_f1:.3f}"
    Contiguous: "{contiguous_f1:.3f}"
    Shuffled: "{shuffled_f1:.3f}"

seed_spread:
  caption: F of the clusters over clustering seeds, and the number of seeds with which no other size did better.
  group: corpus
  columns:
    Size: "{size:d}"
    Seeds: "{seeds:d}"
    Mean F: "{f1_mean:.3f}"
    Lowest: "{f1_min:.3f}"
    Highest: "{f1_max:.3f}"
    Times best: "{best_for_seeds:d}"

learning_curves:
  caption: F with a share of the training documents or of the background text.
  group: corpus
  columns:
    Condition: "{condition}"
    Data: "{data}"
    Share: "{percent:d}%"
    Training pairs: "{training_pairs:,}"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"
