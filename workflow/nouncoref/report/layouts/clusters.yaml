# The clusters themselves, and the thesis's analysis.

cluster_quality:
  caption: >-
    The clusters at each average size: their I2 and, with a wordnet, their Wu-Palmer coherence, each beside that of the
    same clusters shuffled.
  columns:
    Size: "{size:d}"
    Clusters: "{clusters:,}"
    Singletons: "{singletons:,}"
    Median: "{median_size:g}"
    Largest: "{largest:,}"
    I2: "{i2:,.0f}"
    I2 shuffled: "{i2_shuffled:,.0f}"
    Coherence: "{coherence:.3f}"
    Coherence shuffled: "{coherence_shuffled:.3f}"

coverage:
  caption: The share of the gold heads, and of the pairs, that the clusters' vocabulary covers.
  columns:
    Corpus: "{corpus}"
    Common nouns: "{common_nouns_in_vocabulary:.1%}"
    Names: "{names_in_vocabulary:.1%}"
    Pairs: "{pairs_in_vocabulary:.1%}"
    Needed: "{min_coverage:.1%}"
    Can test the clusters: "{can_test}"

same_cluster_rates:
  caption: >-
    How often two different heads of the vocabulary corefer, without any classifier: in one cluster, in one shuffled
    cluster, and in different clusters, with intervals over documents.
  group: corpus
  columns:
    Size: "{size:d}"
    Pairs in one: "{inside_pairs:,}"
    One cluster: "{inside_rate:.1%} [{inside_rate_low:.1%}, {inside_rate_high:.1%}]"
    One shuffled cluster: "{shuffled_rate:.1%} [{shuffled_rate_low:.1%}, {shuffled_rate_high:.1%}]"
    Different clusters: "{outside_rate:.1%} [{outside_rate_low:.1%}, {outside_rate_high:.1%}]"

cluster_pairs:
  caption: The pairs of clusters, at the main size, whose different nouns corefer most often.
  group: corpus
  columns:
    Antecedent's cluster: "{antecedent_members}"
    Anaphor's cluster: "{anaphor_members}"
    Commonest link: "{commonest_heads} ({commonest_heads_links})"
    Links: "{links:,}/{pairs:,}"
    Texts: "{documents:,}"

changes:
  caption: >-
    The baseline's predictions that the clusters of the main size changed. Known means that both heads are in the
    vocabulary.
  group: corpus
  columns:
    Effect: "{effect}"
    The clusters: "{change}"
    Pairs: "{all:,}"
    Same head: "{same_head:,}"
    Different heads: "{different_heads:,}"
    Different, known: "{different_heads_in_vocabulary:,}"

examples:
  caption: A seeded draw of mended and broken pairs, different heads first, each with its nearest training pair.
  group: corpus
  columns:
    The clusters: "{change}"
    Heads: "{antecedent_key} / {anaphor_key}"
    Shuffled clusters link: "{linked_by_shuffled_clusters}"
    Nearest in training: "{neighbour_antecedent_key} / {neighbour_anaphor_key}"
    That corefers: "{neighbour_corefer}"

example_clusters:
  source: examples
  caption: The mended and broken pairs, with their clusters' most frequent members and, if allowed, their sentences.
  credit: credit # the column that the caption takes its credits from
  group: corpus
  columns:
    The clusters: "{change}: {antecedent_key} / {anaphor_key}"
    Antecedent's cluster: "{antecedent_members}"
    Anaphor's cluster: "{anaphor_members}"
    Sentences: "{antecedent_text} — {anaphor_text}"
