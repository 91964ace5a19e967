"""The steps of rules/sources.smk."""
