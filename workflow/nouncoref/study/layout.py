"""Where the workflow's own files are, in a checkout or in an installed package."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE / "_root" if (PACKAGE / "_root").is_dir() else PACKAGE.parents[1]  # the folder of the Snakefile
INSTALLED = ROOT.is_relative_to(PACKAGE)  # and so has its own copy of the results, which nothing replaces
RESOURCES = ROOT / "resources"
CONDA_ENV = ROOT / "envs" / "nouncoref.yaml"
PUBLISHED = ROOT / "results" / "published"
PUBLISHED_COUNTS = PUBLISHED / "counts/dependency.parquet"
SHARED = "results/shared"  # downloads and parses, for all studies in the working folder


@cache
def step_module(step: str) -> str:
    """A step goes by the name of its file, in whichever folder."""
    root = PACKAGE / "steps"
    files = [*root.glob(f"{step}.py"), *root.glob(f"*/{step}.py")]
    if len(files) != 1:
        raise ValueError(f"{root} has {len(files)} steps called {step}")
    return ".".join(["nouncoref.steps", *files[0].relative_to(root).with_suffix("").parts])
