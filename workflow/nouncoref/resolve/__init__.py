"""Mention detection, antecedent choice and chain building."""
