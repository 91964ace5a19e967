"""The steps of rules/experiments.smk."""
