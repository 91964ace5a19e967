"""What the Snakefile needs to plan a study: settings, sources and code digests."""
