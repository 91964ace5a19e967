"""Learners over integer arrays; nothing here knows about Dutch."""
