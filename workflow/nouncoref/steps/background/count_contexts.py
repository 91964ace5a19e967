from pathlib import Path

from nouncoref.clusters.contexts.exclusion import ScoredSentences
from nouncoref.clusters.contexts.extraction import check_parsed, count_contexts
from nouncoref.language.instances import language_of
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings


def main(
    files: list[Path],
    encoding: str,
    kind: str,
    max_skipped: float,
    out: Output,
    warnings: Output,
    scored: Path | None = None,
    language: str = "nl",
    check: bool = False,
) -> None:
    """Count the dependency or topic contexts of the nouns in CoNLL-U and Alpino files, but for `scored` sentences."""
    sentences = ScoredSentences.load(scored)
    if check:
        check_parsed(files, encoding, language)
    skipped = count_contexts(files, encoding, kind, max_skipped, out, lambda s: s in sentences, language_of(language))
    write_warnings(warnings, skipped)
