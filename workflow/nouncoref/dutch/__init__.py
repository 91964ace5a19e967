"""All that is known of the language. It imports no other package."""
