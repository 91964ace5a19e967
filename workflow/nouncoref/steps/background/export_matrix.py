from pathlib import Path

from nouncoref.clusters.clusterer.cluto_matrix import write_matrix
from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.steps import Output


def main(matrix: Path, out: Output, row_labels: Output, column_labels: Output) -> None:
    """Write the matrix, its nouns and its contexts as CLUTO reads them."""
    nouns = NounMatrix.load(matrix)
    write_matrix(out, nouns.rows)
    for path, labels in (row_labels, nouns.nouns), (column_labels, nouns.contexts):
        path.write_text("".join("_".join(label.split()) + "\n" for label in labels), encoding="utf-8", newline="\n")
