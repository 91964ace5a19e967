"""Output from the built-in sample says so, and words no findings."""

from typing import Any

SAMPLE_NOTE = "From the built-in sample: mechanics only, not a finding."


def is_sample(settings: dict[str, Any]) -> bool:
    """Whether a gold corpus is the bundled one, whatever the study is called."""
    return any("bundled" in corpus for corpus in settings["corpora"])
