"""The sample study on 2 cores, beside other checkouts: its first run, and a run with nothing to do.

Usage: python benchmarks/sample_study.py [OTHER_CHECKOUT...]
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

COMPILING = "results/sample/tables/audit.tsv", "--config", "sizes=[10]"  # needs every kernel that the sample does


def run(checkout: Path, folder: str, *arguments: str) -> tuple[float, int]:
    """Seconds on the clock, and lines printed."""
    command = [sys.executable, "-m", "snakemake", "-s", checkout / "Snakefile", "--cores=2", *arguments]
    environment, start = os.environ | {"PYTHONPATH": str(checkout / "workflow")}, perf_counter()
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return perf_counter() - start, len((done.stdout + done.stderr).splitlines())


def main(*others: str) -> None:
    times = []
    for checkout in (Path(__file__).parents[1].resolve(), *(Path(other).resolve() for other in others)):
        with TemporaryDirectory() as warming, TemporaryDirectory() as folder:
            run(checkout, warming, *COMPILING)
            (first, lines), (again, _) = run(checkout, folder), run(checkout, folder)
        times.append(first)
        ratio = f"{first / times[0]:.2f} times this checkout's"
        print(f"{checkout}: {first:.0f} s, {ratio}, {lines:,} lines; nothing to do {again:.1f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
