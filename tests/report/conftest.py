import shutil

import pytest

from nouncoref.clusters.sources.cluster_file import read_clusters, write_clusters
from nouncoref.tsv import read_tsv, write_tsv


@pytest.fixture(scope="session")
def awkward_nouns():
    """Words that mean something to LaTeX, HTML or a TSV file."""
    return ["r&d", "50%", "den_haag", "$x^2#{~}\\end", "[café]", "</script><img/src=x/onerror=alert(1)>", '"a--b"']


@pytest.fixture(scope="session")
def awkward_title():
    return r"<i>R&D</i> $x^{$ \end 5%"


@pytest.fixture(scope="session")
def awkward(tiny, awkward_nouns, tmp_path_factory):
    """A copy of the tiny study's results, with those nouns in its clusters and in its first example."""
    out = tmp_path_factory.mktemp("awkward") / "results"
    shutil.copytree(tiny / "results/tiny", out, ignore=shutil.ignore_patterns("work", "logs"))
    for path in out.glob("clusters/size-*.tsv"):
        write_clusters(path, read_clusters(path) | dict.fromkeys(awkward_nouns, 0))
    first, *rest = read_tsv(out / "tables/examples.tsv")
    first |= {column: " ".join(awkward_nouns) for column in first if column.endswith(("_key", "_members", "_text"))}
    write_tsv(out / "tables/examples.tsv", [first, *rest])
    return out
