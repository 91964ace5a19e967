from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nouncoref.cli._batch import Batch, resolve_task
from nouncoref.cli._corpus import encoding_option, format_option, parser_option, spelling_option
from nouncoref.cli._formats import ALIASES, FORMATS, SUFFIXES
from nouncoref.cli._inputs import Inputs, open_inputs
from nouncoref.cli._output import OutputFolder, check_output
from nouncoref.cli._resolver import start_resolver
from nouncoref.resolve.processes import in_order, usable_cores
from nouncoref.resolve.shipped_models import MODELS, find_model

if TYPE_CHECKING:
    from nouncoref.resolve.resolver import Resolver

_BYTES_A_JOB = 100_000  # of input; for less, a process that has to load the models does not pay


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True))
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    help="A .conllu (CorefUD), .conll (CoNLL-2012), .json, .tsv, .html or .txt file; or a folder, which gets a file "
    "per document. By default, standard output.",
)
@click.option(
    "--to",
    type=click.Choice([*FORMATS, *ALIASES], case_sensitive=False),
    metavar="FORMAT",
    help="entities (who is in the text), quotes (who said what), replaced (names for pronouns), brat (a folder), or "
    f"the chains as {', '.join(SUFFIXES)}. By default the format of the file's name, conllu in a folder and txt on "
    "standard output.",
)
@click.option(
    "--model",
    metavar="NAME_OR_DIR",
    default="default",
    help=f"One of {', '.join(MODELS)}; or a folder from `nouncoref train` or results/NAME/models/.",
)
@click.option(
    "--min-confidence", metavar="P", type=click.FloatRange(0, 1), default=0.0, help="Make no link that is less sure."
)
@click.option("--gold-mentions", is_flag=True, help="Keep a corpus's mentions, and only link them.")
@click.option(
    "-j", "--jobs", metavar="N", type=click.IntRange(1), help="Processes. By default all cores for a large batch."
)
@click.option("--skip-existing", is_flag=True, help="Leave out the inputs whose output is already in the folder.")
@parser_option
@spelling_option
@format_option("text")
@encoding_option
def command(
    paths: tuple[str, ...],
    output: str | None,
    to: str | None,
    model: str,
    min_confidence: float,
    gold_mentions: bool,
    jobs: int | None,
    skip_existing: bool,
    parser: str,
    spelling: Path | None,
    format: str,
    encoding: str,
) -> None:
    """Find who is in Dutch text, who said what, and the coreference chains.

    A text file is one document, and - is standard input. Of a corpus, only the tokens and sentences are used. A file
    that cannot be read is reported and the others are resolved; the exit status is then 1.
    """
    target = None if output in (None, "-") else Path(str(output))
    into = target if target and _is_folder(str(output)) else None
    to = _format(to, target, into, skip_existing)
    also_read = [*find_model(model).iterdir(), *filter(None, [spelling])]
    with open_inputs(paths, format, encoding, into, gold_mentions) as inputs:
        read = [file for file in (*inputs.files, *also_read) if file.exists()]
        check_output(target, read)
        if inputs.failures and not len(inputs):
            return
        batch = Batch(inputs, to, OutputFolder(into, FORMATS[to].suffixes[-1], read) if into else None, skip_existing)
        with batch.saying_how_far():
            resolver = start_resolver(model, parser, spelling, inputs.skipped, min_confidence)
            work = partial(resolve_task, resolver, gold_mentions, FORMATS[to].needs)
            results = in_order(work, batch.tasks(gold_mentions), _jobs(jobs, inputs, resolver), resolver.is_neural)
            with closing(results):
                batch.write(results, target)


def _is_folder(output: str) -> bool:
    """A new name is a folder's if it has no suffix or ends in a slash."""
    path = Path(output)
    return path.is_dir() or output.endswith("/") or not (path.suffix or path.exists())


def _format(to: str | None, target: Path | None, folder: Path | None, skip_existing: bool) -> str:
    if not folder and (to == "brat" or skip_existing):
        raise click.UsageError(f"{'--to brat' if to == 'brat' else '--skip-existing'} needs a folder: add -o FOLDER/")
    if to or folder or not target:
        return ALIASES.get(to or "", to) or ("conllu" if folder else "txt")
    if (suffix := ALIASES.get(suffix := target.suffix[1:].lower(), suffix)) not in SUFFIXES:
        raise click.UsageError(f"end the output's name in one of .{', .'.join(SUFFIXES)}, or give --to")
    return suffix


def _jobs(asked: int | None, inputs: Inputs, resolver: "Resolver") -> int:
    """An encoder uses all cores by itself."""
    jobs = asked or (1 if resolver.is_neural else min(usable_cores(), inputs.size // _BYTES_A_JOB))
    return max(1, min(jobs, inputs.documents or jobs))
