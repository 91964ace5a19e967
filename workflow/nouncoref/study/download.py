"""Getting one public file, checked by its sha256."""

import hashlib
import shutil
from pathlib import Path

from nouncoref.errors import InputError


def copy_checked(original: Path, sha256: str, out: Path) -> None:
    if not original.is_file():
        raise InputError("the mirror lacks this file", original)
    shutil.copyfile(original, out)
    if (found := hashlib.sha256(out.read_bytes()).hexdigest()) != sha256:
        raise InputError(f"its sha256 is {found}, but resources/sources.tsv expects {sha256}", original)


def download_checked(url: str, sha256: str, out: Path) -> None:
    import pooch  # slow to import, and a mirror does not need it
    import requests

    try:
        pooch.retrieve(url, f"sha256:{sha256}", out.name, out.parent)
    except requests.RequestException as error:
        raise InputError(
            f"the download failed ({type(error).__name__}). Try again with a network, or put the files of "
            "resources/sources.tsv in a folder, each under its `path`, and add --config mirror=FOLDER",
            url,
        ) from error
    except ValueError as error:
        raise InputError(f"the download's sha256 is not the {sha256} of resources/sources.tsv", url) from error
