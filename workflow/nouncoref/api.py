"""What `from nouncoref import ...` offers, each name with its module. docs/api.md describes them."""

_BY_MODULE = {
    "errors": "InputError",
    "corpus.document": "Document Sentence Token Mention",
    "corpus.formats": "read_corpus",
    "corpus.skipped": "Skipped",
    "corpus.writers.corefud": "write_corefud",
    "clusters.sources.cluster_file": "read_clusters write_clusters",
    "pairs.wide_mentions": "describe_wide",
    "pairs.nouns": "Nouns",
    "pairs.candidates": "pairs_in_window corefer",
    "pairs.features": "feature",
    "pairs.columns": "feature_columns",
    "pairs.feature_groups": "wide_columns",
    "learn.estimator": "MemoryClassifier",
    "evaluate.splits": "Split",
    "evaluate.chain_scores": "count_chains scores_from mention_score",
    "evaluate.significance": "interval compare holm",
    "resolve.system": "System",
    "resolve.catalogue": "new_system",
    "resolve.model": "Model",
    "resolve.resolver": "Resolver",
    "resolve.readable": "chain_texts",
    "extract.facts": "Fact FactFinder",
    "extract.fact_file": "read_facts write_facts",
    "extract.answers": "FactBase Answer",
}
EXPORTS = {name: module for module, names in _BY_MODULE.items() for name in names.split()}
