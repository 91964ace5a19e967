"""The steps of rules/background.smk."""
