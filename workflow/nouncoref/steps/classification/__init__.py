"""The steps of rules/classification.smk."""
