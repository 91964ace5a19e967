import re
from pathlib import Path

from nouncoref.clusters.sources.cluster_coverage import coverage
from nouncoref.clusters.sources.cluster_file import members, read_cluster_file, write_clusters
from nouncoref.clusters.sources.cluster_layouts import NAME_THE_LAYOUT
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.pairs.mentions import Mentions
from nouncoref.steps import Output
from nouncoref.study.warnings import write_warnings

_NO_KEY = re.compile(r'[":;,|()\[\]]|^[a-z][^A-Z]*_')  # only a name has underscores


def main(
    original: Path,
    encoding: str,
    out: Output,
    warnings: Output,
    layout: str = "auto",
    corpora: list[str] = [],  # noqa: B006
    mentions: list[Path] = [],  # noqa: B006
) -> None:
    """Rewrite a user's cluster file in the workflow's own form, and say what it holds and each corpus knows of it."""
    skipped = Skipped()
    layout, clusters = read_cluster_file(original, encoding, skipped, layout)
    for _ in filter(_NO_KEY.search, clusters):
        skipped.add("noun with punctuation or of several words, which can match no head", original)
    groups = members(clusters)
    if len(groups) == len(clusters):
        skipped.note("file in which no two nouns share a cluster", original)
    first = " ".join(groups[0][:5])[:80]
    lines = [f"{len(groups):,} clusters of {len(clusters):,} nouns, read as {layout}; the first starts with: {first}"]
    for corpus, path in zip(corpora, mentions, strict=True):
        m = Mentions.load(path)
        found = coverage(clusters, m.key.words()[m.kind.is_in("common", "name")].tolist())
        line = (
            f"{corpus} knows {found.known:,} of the nouns ({found.known_share:.1%}), "
            f"which head {found.mention_share:.1%} of its noun mentions"
        )
        if found.other_case:
            line += f"; {found.other_case:,} more differ only in capitals"
        if found.near_zero:
            raise InputError(
                f"these clusters cannot be tested: {line}. The file gave {lines[0]}. Spell nouns as cluster keys "
                f"(singular, capitals only in names), or {NAME_THE_LAYOUT}",
                original,
            )
        lines.append(line)
    write_clusters(out, clusters)
    write_warnings(warnings, skipped, lines)
