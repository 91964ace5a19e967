"""report.html: a short paper from templates/sections, and then templates/appendix, each in the order of the names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from nouncoref.dutch.endings import endings
from nouncoref.evaluate.splits import KINDS
from nouncoref.report import findings, source_findings, verdicts
from nouncoref.report.corpora import SCORING, model_labelled, used_for
from nouncoref.report.exhibits import Exhibits
from nouncoref.report.quoting import quoted_corpora
from nouncoref.report.rows import Row, read_rows, select
from nouncoref.report.sample import SAMPLE_NOTE, is_sample
from nouncoref.report.templating import TEMPLATES, environment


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
    linked: Sequence[Path] = (),
) -> str:
    """`clusters` holds each noun's cluster by size. `linked` are the study's other files, such as LaTeX and PDFs."""
    by_model = model_labelled(settings)
    jinja, tables = environment(by_model), Tables(table_files)
    exhibits = Exhibits([*table_files, *pngs, *linked], jinja.get_template("parts.html").module, by_model)
    jinja.filters["mentions_marked"] = _mentions_marked
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    context = {
        "settings": settings,
        "main_size": main_size,
        "split": KINDS[settings["folds"]["split"]],
        "corpora": used_for(settings, *SCORING),
        "used_for": lambda use: used_for(settings, use),
        "quoted": quoted_corpora(settings),
        "confidence": f"{100 * (1 - settings['statistics']['level']):g}%",
        "sample": is_sample(settings),
        "sample_note": SAMPLE_NOTE,
        "tables": tables,
        "rows": lambda name, corpus: select(tables[name], corpus=corpus),
        "table": exhibits.table,
        "figure": exhibits.figure,
        "other_files": exhibits.other_files,
        "findings": findings,
        "sources": source_findings,
        "verdicts": verdicts,
        "index": _search_index(clusters),
    }
    sections = list(_sections(jinja, "sections", context))
    exhibits.in_appendix = True
    appendix = list(_sections(jinja, "appendix", context))
    return jinja.get_template("page.html").render(context, sections=sections, appendix=appendix)


def _sections(jinja: Environment, folder: str, context: dict[str, Any]) -> Iterator[dict[str, str]]:
    """One without a heading has nothing to show."""
    for file in sorted((TEMPLATES / folder).glob("*.html")):
        html = jinja.get_template(f"{folder}/{file.name}").render(context)
        if title := re.search("<h2>(.*?)</h2>", html, re.DOTALL):
            yield {"name": file.stem.partition("-")[2], "title": Markup(title[1]), "html": Markup(html)}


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
    return {"nouns": list(places), "sizes": sizes, "endings": endings()}
