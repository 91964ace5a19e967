"""Which corpora a study's results may quote."""

from typing import Any


def quoted_corpora(settings: dict[str, Any]) -> dict[str, str]:
    """By name: the credit that stands beside the quotes, which may be empty."""
    default = settings["report"]["sentences"]
    return {entry["name"]: entry.get("credit", "") for entry in settings["corpora"] if entry.get("sentences", default)}
