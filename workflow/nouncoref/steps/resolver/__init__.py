"""The steps of rules/resolver.smk."""
