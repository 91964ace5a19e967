"""The steps of rules/errors.smk."""
