"""Results that the settings no longer ask for. Snakemake leaves them, where they would pass for current ones."""

import shutil
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from nouncoref.report.layout import layouts
from nouncoref.study.plan import Study
from nouncoref.tsv import read_tsv


def set_aside(study: Study, current: Iterable[str]) -> list[Path]:
    """Move them to work/outdated/. `current` holds the files of all targets; models and the user's own files stay."""
    out = Path(study.out)
    outdated = [file for file in dict.fromkeys(_outdated(study, set(map(Path, current)))) if file.exists()]
    for file in outdated:
        new = Path(study.work, "outdated", file.relative_to(out))
        new.parent.mkdir(parents=True, exist_ok=True)
        if new.is_dir():
            shutil.rmtree(new)
        file.replace(new)
    return outdated


def _outdated(study: Study, current: set[Path]) -> Iterator[Path]:
    out = Path(study.out)
    ever = {file.parent.name for file in Path(study.work).glob("*/annotated.conllu")}
    former = ever - study.corpora.keys()

    kinds = {file.stem.partition("-")[0] for file in current if file.parent == out / "figures"}
    figures = (out / f"figures/{kind}-{name}.{end}" for kind in kinds for name in ever for end in ("pdf", "png"))
    of_corpora = [figure for figure in figures if figure not in current and figure.exists()]
    of_corpora += [
        file for name in ever.difference(study.grid) if (file := out / f"predictions/{name}.parquet").exists()
    ]
    yield from of_corpora
    yield from (out / "timbl" / name for name in former)

    tables = [] if study.resolvers.transfers else [out / "tables/transfer.tsv"]
    tables += {out / f"tables/{name}.tsv" for name in ("agreement", "resolver_rules")} - current
    of_sources = [
        "answer",
        *(f"knowledge{part}" for part in ("", "_links", "_documents", "_sizes", "_parts", "_pairs")),
    ]
    tables += {out / f"tables/{name}.tsv" for name in of_sources} - current
    yield from {out / f"figures/{name}.{end}" for name in of_sources for end in ("pdf", "png")} - current
    yield from {out / f"predictions/{name}-sources.parquet" for name in ever} - current
    if "biographies" not in study.applications:
        names = ("facts", "questions", "fact_differences", "fact_gains", "fact_counts")
        tables += [out / f"tables/{name}.tsv" for name in names]
    if former and of_corpora:  # a target that was not run again still has rows of a former corpus
        own = (file for file in current if file.parent == out / "tables" and file.suffix == ".tsv" and file.exists())
        tables += [file for file in own if any(row.get("corpus") in former for row in read_tsv(file))]
    for table in tables:
        yield table
        yield from (out / f"tables/{name}.tex" for name, layout in layouts().items() if layout["source"] == table.stem)

    yield from (file for file in out.glob("clusters/ready/*.tsv") if file.stem not in study.ready)
    yield from _clusters_of_an_earlier_matrix(study)


def _clusters_of_an_earlier_matrix(study: Study) -> list[Path]:
    """Those of a size or seed that is no longer asked for stay while they are valid, so going back costs nothing."""
    if not (matrix := Path(study.work, "matrix/dependency.npz")).exists():
        return []
    wanted = product(study.conditions.values(), study.languages)
    used = {Path(file) for condition, language in wanted for file in study.clusters_of(condition, language)}
    used.update(map(Path, study.source_files()))
    for corpus in study.corpora:
        used.update(Path(file) for name in study.sources_of(corpus) for file in study.source_clusters(name, corpus))
    files = (file for file in Path(study.out).glob("clusters/**/size-*.tsv") if file.stem[5:].isdigit())
    return [file for file in files if file not in used and file.stat().st_mtime < matrix.stat().st_mtime]
