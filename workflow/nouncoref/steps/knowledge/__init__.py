"""The steps of rules/knowledge.smk."""
