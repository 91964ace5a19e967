"""What is known of nouns: a file per kind of knowledge."""
