from pathlib import Path

from nouncoref.report.application_tables import facts_beside_talk, scores_beside_talk
from nouncoref.report.rows import read_rows
from nouncoref.steps import Output
from nouncoref.tsv import write_tsv


def main(tables: list[Path], hoste: Path, scores: Output, counts: list[Output]) -> None:
    """What coreference adds to each application, here and in the talk. `counts` is empty in a study without facts."""
    ours, hers = {table.stem: read_rows(table) for table in tables}, read_rows(hoste)
    write_tsv(scores, scores_beside_talk(ours, hers))
    for path in counts:
        write_tsv(path, facts_beside_talk(ours["fact_gains"], hers))
