import shutil
from pathlib import Path

from nouncoref.clusters.contexts.counts import read_counts, read_provenance, write_packed
from nouncoref.steps import Output
from nouncoref.study.published import is_published


def main(
    study: Path, files: list[Path], folder: Output, counts: Path | None = None, earlier: Path | None = None
) -> None:
    """Replace `folder` by the study's tables, figures, report, main cluster files and merged counts.

    With from_published, some of those come from `earlier`, which is that folder as it is now.
    """
    for file in files:
        for path in sorted(file.rglob("*")) if file.is_dir() else [file]:
            root = study / "work" if path.is_relative_to(study / "work/descriptions") else study
            root = earlier if earlier and path.is_relative_to(earlier) else root
            if path.is_relative_to(root) and is_published(name := path.relative_to(root)):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, folder / name)
    if counts:
        (folder / "counts").mkdir()
        write_packed(folder / "counts/dependency.parquet", read_counts(counts), read_provenance(counts))
