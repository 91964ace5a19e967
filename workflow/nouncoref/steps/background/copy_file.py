import shutil
from pathlib import Path

from nouncoref.steps import Output


def main(original: Path, out: Output) -> None:
    """Copy a file."""
    shutil.copyfile(original, out)
