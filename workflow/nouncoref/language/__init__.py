"""What the study asks of a language. Dutch has answers of its own, and any other those that UD's annotation gives."""
