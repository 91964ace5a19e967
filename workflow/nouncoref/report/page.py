"""report.html: a short paper from templates/sections, and then templates/appendix, each in the order of the names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from nouncoref.dutch.endings import endings
from nouncoref.evaluate.splits import KINDS
from nouncoref.language.codes import DUTCH_CODE, language_in, language_name
from nouncoref.report import findings, source_findings, verdicts
from nouncoref.report.corpora import NO_NAMES, SCORING, Names, corpus_names, labels_of, used_for, with_names
from nouncoref.report.exhibits import Exhibits
from nouncoref.report.layout import number
from nouncoref.report.opening import opening
from nouncoref.report.quoting import quoted_corpora, untokenised
from nouncoref.report.rows import Row, grouped, read_rows, select
from nouncoref.report.sample import SAMPLE_NOTE, is_sample
from nouncoref.report.source_names import origin, source_description, system_name
from nouncoref.report.templating import TEMPLATES, environment

_OF_THE_GRID = re.compile(r"-(answer|sizes|controls|meaning|examples|clusters)$")  # templates


class Tables(Mapping[str, list[Row]]):
    """By name, read when first used. Their corpora go by `names`."""

    def __init__(self, paths: list[Path], names: Names = NO_NAMES) -> None:
        self.paths, self._read = {path.stem: path for path in paths}, cache(lambda p: with_names(read_rows(p), names))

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
    splits: Mapping[str, str] = {},
) -> str:
    """`clusters` holds each noun's cluster by size, and `splits` the split that counts for each corpus.

    `linked` are the study's other files, such as LaTeX and PDFs. The templates know a corpus by its marked title.
    """
    names = corpus_names(settings)
    jinja, tables = environment(), Tables(table_files, names)
    jinja.filters |= {"mentions_marked": _mentions_marked, "number": number, "origin": origin}
    jinja.filters |= {"system": system_name, "language": language_name}
    exhibits = Exhibits([*table_files, *pngs, *linked], jinja.get_template("parts.html").module, names)
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    spoken = tables.get("background") or [names[name] for name in used_for(settings, *SCORING)] or [{}]
    language, *others = dict.fromkeys(language_in(row) for row in spoken)
    context = {
        "settings": settings,
        "main_size": main_size,
        "splits": KINDS,
        "corpora": _corpora(settings, names, tables, splits),
        "used_for": lambda use: [names[name]["corpus"] for name in used_for(settings, use)],
        "language": language,  # of the clusters that are shown
        "subject": "coreference" if others else f"{language_name(language)} coreference",
        "confidence": f"{100 * (1 - settings['statistics']['level']):g}%",
        "sample": is_sample(settings),
        "sample_note": SAMPLE_NOTE,
        "tables": tables,
        "rows": lambda name, corpus: select(tables.get(name, []), corpus=corpus),
        "table": exhibits.table,
        "figure": exhibits.figure,
        "linked_tables": exhibits.linked_tables,
        "linked_figure": partial(exhibits.figure, folded=True),
        "other_files": exhibits.other_files,
        "opening": partial(opening, tables, names),
        "findings": findings,
        "sources": source_findings,
        "source_description": source_description,
        "verdicts": verdicts,
        "index": _search_index(clusters) | {"endings": endings() if language == DUTCH_CODE else []},
    }
    sections = list(_sections(jinja, "sections", context))
    exhibits.in_appendix = True
    appendix = list(_sections(jinja, "appendix", context))
    return jinja.get_template("page.html").render(context, sections=sections, appendix=appendix)


def _corpora(settings: Row, names: Names, tables: Tables, splits: Mapping[str, str]) -> dict[str, Row]:
    """Those that have results, by their marked titles."""
    present, quoted = grouped([*tables["data"], *tables.get("answer", [])], "corpus"), quoted_corpora(settings)
    found = (
        entry | names[name] | {"labels": labels_of(entry), "quoted": name in quoted, "split": splits.get(name)}
        for name, entry in zip(names, settings["corpora"], strict=True)
    )
    return {own["corpus"]: own for own in found if own["corpus"] in present}


def _sections(jinja: Environment, folder: str, context: dict[str, Any]) -> Iterator[dict[str, str]]:
    """One without a heading has nothing to show."""
    for file in sorted((TEMPLATES / folder).glob("*.html")):
        if _OF_THE_GRID.search(file.stem) and "coverage" not in context["tables"]:
            continue
        html = jinja.get_template(f"{folder}/{file.name}").render(context)
        if title := re.search("<h2>(.*?)</h2>", html, re.DOTALL):
            yield {"name": file.stem.partition("-")[2], "title": Markup(title[1]), "html": Markup(html)}


def _mentions_marked(text: str) -> Markup:
    return Markup(re.sub(r"\[\[(.+?)\]\](?!\])", r"<mark>\1</mark>", str(escape(untokenised(text)))))


def _search_index(clusters: dict[int, dict[str, int]]) -> dict[str, Any]:
    """The nouns once, and per size each cluster as the nouns' places in that list, in the order of its file."""
    places = {noun: place for place, noun in enumerate(dict.fromkeys(n for nouns in clusters.values() for n in nouns))}
    sizes = []
    for size, cluster_of in sorted(clusters.items()):
        lists: list[list[int]] = [[] for _ in range(max(cluster_of.values()) + 1)]
        for noun, cluster in cluster_of.items():
            lists[cluster].append(places[noun])
        sizes.append({"size": size, "clusters": lists})
    return {"nouns": list(places), "sizes": sizes}
