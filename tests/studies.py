"""Running the workflow from tests."""

import re
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]
GOLD = sorted(ROOT.glob("resources/sample/gold/*/*.conllu"))
TINY = {
    "name": "tiny",
    "sizes": [5, 10],
    "corpora": [{"name": "news", "path": "my gold"}],
    "matrix": {"vocabulary": 200},
    "folds": {"count": 2},
    "classifier": {"audit_sample": 30},
    "knowledge": {"sources": []},
    "statistics": {"shuffles": 1, "resamples": 200},
}


def write_study(folder, **changes):
    """The tiny study, with six of the sample's documents as the user's own."""
    (folder / "my gold").mkdir(parents=True, exist_ok=True)
    for file in GOLD[::5]:
        if not (copy := folder / "my gold" / file.name).exists():
            copy.write_bytes(file.read_bytes())
    (folder / "study.yaml").write_text(yaml.safe_dump(TINY | changes))
    return folder


def recipe(words):
    """The block of docs/extending.md that holds these words."""
    blocks = re.findall(r"```\w+\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.DOTALL)
    return next(block for block in blocks if words in block)


def snakemake(folder, *arguments, root=ROOT, cores=2, check=True):
    command = [sys.executable, "-m", "snakemake", "--configfile", "study.yaml", "-s", root / "Snakefile"]
    done = subprocess.run(
        [*command, f"-c{cores}", *arguments], cwd=folder, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert not check or done.returncode == 0, done.stdout[-4000:]
    return done


def planned(folder, *arguments, root=ROOT):
    """The outputs that a dry run would make, by rule."""
    jobs = {}
    text = snakemake(folder, *arguments, "--dry-run", root=root).stdout
    for rule, body in re.findall(r"^(?:local)?rule (\w+):\n((?:    .*\n)+)", text, re.MULTILINE):
        if outputs := re.search("^    output: (.*)", body, re.MULTILINE):
            jobs.setdefault(rule, []).append(outputs[1])
    return jobs
