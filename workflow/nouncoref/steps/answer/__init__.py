"""The steps of rules/answer.smk."""
