"""The study's own clusters, from the contexts in its background text."""

from typing import Self

from nouncoref.clusters.sources.cluster_file import read_clusters
from nouncoref.clusters.sources.source import Clusters, Materials


class Books(Clusters):
    @classmethod
    def load(cls, materials: Materials) -> Self:
        return cls(read_clusters(materials.files[0], "utf-8"))
