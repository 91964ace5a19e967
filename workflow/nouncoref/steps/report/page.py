from pathlib import Path
from typing import Any

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.report.page import render_page
from nouncoref.steps import Output


def main(
    settings: dict[str, Any],
    main_size: int,
    tables: list[Path],
    pngs: list[Path],
    clusters: list[Path],
    out: Output,
    linked: list[Path] = [],  # noqa: B006
    splits: dict[str, str] = {},  # noqa: B006
) -> None:
    """Write the report as one page, with links to `linked`. `clusters` follow the order of the setting `sizes`."""
    by_size = dict(zip(settings["sizes"], map(read_clusters, clusters), strict=bool(clusters)))
    html = render_page(settings, main_size, tables, pngs, by_size, linked, splits)
    out.write_text(html, encoding="utf-8", newline="\n")
