"""From parsed text to noun clusters."""
