"""The steps of rules/clusters.smk."""
