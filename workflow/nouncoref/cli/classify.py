from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from nouncoref.cli._corpus import encoding_option
from nouncoref.cli._output import check_output, open_output, output_option
from nouncoref.errors import InputError
from nouncoref.learn.memory.classification import Classification
from nouncoref.learn.memory.options import Options, parse_options
from nouncoref.learn.timbl_files import SEPARATORS, Instances, Values, read_instances

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_BLOCK_CELLS = 100_000  # queries times classes between two steps of the progress bar
_LEAVE_ONE_OUT = "leave_one_out"


def _test_file(context: click.Context, parameter: click.Parameter, value: str) -> Path | None:
    if value == "cross_validate" and not Path(value).exists():
        raise click.BadParameter(f"TiMBL's cross_validate is not supported; give a file or {_LEAVE_ONE_OUT}")
    return None if value == _LEAVE_ONE_OUT else Path(_FILE(value, parameter, context))


@click.command()
@click.option("-f", "--train", type=_FILE, required=True, help="Instances to learn from.")
@click.option(
    "-t",
    "--test",
    metavar="FILE",
    callback=_test_file,
    required=True,
    help=f"Instances to classify, each ending in a class or ?. {_LEAVE_ONE_OUT} tests each training line on the rest.",
)
@output_option()
@click.option("--options", "text", default="", help='TiMBL\'s -a -k -w -m -L -d -F and +v, as in --options="-k3 -mM".')
@encoding_option
@click.option("--threads", type=click.IntRange(1, 256), default=1, show_default=True, help="Changes no result.")
def command(train: Path, test: Path | None, output: Path | None, text: str, encoding: str, threads: int) -> None:
    """Classify instances as TiMBL does.

    Reads TiMBL's column, tabbed and C4.5 files, and writes each test line again with the predicted class appended.
    """
    options, values = parse_options(text, files=True), Values()
    check_output(output, [train, test or train])
    known = read_instances(train, values, options.file_format, encoding)
    asked = read_instances(test, values, known.file_format, encoding, features=known.x.shape[1]) if test else known
    if not test and options.igtree:
        raise InputError(f"{_LEAVE_ONE_OUT} works only with IB1 (-a0), as in TiMBL")
    if not test and len(known.x) < 2:
        raise InputError(f"{_LEAVE_ONE_OUT} needs at least two instances", train)
    if known.starts_with_names():
        cause = "this line looks like column names, but TiMBL's formats have none, so it is learned as an instance"
        click.echo(f"Warning: {train}:{known.line_numbers[0]}: {cause}", err=True)
    x, queries = _with_numbers(known, asked, values, options, train)
    if x is known.x and asked.x.min() > known.x.max():  # values are numbered as they are met
        click.echo(f"Warning: {test}: none of its values is in {train}; do they differ in quoting or case?", err=True)

    from nouncoref.learn.memory.learner import MemoryLearner  # numba would slow down --help and every refusal
    from nouncoref.learn.memory.leave_one_out import leave_one_out
    from nouncoref.learn.memory.numbering import number

    y, classes = number(known.y)
    names = [values.names[code] for code in classes]
    learner = MemoryLearner(threads=threads)
    learner.options = options
    block = max(_BLOCK_CELLS // len(classes), 1000) if test else 1
    parts = [slice(start, start + block) for start in range(0, len(queries), block)]
    if test:
        learner.fit(x, y)
    results = (learner.classify(queries[part]) for part in parts) if test else leave_one_out(learner, x, y)
    separator, correct = SEPARATORS[known.file_format], 0
    with (
        open_output(output) as file,
        tqdm(total=len(queries), desc="classifying", unit=" lines", disable=None) as progress,
    ):
        for part, result in zip(parts, results, strict=True):
            answers = zip(asked.lines[part], _answers(result, names, options.shown), strict=True)
            file.writelines(f"{line}{separator}{answer}\n" for line, answer in answers)
            correct += int((classes[result.predictions] == asked.y[part]).sum())
            progress.update(len(result.predictions))
    if "s" not in options.shown:
        learned = f"{len(x)} instances with {x.shape[1]} features ({known.file_format.capitalize()})"
        click.echo(f"Learned {learned}; accuracy {correct / len(queries):.6f} ({correct}/{len(queries)})", err=True)


def _with_numbers(
    known: Instances, asked: Instances, values: Values, options: Options, train: Path
) -> tuple[np.ndarray, np.ndarray]:
    """Training rows and queries, with its number in place of a numeric feature's code."""
    numeric = [column for column, metric in enumerate(options.metrics(known.x.shape[1])) if metric == "numeric"]
    if not numeric:
        return known.x, asked.x
    codes, numbers = np.concatenate([known.x, asked.x]), values.numbers()
    both = codes.astype(float)
    for column in numeric:
        usable = np.isfinite(numbers[known.x[:, column]])
        if usable.all():
            both[:, column] = numbers[codes[:, column]]
            continue
        row = usable.argmin()
        both[codes[:, column] == codes[row, column], column] = np.nan  # makes the learner take the codes as symbols
        cause = f"{values.names[codes[row, column]]!r} is no number, so feature {column + 1} is treated as symbolic"
        click.echo(f"Warning: {train}:{known.line_numbers[row]}: {cause}", err=True)
    return both[: len(known.x)], both[len(known.x) :]


def _answers(result: Classification, names: list[str], shown: frozenset[str]) -> Iterator[str]:
    for row, predicted in enumerate(result.predictions.tolist()):
        answer = names[predicted]
        if "db" in shown:
            votes = result.distributions[row]
            answer += " { " + ", ".join(f"{names[label]} {votes[label]:#g}" for label in np.flatnonzero(votes)) + " }"
        yield f"{answer}        {result.distances[row]:#.14g}" if "di" in shown else answer
