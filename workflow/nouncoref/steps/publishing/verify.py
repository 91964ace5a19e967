from pathlib import Path

from nouncoref.errors import InputError
from nouncoref.steps import Output
from nouncoref.study.published import differences, is_published

# These may differ where the results do not. An audit that finds a difference stops the run by itself, and methods.tsv
# puts the settings and other tables into words, which vary with the targets.
_NO_RESULTS = ("settings.tsv", "versions.tsv", "audit.tsv", "methods.tsv")
_MACHINE_DEPENDENT = ("neural.tsv", "neural_contrasts.tsv")  # an encoder's arithmetic differs between processors


def main(study: Path, files: list[Path], published: Path, out: Output) -> None:
    """Compare the study's tables and cluster files with the published ones; any difference is an error."""
    names = sorted({file.relative_to(study) for file in files if file.suffix == ".tsv" and file.is_relative_to(study)})
    names = [name for name in names if is_published(name) and name.name not in _NO_RESULTS + _MACHINE_DEPENDENT]
    found = [f"  {name}: {difference}" for name in names for difference in differences(study / name, published / name)]
    if found:
        raise InputError("\n".join(["this run differs from the published results:", *found]), study)
    out.write_text("".join(f"{name} agrees\n" for name in names), encoding="utf-8")
