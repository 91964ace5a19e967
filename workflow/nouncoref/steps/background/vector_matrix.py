from pathlib import Path

from nouncoref.clusters.contexts.noun_matrix import NounMatrix
from nouncoref.clusters.sources.vectors import vector_matrix
from nouncoref.steps import Output


def main(matrix: Path, model: str, out: Output) -> None:
    """Give the matrix's nouns the parser's word vectors in place of their contexts."""
    vector_matrix(NounMatrix.load(matrix), model).save(out)
