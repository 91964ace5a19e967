from pathlib import Path
from tempfile import TemporaryDirectory

import click

from nouncoref.corpus.labelled.catalogue import CORPORA
from nouncoref.corpus.writers.corefud import write_corefud
from nouncoref.files import atomic
from nouncoref.study.download import copy_checked, download_checked
from nouncoref.study.inputs import sources
from nouncoref.study.layout import RESOURCES
from nouncoref.tsv import write_tsv


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--mirror",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that holds the files of resources/sources.tsv, used in place of downloads.",
)
def command(folder: Path, mirror: Path | None) -> None:
    """Write the model-labelled corpora of today's Dutch as CorefUD.

    FOLDER gets ntrex.conllu, wikipedia.conllu and everyday.conllu, and documents.tsv, which says what is set aside.
    """
    with TemporaryDirectory() as downloads:
        corpora = {
            name: labelling.documents(
                RESOURCES, [_fetched(text, Path(downloads), mirror) for text in labelling.select_texts(sources())]
            )
            for name, labelling in CORPORA.items()
        }
    for name, documents in corpora.items():
        with atomic(folder / f"{name}.conllu") as scratch, scratch.open("w", encoding="utf-8") as file:
            write_corefud(documents, file)
        tokens = sum(len(document.tokens()) for document in documents)
        click.echo(f"{folder / name}.conllu: {len(documents)} documents, {tokens:,} tokens, model-labelled")
    rows = [
        {"corpus": name, "document": document, "group": header.group, "set_aside": "yes" if header.set_aside else "no"}
        for name, labelling in CORPORA.items()
        for document, header in labelling.headers(RESOURCES).items()
    ]
    with atomic(folder / "documents.tsv") as scratch:
        write_tsv(scratch, rows)


def _fetched(text: str, folder: Path, mirror: Path | None) -> Path:
    row, out = sources()[text], folder / Path(text).name
    if mirror:
        copy_checked(mirror / row["path"], row["sha256"], out)
    else:
        download_checked(row["url"], row["sha256"], out, "--mirror FOLDER")
    return out
