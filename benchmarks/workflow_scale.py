"""How the gold side and the job graph grow. Run it after the open study: python benchmarks/workflow_scale.py"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
OPENBOEK = Path("results/open/work/openboek/annotated.conllu")


def cost(folder: Path, *arguments: object) -> tuple[float, float]:
    """CPU seconds and peak megabytes of `python -m ...`."""
    process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def gold_side(folder: Path, copies: int) -> tuple[float, float]:
    text = OPENBOEK.read_text(encoding="utf-8")
    renamed = (re.sub("(?m)^# newdoc id = ", f"# newdoc id = {copy}-", text) for copy in range(copies))
    with (folder / "gold.conllu").open("w", encoding="utf-8") as file:
        file.writelines(renamed)
    settings = ["--window=20", "--candidates=annotated", '--antecedents=["common","name"]']
    outputs = ["--mentions=m.json", "--pairs=p.npz", "--baseline=b.npz", "--summary=s.tsv"]
    return cost(folder, "nouncoref.steps", "pairs", "--corpus=gold.conllu", *settings, *outputs)


def job_graph(folder: Path, files: int) -> tuple[float, float]:
    (folder / "lassy").mkdir(exist_ok=True)
    for number in range(files):
        (folder / f"lassy/{number}.data.dz").touch()
    (folder / "study.json").write_text(json.dumps({"background": [{"path": "lassy", "batches": 500}]}))
    return cost(
        folder, "snakemake", "--configfile", "study.json", "-s", ROOT / "Snakefile", "--dry-run", "--quiet", "all"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name, measure, size in (
            ("copies of OpenBoek, to pairs", gold_side, 1),
            ("files, dry run", job_graph, 2_000),
        ):
            small, large = measure(Path(scratch), size), measure(Path(scratch), 10 * size)
            print(
                f"{size:,} and {10 * size:,} {name}: {small[0]:.1f} and {large[0]:.1f} CPU s ({large[0] / small[0]:.1f}x),",
                end=" ",
            )
            print(f"{small[1]:.0f} and {large[1]:.0f} MB ({large[1] / small[1]:.1f}x)")
