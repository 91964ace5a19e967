import json
from pathlib import Path

from nouncoref.clusters.sources.word_vectors import as_matrix, read_model, read_word2vec
from nouncoref.steps import Output


def main(file: Path | None, model: str, encoding: str, vocabulary: int, matrix: Output, words: Output) -> None:
    """Write the vectors of a word2vec file, or else of a spaCy model, for the clusterer, and each word's row."""
    rows, vectors = read_word2vec(file, vocabulary, encoding) if file else read_model(model, vocabulary)
    as_matrix(vectors).save(matrix)
    words.write_text(json.dumps(rows))
