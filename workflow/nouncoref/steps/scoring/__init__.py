"""The steps of rules/scoring.smk."""
