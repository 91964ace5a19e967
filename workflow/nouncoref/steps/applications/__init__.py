"""The steps of rules/applications.smk."""
