"""Starting the resolver in a process that does nothing else."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

from nouncoref.corpus.skipped import Skipped
from nouncoref.corpus.spelling import read_spelling
from nouncoref.resolve.garbage import without_collection

if TYPE_CHECKING:
    from nouncoref.resolve.resolver import Resolver


def start_resolver(
    model: str, parser: str, spelling: Path | None, skipped: Skipped, min_confidence: float = 0.0
) -> "Resolver":
    """The imports are here, since --help need not wait for them."""
    with without_collection():
        from nouncoref.learn.boosting import import_lightgbm_alone
        from nouncoref.resolve.resolver import Resolver

        import_lightgbm_alone()
        old_words = read_spelling(spelling, "auto", skipped) if spelling else None
        resolver = Resolver(model, parser, old_words, min_confidence)
        gc.freeze()  # all this stays to the end; unvisited, it also stays shared with forked processes
    return resolver
