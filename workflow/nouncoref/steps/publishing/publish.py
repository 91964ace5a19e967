import shutil
from pathlib import Path

from nouncoref.steps import Output
from nouncoref.study.published import is_published


def main(study: Path, files: list[Path], folder: Output) -> None:
    """Replace `folder` by the study's tables, figures, report and main cluster files."""
    for file in files:
        for path in sorted(file.rglob("*")) if file.is_dir() else [file]:
            if path.is_relative_to(study) and is_published(name := path.relative_to(study)):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, folder / name)
