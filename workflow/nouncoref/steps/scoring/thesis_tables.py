from pathlib import Path

from nouncoref.steps import Output
from nouncoref.tsv import read_tsv, write_tsv


def main(
    scores: Path,
    gain_ratios: Path,
    same_cluster_counts: list[Path],
    grid: list[str],
    table5: Output,
    table6: Output,
    table7: Output,
    table8: Output,
    table9: Output,
) -> None:
    """The thesis's Tables 5 to 9, from the runs named in `grid`."""

    def ordered(rows: list[dict[str, str]]) -> list[dict[str, str]]:
        """As in the thesis: the baseline, then the largest size first."""
        corpora = list(dict.fromkeys(row["corpus"] for row in rows))
        return sorted(rows, key=lambda row: (corpora.index(row["corpus"]), -float(row["size"] or "inf")))

    write_tsv(table5, ordered([row for part in same_cluster_counts for row in read_tsv(part)]))
    scored = [row for row in read_tsv(scores) if row["run"] in grid and row["pairs"] == "all"]
    ranked = [row for row in read_tsv(gain_ratios) if row["run"] in grid and "cluster" in row["feature"]]
    for match, score_table, gain_table in (("1", table6, table8), ("0", table7, table9)):
        rows = ordered([row for row in scored if row["same_on_match"] in ("", match)])
        write_tsv(score_table, rows, ["corpus", "features", "size", "precision", "recall", "f1"])
        wide: dict[tuple[str, str], dict[str, str]] = {}
        for row in (row for row in ranked if row["same_on_match"] == match):
            cells = wide.setdefault((row["corpus"], row["size"]), {"corpus": row["corpus"], "size": row["size"]})
            cells |= {row["feature"]: row["gain_ratio"], f"{row['feature']}_rank": row["rank"]}
        write_tsv(gain_table, ordered(list(wide.values())))
