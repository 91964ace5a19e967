"""Mentions, mention pairs and their features."""
