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


def download_checked(url: str, sha256: str, out: Path, mirror_option: str = "--config mirror=FOLDER") -> None:
    from nouncoref.download import DownloadError, download  # slow to import, and a mirror does not need it

    try:
        download(url, out, sha256)
    except DownloadError as error:
        raise InputError(
            f"the download failed ({error.reason}). {error.advice}. You can also put the files of "
            f"resources/sources.tsv in a folder, each under its `path`, and add {mirror_option}",
            url,
        ) from error
