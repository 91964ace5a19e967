"""The steps of rules/report.smk."""
