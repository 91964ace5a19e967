# The default study: the built-in sample. Another study's file (--configfile) overrides these settings:
# mappings are merged and lists are replaced. Relative paths start from the folder in which you run.

name: sample # results go to results/<name>/
seed: 1
sizes: [2, 3, 5, 10, 15, 20, 30, 40, 50] # average nouns per cluster
main_size: 10 # for the contrasts and the audit; if `sizes` lacks it, the nearest size is taken

# Each corpus is its own experiment. Give one of `path` (files or folders of your own), `source` (from
# resources/sources.tsv) or `bundled` (under resources/). docs/corpora.md lists the other keys.
corpora:
  - name: sample
    title: Sample
    description: invented news
    bundled: sample/gold

# What the clusters are learned from: plain text (.txt), CoNLL-U, Alpino XML or context counts (.parquet).
background:
  - bundled: sample/book-counts.parquet
  - bundled: sample/background
    batches: 1

plugins: [] # Python files with features, conditions, sources and resolvers of your own; see docs/extending.md

mirror: null # a folder that holds the files of resources/sources.tsv, used in place of downloads
parser: nl_core_news_md # a spaCy model's name or folder; used only for plain text and for layers that a corpus lacks
spelling: null # a list of `old new` spellings: a file, or `oudeboeken` for the one in resources/sources.tsv
wordnet: null # a WN-LMF file, or a lexicon that the wn library can download, such as omw-nl:1.4

contexts:
  max_skipped: 0.01 # a job fails if a larger share of its sentences is malformed

matrix:
  vocabulary: 10000 # the most frequent nouns
  min_noun_count: 5
  min_context_nouns: 3 # a context must be shared by this many nouns
  weighting: ppmi # or pmi
  relations: [adjective, subject, object, indirect_object, prepositional_complement, prepositional_modifier,
              apposition, coordination]

clustering:
  trials: 10 # per bisection
  from_published: false # take the counts and clusters in results/published/, where the settings that made them are the same

ready_clusters: [] # cluster files of your own as extra conditions: [{name: cruys, path: clusters.txt}]
# docs/clustering.md lists the layouts, which the key `layout` names if the file leaves doubt.

pairs:
  window: 20 # sentences
  candidates: annotated # or noun_phrases: all those of the parse
  antecedents: [common, name] # the anaphor is always a common noun
  cluster_features: pair # one feature for both cluster numbers, or separate

folds:
  split: document # or group, contiguous, shuffled
  count: auto # ten, or as many as there are documents if that is fewer
  jobs: per_run # or per_fold, which suits a large corpus on many cores; the results are the same

classifier:
  engine: builtin # or timbl
  options: "" # as TiMBL spells them, such as "-k3 -mM"
  audit_sample: 300 # test pairs that real TiMBL classifies again, in each of three conditions

# The planned comparisons, at the main size. Choose them before you look at results.
contrasts:
  - [clusters, baseline]
  - [clusters_same_head, same_head]
  - [clusters, shuffled_clusters]

# Each source is tried with a rule, the memory-based learner and boosted trees, beside its shuffled control.
# docs/knowledge.md has the other kinds: clusters, brown, vectors, wordnet and is_a. [] leaves this part out.
knowledge:
  sources:
    - {name: books, planned: true} # the clusters above
    - {name: document} # appositions and predicates in the pair's own text
    - {name: chains} # nouns that corefer in the training folds
    - {name: oracle} # the same from the whole corpus: a ceiling

statistics:
  shuffles: 5 # seeds for the shuffled clusters
  resamples: 10000 # of documents, for intervals and tests
  level: 0.05
  min_coverage: 0.5 # with fewer of its pairs in the vocabulary, a corpus cannot test the clusters

report:
  sentences: true # false keeps the corpus's sentences out of tables, predictions and the report

# The target `extended`
extended:
  sizes: [2, 10, 50] # each stands for the nearest of `sizes`
  clustering_seeds: 3
  training_percents: [12, 25, 50]
  background_percents: [10, 25, 50]

# The target `resolver`; see docs/resolver.md.
resolver:
  systems: # the mentions with which each is tested, with and without clusters; [] leaves a system out
    all: [gold]
    ppc: [gold, detected]
    ranker: [gold, detected] # and the entity-level model
    rule: [] # equal heads, and the nearest mention that agrees with a pronoun within three sentences
    neural: [] # on the encoder below; the target `neural` tests it in folds of its own
  transfer: [] # train on some corpora and test on another: [{train: [a, b], test: c}], or `all` for every two
  responses: [] # other tools' output, to score beside these systems: [{name: theirs, corpus: sample, path: out/}]
  pooled: false # true lets the boosted systems learn from all training corpora, and makes one model of them
  sources: [] # the kinds of `knowledge.sources` that the boosted systems draw on: vectors, wordnet, is_a
  keep_layers: [sample] # these corpora keep their tags, parses and names; the others are parsed from their tokens
  filters: [f3s, fhead] # for All and PPC, in any combination; `pairs.window` and `classifier` apply to them too
  training_pairs: 100000 # All and PPC learn from a sample of anaphors with at most this many pairs
  distant_positives: 0 # per anaphor: antecedents beyond the window that join their training data
  rounds: 150 # of boosting
  folds: null # at most so many per corpus, in place of `folds.count`; each is a training
  batches: 3 # jobs over which a system's folds are spread

# The target `neural`, which needs the extra of that name; docs/resolver.md has the details.
neural:
  encoder: FacebookAI/xlm-roberta-base # a name on the Hugging Face hub, or a folder
  revision: null # its commit, tag or branch on the hub, by default the latest; the saved model keeps the commit
  layer: 9 # whose vectors are used
  folds: 3 # each tests a part of every corpus

# The target `experiments`; see docs/experiments.md.
experiments:
  corpora: [] # names of `corpora`; none means all
  outer_folds: 3 # one is held out; a corpus needs a document for each, and two outside the first
  nested: false # true holds out each in turn, and repeats every search; tables then pool the counts
  inner_folds: 2
  sample_pairs: 10000 # searches and the table of learners learn from whole anaphors with this many pairs
  select: groups # twelve, of which the clusters are one; or single `features`, which need a budget in the hundreds
  budget: {memory: 40, ripper: 40} # evaluations per search and NP type
  imbalance_pairs: 30000 # the sample that is downsampled or filtered
  negatives_per_positive: [8, 4, 2, 1] # for `downsampling`; a ratio above the sample's own keeps all negatives
  tuned_clusters: # the thesis's conditions with MVDM
    k: [1, 3, 7, 15]
    search_pairs: 40000 # the sample on which each k is tried

# The target `applications`. A path of null leaves that part out; docs/relations.md has the details.
applications:
  medical:
    path: sample # the built-in one, or files and folders with Hoste's inline markup
    encoding: auto
    relation_tags: ["rel_*"] # to predict, for every sentence that they touch
    concept_tags: ["con_*"] # given to the finder, so they should be annotated outside relations too
    entry_tags: [entry, doc, document, article] # a file without these is one entry
  biographies:
    path: sample # the built-in one, `biographynet` from resources/sources.tsv, or a file in its format
  folds: 10 # of the relation finder
