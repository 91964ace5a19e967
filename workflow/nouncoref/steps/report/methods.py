from pathlib import Path
from typing import Any

from nouncoref.report.methods import method_rows, planned_test_rows
from nouncoref.report.provenance import setting_rows, version_rows
from nouncoref.report.rows import read_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(
    data: Path,
    background: Path | None,
    audit: Path | None,
    settings: dict[str, Any],
    folds: dict[str, int],
    methods: Output,
    all_settings: Output,
    versions: Output,
    answer: Path | None = None,
) -> None:
    """Record the method beside the thesis's, every setting, and the software's versions."""
    rows = planned_test_rows(settings, read_rows(answer)) if answer else []
    if background and audit:  # the study has the thesis's grid
        first, *others = read_rows(background)
        rows += method_rows(settings, read_rows(data), first, read_rows(audit), folds, others)
    write_tsv(methods, rows, ["point", "thesis", "this_study", "design"])
    write_tsv(all_settings, setting_rows(settings))
    write_tsv(versions, version_rows())
