"""How a name stands in a sentence."""

BEFORE_A_ROLE = ("als",)  # hij werkt als kok
