"""From background text to counts and a noun matrix."""
