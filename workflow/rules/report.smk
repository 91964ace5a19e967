"""From scores to what a thesis needs. The files that add to TARGET_FILES come before this one."""

MAIN_SIZE = study.runs.main_size


def of_the_grid(files):
    return files if GRID else []


include: "report/statistics.smk"
include: "report/figures.smk"
include: "report/provenance.smk"
include: "report/documents.smk"
