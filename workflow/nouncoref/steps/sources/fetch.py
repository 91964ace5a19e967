from pathlib import Path

from nouncoref.steps import Output
from nouncoref.study.download import copy_checked, download_checked


def main(url: str, sha256: str, mirrored: Path | None, out: Output) -> None:
    """Take a public file from the mirror, or else download it."""
    if mirrored:
        copy_checked(mirrored, sha256, out)
    else:
        download_checked(url, sha256, out)
