"""What a run says when it has finished."""

import os
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from nouncoref.report.corpora import corpus_names, with_names
from nouncoref.report.opening import TABLES, opening
from nouncoref.report.rows import read_rows
from nouncoref.report.sample import is_sample
from nouncoref.study.applications import NO_PARSER
from nouncoref.study.history import finished_runs
from nouncoref.study.layout import INSTALLED
from nouncoref.study.plan import Study
from nouncoref.study.warnings import read_warnings, summed_warnings
from nouncoref.tsv import read_tsv, read_tsv_if_any

_WIDTH = 100
_RUN = "" if INSTALLED else "./run "


def closing_message(
    study: Study, outdated: Sequence[Path] = (), logs: Sequence[str] = (), recorded: Path | None = None
) -> str:
    """Notes and warnings first, so that the answer and the report's path are the last on the screen."""
    lines = ["", *log_lines(logs)]
    if study.grid and (audit := Path(study.out, "tables/audit.tsv")).exists():
        rows = read_tsv(audit)
        audited = sum(int(row["audited"]) for row in rows)
        lines.append(f"Engine: {rows[0]['engine']}. Audit by real TiMBL: {audited:,} predictions ({rows[0]['note']}).")
    if outdated:
        lines.append(f"{len(outdated):,} files of earlier settings were moved to {study.work}/outdated/.")
    if recorded and len(finished_runs(Path(study.out))) > 1:
        lines.append(f"To see what has changed since the run before: {_RUN}nouncoref compare {study.out}")
    systems = [name for name, mentions in study.resolvers.systems().items() if mentions]
    lines += study.plugins.unused([source["kind"] for source in study.knowledge.values()], systems)
    lines += study.language_notes()
    lines += _what_cannot_be_tested(study) if study.grid else []
    lines += _background_warnings(study)
    if study.unchecked_corpora:
        lines.append(
            f"Warning: the published counts were made without regard to {', '.join(study.unchecked_corpora)}. "
            f"{'Only parsed background files were' if study.reduces_published_counts else 'They were not'} searched "
            "for the sentences that you score; a run without from_published leaves those out of plain text too."
        )
    for name in study.corpora:
        lines += read_warnings(Path(study.work, name, "warnings.tsv"), name)
    for name in study.ready:
        lines += read_warnings(Path(study.work, "ready_clusters", f"{name}-warnings.tsv"), name)
    for name in (name for name, source in study.knowledge.items() if source["kind"] == "clusters"):
        lines += read_warnings(Path(study.work, "cluster_files", f"{name}-warnings.tsv"), name)
    for corpus, name in study.resolvers.tools:
        lines += read_warnings(Path(study.work, corpus, "resolver/tools", f"{name}-warnings.tsv"), name)
    for kind, texts in study.applications.items():
        lines += read_warnings(Path(study.work, "applications", kind, "warnings.tsv"), texts.name)
    if "applications" in study.targets and study.lacks_parser_for_facts:
        lines.append(NO_PARSER)
    if study.targets:
        lines.append(
            f"Later runs also keep {', '.join(study.targets)} up to date; delete {study.out}/targets/ to stop that."
        )
    if study.settings["name"] == "sample":
        lines.append("The sample only shows the mechanics. For the real study on open corpora, run:")
        lines.append(f"  {_RUN}nouncoref install-parser")
        command = "./run snakemake --cores 16 --configfile resources/studies/open.yaml"
        command = "nouncoref run --study open" if INSTALLED else command
        lines.append(f"  {command} --config 'clustering={{from_published: true}}'")
    if (report := Path(study.out, "report.html")).exists():
        lines += ["", *_answer(study), f"The results are in {study.out}/; start with {report}"]
    else:
        lines += ["", f"The results are in {study.out}/."]
    return "\n".join(lines)


def log_lines(logs: Sequence[str]) -> list[str]:
    return [f"The full log is {os.path.relpath(log)}" for log in logs]


def _answer(study: Study) -> list[str]:
    """The opening of the report."""
    names = corpus_names(study.settings)
    kept_up = {"contrasts": study.grid, "coverage": study.grid, "resolver_contrasts": "resolver" in study.targets}
    files = {name: Path(study.out, f"tables/{name}.tsv") for name in TABLES if kept_up.get(name, True)}
    first, *rest = opening({n: with_names(read_rows(file), names) for n, file in files.items() if file.exists()}, names)
    heading = "The sample's answer, which says nothing about Dutch:" if is_sample(study.settings) else "The answer:"
    return [
        textwrap.fill(paragraph, _WIDTH, break_on_hyphens=False) + "\n" for paragraph in (f"{heading} {first}", *rest)
    ]


def _what_cannot_be_tested(study: Study) -> Iterator[str]:
    for row in read_tsv_if_any(Path(study.out, "tables/coverage.tsv")):
        if row["can_test"] == "no":
            share, needed = float(row["pairs_in_vocabulary"]), float(row["min_coverage"])
            yield (
                f"Warning: {row['corpus']} cannot test the clusters: {share:.1%} of its pairs have both heads in the "
                f"vocabulary, and {needed:.0%} are needed. A larger or closer background, or vocabulary, may help."
            )
    planned = [row for row in read_tsv_if_any(Path(study.out, "tables/contrasts.tsv")) if row["status"] == "planned"]
    for (corpus, note), count in Counter((row["corpus"], row["note"]) for row in planned if row.get("note")).items():
        yield f"Warning: {count} planned contrasts on {corpus} {note}: too few documents differ, or too few resamples."


def _background_warnings(study: Study) -> list[str]:
    counts = f"{study.work}/counts/dependency"
    parts = [f"{folder}/{part}" for part in study.background for folder in (study.parses_of(part), counts)]
    parts += [
        f"{study.work}/descriptions/{n}/{part}" for n, s in study.knowledge.items() for part in s.get("parts", ())
    ]
    return summed_warnings((Path(f"{part}-warnings.tsv") for part in parts), "the background")
