"""The byte streams inside Alpino's containers. Nothing is unpacked onto the disk."""

import bz2
import gzip
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nouncoref.corpus.background_files import ALPINO_XML, ARCHIVES, DACT, DACT_ADVICE
from nouncoref.errors import InputError

Read = Callable[[int], bytes]
_DECOMPRESSORS: dict[str, Any] = {"gz": gzip.open, "dz": gzip.open, "tgz": gzip.open, "bz2": bz2.open, "xz": lzma.open}
# zipfile raises RuntimeError for a password or an unknown method, and ValueError for a bad name or offset.
_DAMAGE = (
    OSError,
    EOFError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    RuntimeError,
    ValueError,
)


def open_members(path: Path) -> Iterator[tuple[str, Read]]:
    """The name and `read` function of the file itself, or of each Alpino file in an archive, decompressed."""
    name = path.name.lower()
    if name.endswith(DACT):
        raise InputError(DACT_ADVICE, path)
    with _reporting_damage(str(path)), path.open("rb") as file:
        if not name.endswith(ARCHIVES):
            yield _member(str(path), file)
            return
        found = False
        for member, stream in _zip_members(file) if name.endswith(".zip") else _tar_members(_decompressed(name, file)):
            base = member.rpartition("/")[2].lower()
            if base.endswith(ALPINO_XML) and not base.startswith("."):
                found = True
                yield _member(f"{path}/{member}", stream)
            elif base.endswith(ARCHIVES):
                raise InputError(f"the archive holds another one, {member}; unpack the outer archive", path)
        if not found:
            raise InputError("the archive holds no Alpino files (.xml or .data.dz)", path)


def _member(name: str, stream: Any) -> tuple[str, Read]:
    stream = _decompressed(name, stream)

    def read(size: int) -> bytes:
        with _reporting_damage(name):
            return stream.read(size)

    return name, read


def _decompressed(name: str, stream: Any) -> Any:
    decompressor = _DECOMPRESSORS.get(name.rpartition(".")[2].lower())
    return decompressor(stream) if decompressor else stream


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or f"the file is truncated or damaged ({error})"
        raise InputError(cause, name) from error


def _zip_members(file: Any) -> Iterator[tuple[str, Any]]:
    with zipfile.ZipFile(file) as archive:
        for info in archive.infolist():
            with archive.open(info) as stream:
                yield info.filename, stream


def _tar_members(stream: Any) -> Iterator[tuple[str, Any]]:
    with tarfile.open(fileobj=stream, mode="r:") as archive:  # it only ever seeks forward
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # or the list grows with the archive
            if member.isfile():
                yield member.name, archive.extractfile(member)
        # tarfile stops silently at a cut or damaged header. Reading to the end also checks gzip's checksum.
        padding = [not any(block) for block in iter(lambda: stream.read(1 << 16), b"")]
        if not padding or not all(padding):
            raise tarfile.ReadError("the archive does not end as a tar file should")
