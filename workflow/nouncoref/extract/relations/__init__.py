"""Hoste's relation finder: which semantic relations does a sentence express? See docs/relations.md."""
