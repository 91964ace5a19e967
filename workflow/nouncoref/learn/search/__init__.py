"""Searches for features and parameters. They know a learner only by the score that it gives to a candidate."""
