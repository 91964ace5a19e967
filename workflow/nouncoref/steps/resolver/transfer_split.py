from pathlib import Path

from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.pooling import pool, shared_texts
from nouncoref.steps import Output


def main(corpora: list[Path], out: Output) -> None:
    """Test on the last corpus, after learning from the others."""
    *training, tested = (read_corpus([corpus], "corefud") for corpus in corpora)
    if shared := shared_texts(tested, pool(training)[0]):
        cause = (
            f"the training corpora of `resolver.transfer` hold {len(shared)} of these documents, such as {shared[0]}"
        )
        raise InputError(cause, corpora[-1])
    Split.transfer(sum(map(len, training)), len(tested)).save(out)
