"""Where the workflow's own files are, in a checkout or in an installed package."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE / "_root" if (PACKAGE / "_root").is_dir() else PACKAGE.parents[1]  # the folder of the Snakefile
RESOURCES = ROOT / "resources"
CONDA_ENV = ROOT / "envs" / "nouncoref.yaml"
PUBLISHED = ROOT / "results" / "published"
SHARED = "results/shared"  # downloads and parses, for all studies in the working folder
