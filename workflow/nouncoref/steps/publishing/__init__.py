"""The steps of rules/publishing.smk."""
