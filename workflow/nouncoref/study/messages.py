"""What a run says when it has finished."""

from pathlib import Path

from nouncoref.study.layout import PACKAGE, ROOT
from nouncoref.study.plan import Study
from nouncoref.study.warnings import read_warnings
from nouncoref.tsv import read_tsv


def closing_message(study: Study) -> str:
    lines = [
        "",
        f"The results are in {study.out}/"
        + ("; start with report.html." if Path(study.out, "report.html").exists() else "."),
    ]
    if (audit := Path(study.out, "tables/audit.tsv")).exists():
        rows = read_tsv(audit)
        audited = sum(int(row["audited"]) for row in rows)
        lines.append(f"Engine: {rows[0]['engine']}. Audit by real TiMBL: {audited:,} predictions ({rows[0]['note']}).")
    for name in study.corpora:
        lines += read_warnings(Path(study.work, name, "warnings.tsv"), name)
    for name in study.ready:
        lines += read_warnings(Path(study.work, "ready_clusters", f"{name}-warnings.tsv"), name)
    for corpus, name in study.resolvers.tools:
        lines += read_warnings(Path(study.work, corpus, "resolver/tools", f"{name}-warnings.tsv"), name)
    if study.targets:
        lines.append(
            f"Later runs also keep {', '.join(study.targets)} up to date; delete {study.out}/targets/ to stop that."
        )
    if study.settings["name"] == "sample":
        installed = ROOT.is_relative_to(PACKAGE)
        lines.append("The sample only shows the mechanics. For the real study on open corpora, run:")
        lines.append(f"  {'' if installed else './run '}nouncoref install-parser")
        command = "./run snakemake --cores 16 --configfile resources/studies/open.yaml"
        lines.append(f"  {'nouncoref run --study open --cores 16' if installed else command}")
    return "\n".join(lines)
