"""The kinds of source, by their names in the settings. The Snakefile imports this, so a source loads only when used."""

from typing import NamedTuple


class Kind(NamedTuple):
    file: str
    class_name: str
    needs: str = ""  # what the workflow gives it: clusters, cluster_file, file, vectors, wordnet or descriptions
    sized: bool = False

    @property
    def module(self) -> str:
        return f"nouncoref.clusters.sources.{self.file}"


KINDS = {
    "books": Kind("books", "Books", "clusters", sized=True),
    "clusters": Kind("books", "Books", "cluster_file"),  # a user's, once the workflow has rewritten it
    "brown": Kind("brown", "Brown", "file", sized=True),
    "vectors": Kind("word_vectors", "WordVectors", "vectors", sized=True),
    "wordnet": Kind("wordnet_relations", "WordnetRelations", "wordnet"),
    "is_a": Kind("is_a", "IsA", "descriptions"),
    "document": Kind("is_a_in_document", "IsAInDocument"),
    "chains": Kind("chains", "Chains"),
    "oracle": Kind("chains", "Oracle"),
}
