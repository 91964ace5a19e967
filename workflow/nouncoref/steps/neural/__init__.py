"""The steps of rules/neural.smk."""
