"""The steps of rules/pairing.smk."""
