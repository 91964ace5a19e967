from pathlib import Path
from unicodedata import normalize

from nouncoref.clusters.sources.brown import Brown
from nouncoref.clusters.sources.cluster_file import write_clusters
from nouncoref.clusters.sources.source import Materials
from nouncoref.steps import Output


def main(own: list[Path], encoding: str, size: int, out: Output) -> None:
    """Write Brown paths as a cluster file, cut as the source is. A word with a space in it is no noun's key."""
    clusters = Brown.load(Materials(own, encoding, size)).vocabulary
    write_clusters(out, {normalize("NFC", key): number for key, number in clusters.items() if len(key.split()) == 1})
