"""report.html: the sections in templates/sections, in the order of their names, with everything embedded."""

import base64
import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from nouncoref.evaluate.splits import KINDS
from nouncoref.report import findings, knowledge_findings
from nouncoref.report.layout import lay_out, layouts
from nouncoref.report.quoting import quoted_corpora
from nouncoref.report.rows import Row, read_rows, select
from nouncoref.report.sample import SAMPLE_NOTE, is_sample
from nouncoref.report.templating import TEMPLATES, environment
from nouncoref.tsv import read_tsv


class Tables(Mapping[str, list[Row]]):
    """By name, read when first used."""

    def __init__(self, paths: list[Path]) -> None:
        self.paths, self._read = {path.stem: path for path in paths}, cache(read_rows)

    def __getitem__(self, name: str) -> list[Row]:
        return self._read(self.paths[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)


def render_page(
    settings: dict[str, Any],
    main_size: int,
    table_files: list[Path],
    pngs: list[Path],
    clusters: dict[int, dict[str, int]],
) -> str:
    """`clusters` holds each noun's cluster by size."""
    jinja, tables, table_number, figure_number = environment(), Tables(table_files), count(1), count(1)
    parts: Any = jinja.get_template("parts.html").module

    def table(name: str, folded: bool = False) -> str:
        layout = layouts()[name]
        if layout["source"] not in tables.paths:
            return ""
        return parts.table(name, next(table_number), lay_out(layout, read_tsv(tables.paths[layout["source"]])), folded)

    def figure(name: str, caption: str) -> str:
        images = {png.stem: png.read_bytes() for png in pngs if name in (png.stem, png.stem.partition("-")[0])}
        embedded = {stem: (base64.b64encode(png).decode(), _width(png)) for stem, png in images.items()}
        return parts.figure(next(figure_number), caption, embedded) if images else ""

    jinja.filters["mentions_marked"] = _mentions_marked
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    context = {
        "settings": settings,
        "main_size": main_size,
        "split": KINDS[settings["folds"]["split"]],
        "corpora": [corpus["name"] for corpus in settings["corpora"]],
        "quoted": quoted_corpora(settings),
        "confidence": f"{100 * (1 - settings['statistics']['level']):g}%",
        "sample": is_sample(settings),
        "sample_note": SAMPLE_NOTE,
        "tables": tables,
        "rows": lambda name, corpus: select(tables[name], corpus=corpus),
        "table": table,
        "figure": figure,
        "findings": findings,
        "knowledge": knowledge_findings,
        "index": _search_index(clusters),
    }
    files = sorted((TEMPLATES / "sections").glob("*.html"))
    rendered = {
        file.stem.partition("-")[2]: jinja.get_template(f"sections/{file.name}").render(context) for file in files
    }
    sections = [
        {"name": name, "title": Markup(title[1]), "html": Markup(html)}
        for name, html in rendered.items()
        if (title := re.search("<h2>(.*?)</h2>", html, re.DOTALL))
    ]
    return jinja.get_template("page.html").render(context, sections=sections)


def _width(png: bytes) -> int:
    """On the page: half that in pixels, which PNG keeps in these bytes."""
    return int.from_bytes(png[16:20]) // 2


def _mentions_marked(text: str) -> Markup:
    return Markup(re.sub(r"\[\[(.+?)\]\](?!\])", r"<mark>\1</mark>", str(escape(text))))


def _search_index(clusters: dict[int, dict[str, int]]) -> dict[str, Any]:
    """The nouns once, and per size each cluster as the nouns' places in that list, in the order of its file."""
    places = {noun: place for place, noun in enumerate(dict.fromkeys(n for nouns in clusters.values() for n in nouns))}
    sizes = []
    for size, cluster_of in sorted(clusters.items()):
        lists: list[list[int]] = [[] for _ in range(max(cluster_of.values()) + 1)]
        for noun, number in cluster_of.items():
            lists[number].append(places[noun])
        sizes.append({"size": size, "clusters": lists})
    return {"nouns": list(places), "sizes": sizes}
