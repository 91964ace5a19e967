"""From parsed background files to a counts file."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from nouncoref.clusters.contexts.background_nouns import noun_keys
from nouncoref.clusters.contexts.counts import FREQUENCY, Provenance
from nouncoref.clusters.contexts.dependency_contexts import dependency_contexts
from nouncoref.clusters.contexts.exclusion import LEFT_OUT
from nouncoref.clusters.contexts.merging import count_pairs
from nouncoref.clusters.contexts.topic_contexts import TOPIC, topic_contexts
from nouncoref.corpus.background_files import CONLLU
from nouncoref.corpus.document import Sentence
from nouncoref.corpus.parser_labels import check_ud_labels
from nouncoref.corpus.readers import alpino, conllu
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.language.general import Language
from nouncoref.language.instances import DUTCH
from nouncoref.language.recognition import PASSAGES, check_language

KINDS = ("dependency", TOPIC)


def read_parsed(path: Path, encoding: str, skipped: Skipped) -> Iterator[Sentence]:
    return (conllu if path.name.lower().endswith(CONLLU) else alpino).read_sentences(path, encoding, skipped)


def check_parsed(files: list[Path], encoding: str, language: str) -> None:
    """Refuse files that start in another language, or with labels that give no contexts."""
    first = list(islice((s for file in files for s in read_parsed(file, encoding, Skipped())), PASSAGES))
    check_language([" ".join(token.form for token in sentence.tokens) for sentence in first], language, files[0])
    if language != DUTCH.code:
        check_ud_labels((token for sentence in first for token in sentence.tokens), files[0])


def count_contexts(
    files: list[Path],
    encoding: str,
    kind: str,
    max_skipped: float,
    out: Path,
    leave_out: Callable[[Sentence], bool] = lambda _: False,
    language: Language = DUTCH,
) -> Skipped:
    """Count one kind of context. Malformed sentences are left out too, up to the share `max_skipped` of all."""
    if kind not in KINDS:
        raise InputError(f"unknown kind of context {kind!r}; choose from {', '.join(KINDS)}")
    skipped, left_out = Skipped(), Skipped()
    totals = {"tokens": 0, "sentences": 0, "skipped": 0}
    provenance = Provenance({kind: totals})

    def sentences(path: Path) -> Iterator[tuple[Sentence, dict[int, str]]]:
        before = totals["sentences"] + skipped.total + left_out.total
        for sentence in read_parsed(path, encoding, skipped):
            if sentence.tokens[0].head < 0:
                skipped.add("the sentence has no dependency parse", path)
                continue
            if leave_out(sentence):
                left_out.add(LEFT_OUT, path)
                continue
            totals["sentences"] += 1
            totals["tokens"] += len(sentence.tokens)
            yield sentence, noun_keys(sentence.tokens, language)
        if totals["sentences"] + skipped.total + left_out.total == before:
            skipped.add("the file holds no sentences", path)

    def pairs() -> Iterator[tuple[str, str]]:
        frequency = FREQUENCY + kind
        for path in files:
            if kind == TOPIC:
                for context, noun in topic_contexts(sentences(path)):
                    yield from ((frequency, noun), (context, noun))
            else:
                for sentence, nouns in sentences(path):
                    if nouns:
                        yield from [(frequency, noun) for noun in nouns.values()]
                        yield from dependency_contexts(sentence, nouns, language)
        _check_share(skipped, totals["sentences"] + left_out.total, max_skipped)
        totals["skipped"], provenance.skips = skipped.total, dict(skipped.counts)

    count_pairs(pairs(), provenance, out)
    skipped.counts += left_out.counts
    skipped.first |= left_out.first
    return skipped


def _check_share(skipped: Skipped, read: int, max_skipped: float) -> None:
    total = read + skipped.total
    if skipped.total > max_skipped * total:
        raise InputError(
            f"{skipped.total:,} of {total:,} background sentences cannot be read, more than the share of "
            f"{max_skipped:g} that max_skipped allows: {'; '.join(skipped.lines()[:3])}"
        )
