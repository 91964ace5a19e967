"""How the gold side and the job graph grow. Run it after the open study: python benchmarks/workflow_scale.py"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable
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


def compare(name: str, measure: Callable[[Path, int], tuple[float, float]], size: int) -> None:
    with TemporaryDirectory() as scratch:
        (seconds, memory), (more_seconds, more_memory) = (measure(Path(scratch), n) for n in (size, 10 * size))
    print(f"{size:,} and {10 * size:,} {name}:")
    print(f"  {seconds:.1f} and {more_seconds:.1f} CPU s ({more_seconds / seconds:.1f}x)")
    print(f"  {memory:.0f} and {more_memory:.0f} MB ({more_memory / memory:.1f}x)")


if __name__ == "__main__":
    compare("copies of OpenBoek, to pairs", gold_side, 1)
    compare("background files, dry run", job_graph, 2_000)
