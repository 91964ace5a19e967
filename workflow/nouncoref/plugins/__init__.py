"""A user's own Python files, which add features, conditions, sources and resolvers. See docs/extending.md."""
