import shutil
from pathlib import Path

from nouncoref.clusters.contexts.counts import read_counts, read_provenance, write_packed
from nouncoref.steps import Output
from nouncoref.study.published import is_published


def main(study: Path, files: list[Path], folder: Output, counts: Path | None = None) -> None:
    """Replace `folder` by the study's tables, figures, report, main cluster files and merged counts."""
    for file in files:
        for path in sorted(file.rglob("*")) if file.is_dir() else [file]:
            if path.is_relative_to(study) and is_published(name := path.relative_to(study)):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, folder / name)
    if counts:
        (folder / "counts").mkdir()
        write_packed(folder / "counts/dependency.parquet", read_counts(counts), read_provenance(counts))
