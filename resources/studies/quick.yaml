# The sample with the smallest budgets: for checking that the target `experiments` runs, not for results.
name: quick
sizes: [10]

folds:
  count: 2

knowledge:
  sources: []

statistics:
  shuffles: 1
  resamples: 200

experiments:
  sample_pairs: 300
  budget: {memory: 5, ripper: 5}
  imbalance_pairs: 600
  negatives_per_positive: [2, 1]
  tuned_clusters:
    k: [1, 3]
