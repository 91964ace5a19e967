"""The mention ranker and the entity-level model."""
