"""Corpus by source of knowledge by learner, on the thesis's pairs."""
