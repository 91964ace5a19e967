from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
from tqdm import tqdm

from nouncoref.cli._output import check_output, open_output, output_option
from nouncoref.learn.memory.classification import Classification
from nouncoref.learn.memory.options import Options, parse_options
from nouncoref.learn.timbl_files import SEPARATORS, Instances, Values, read_instances

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_BLOCK_CELLS = 100_000  # queries times classes between two steps of the progress bar


@click.command()
@click.option("-f", "--train", type=_FILE, required=True, help="Instances to learn from.")
@click.option("-t", "--test", type=_FILE, required=True, help="Instances to classify, each ending in a class or ?.")
@output_option()
@click.option("--options", "text", default="", help='TiMBL\'s -a -k -w -m -L -d -F and +v, as in --options="-k3 -mM".')
@click.option("--encoding", default="utf-8", show_default=True, help="Of both inputs; the output is UTF-8.")
@click.option("--threads", type=click.IntRange(1, 256), default=1, show_default=True, help="Changes no result.")
def command(train: Path, test: Path, output: Path | None, text: str, encoding: str, threads: int) -> None:
    """Classify instances as TiMBL does.

    Reads TiMBL's column, tabbed and C4.5 files, and writes each test line again with the predicted class appended.
    """
    options, values = parse_options(text, files=True), Values()
    check_output(output, [train, test])
    known = read_instances(train, values, options.file_format, encoding)
    asked = read_instances(test, values, known.file_format, encoding, features=known.x.shape[1])
    x, queries = _with_numbers(known, asked, values, options, train)

    from nouncoref.learn.memory.learner import MemoryLearner  # numba would slow down --help and every refusal
    from nouncoref.learn.memory.numbering import number

    y, classes = number(known.y)
    names = [values.names[code] for code in classes]
    learner = MemoryLearner(threads=threads)
    learner.options = options
    learner.fit(x, y)
    block, separator, correct = max(_BLOCK_CELLS // len(classes), 1000), SEPARATORS[known.file_format], 0
    with (
        open_output(output) as file,
        tqdm(total=len(queries), desc="classifying", unit=" lines", disable=None) as progress,
    ):
        for part in (slice(start, start + block) for start in range(0, len(queries), block)):
            result = learner.classify(queries[part])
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
