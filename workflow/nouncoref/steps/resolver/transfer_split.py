from pathlib import Path

from nouncoref.corpus.document import Document
from nouncoref.corpus.formats import read_corpus
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Split
from nouncoref.steps import Output


def main(corpora: list[Path], out: Output) -> None:
    """Test on the last corpus, after learning from the others."""
    *training, tested = (read_corpus([corpus], "corefud") for corpus in corpora)
    seen = {_text(document) for corpus in training for document in corpus}
    if shared := [document.name for document in tested if _text(document) in seen]:
        cause = (
            f"the training corpora of `resolver.transfer` hold {len(shared)} of these documents, such as {shared[0]}"
        )
        raise InputError(cause, corpora[-1])
    Split.transfer(sum(map(len, training)), len(tested)).save(out)


def _text(document: Document) -> str:
    return "".join(token.form for token in document.tokens())
