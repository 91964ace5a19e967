"""Hoste's learning experiments: what is split, sampled, searched and scored."""
