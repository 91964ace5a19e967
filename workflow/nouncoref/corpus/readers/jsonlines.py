"""The jsonlines of e2e-coref and its kin: an object per document, with its tokens and clusters of spans."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

from nouncoref.corpus.document import Token
from nouncoref.corpus.readers.draft import Draft, Markable
from nouncoref.corpus.readers.standoff_text import divided_into_sentences
from nouncoref.corpus.skipped import Skipped
from nouncoref.errors import InputError
from nouncoref.files import read_text

_NAMES = ("doc_key", "document_id", "doc_id", "id")
_TOKENS = ("sentences", "tokens", "cased_words", "document")
_PREDICTED = "predicted_clusters"
_CLUSTERS = {"span_clusters": 0, "mention_clusters": 0, "clusters": 1, _PREDICTED: 1}  # 1 if a span includes its end
_SPECIAL = ("[CLS]", "[SEP]", "[PAD]", "<s>", "</s>", "<pad>")
_BETWEEN = re.compile(r"[\s\ufeff]*")
# Byte-level tokenisers write a byte that does not print as a character from U+0100 on.
_UNPRINTED = [byte for byte in range(256) if byte < 33 or 126 < byte < 161 or byte == 173]
_BYTES = dict(enumerate(_UNPRINTED, 256))


class _Malformed(Exception):
    """The cause; the reader adds the place."""


def read_jsonlines(path: Path, encoding: str, skipped: Skipped, gold: bool = False) -> Iterator[Draft]:
    """A resolver's output holds the gold clusters too. Its predictions are read, unless `gold` ones are wanted."""
    for line, record in _records(read_text(path, encoding, skipped), path):
        try:
            if not isinstance(record, dict):
                raise _Malformed("a document must be a JSON object")
            name = next((str(record[key]) for key in _NAMES if key in record), path.name.partition(".")[0])
            draft = Draft(_on_one_line(name), path, skipped)
            _fill(draft, record, line, gold)
        except _Malformed as error:
            raise InputError(str(error), path, line) from None
        yield draft


def _records(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """With their lines. A record may also run over several lines, or stand in a list."""
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too deep, or too long a number")
            raise InputError(f"the document that starts here is no complete JSON ({cause})", path, line) from None
        for record in value if isinstance(value, list) else [value]:
            yield line, record


def _fill(draft: Draft, record: dict[str, Any], line: int, gold: bool) -> None:
    rows = _rows(record)
    pieces = [piece for row in rows for piece in row]
    numbers = _numbers(record, "sentence_map", pieces) or _numbers(record, "sent_id", pieces)
    if not numbers and ("subtoken_map" not in record and (len(rows) > 1 or "sentences" in record)):
        numbers = [n for n, row in enumerate(rows) for _ in row]
    words = list(_words(record, pieces))
    word_of = {piece: n for n, (_, own) in enumerate(words) for piece in own}
    tokens = [Token(form) for form, _ in words]
    if numbers:
        sentences = [
            [tokens[n] for n in run] for _, run in groupby(range(len(words)), lambda n: numbers[words[n][1][0]])
        ]
    else:
        sentences = list(divided_into_sentences(tokens))
    for sentence in sentences:
        for token in sentence:
            draft.add_token(token, line)
        draft.end_sentence()
    key = _clusters_key(record, gold)
    if _PREDICTED in record and record.get("clusters"):
        draft.skipped.note(f"file with both clusters and {_PREDICTED}, of which {key} are read", draft.path)
    starts = list(accumulate(map(len, rows), initial=0))
    for entity, cluster in enumerate(_list(record[key], key)):
        for span in _list(cluster, f"each of {key}"):
            pieces_of_span = _span(span, _CLUSTERS[key], starts)
            first, last = (
                next((word_of[n] for n in way if n in word_of), None) for way in (pieces_of_span, pieces_of_span[::-1])
            )
            if first is None or last is None:
                draft.warn("annotation without a word, left out", line)
            else:
                draft.markables.append(Markable(str(entity), line, [(first, last + 1)]))


def _clusters_key(record: dict[str, Any], gold: bool) -> str:
    if not (keys := [key for key in _CLUSTERS if key in record]):
        raise _Malformed(f"the document has none of {', '.join(reversed(_CLUSTERS))}")
    return _PREDICTED if _PREDICTED in keys and not gold else keys[0]


def _rows(record: dict[str, Any]) -> list[list[str]]:
    """Sentences, or segments of subtokens. Flat tokens are one row."""
    if not (key := next((key for key in _TOKENS if isinstance(record.get(key), list)), "")):
        raise _Malformed(f"the document has no list of tokens in any of {', '.join(_TOKENS)}")
    flat = key != "sentences" and not any(isinstance(row, list) for row in record[key])
    rows = [record[key]] if flat else record[key]
    if not all(isinstance(row, list) and all(isinstance(piece, str) for piece in row) for row in rows):
        raise _Malformed(f"{key} must hold {'strings' if flat else 'lists of strings'}, one for each token")
    return rows


def _numbers(record: dict[str, Any], key: str, pieces: list[str]) -> list[int]:
    numbers = _list(record.get(key) or [], key)
    if numbers and (len(numbers) != len(pieces) or not all(type(n) is int for n in numbers)):
        raise _Malformed(f"{key} must have a number for each of the {len(pieces):,} tokens")
    return numbers


def _words(record: dict[str, Any], pieces: list[str]) -> Iterator[tuple[str, list[int]]]:
    """Each with the places of its pieces. A blank token is no word."""
    if not (numbers := _numbers(record, "subtoken_map", pieces)):
        yield from ((_on_one_line(piece), [n]) for n, piece in enumerate(pieces) if piece.strip())
        return
    whole = record.get("tokens") if "sentences" in record else None
    known = dict(enumerate(whole)) if isinstance(whole, list) and len(whole) == max(numbers) + 1 else {}
    byte_level = any(piece.startswith("Ġ") for piece in pieces)
    for number, run in groupby((n for n, piece in enumerate(pieces) if piece not in _SPECIAL), numbers.__getitem__):
        own = list(run)
        form = pieces[own[0]] + "".join(pieces[n].removeprefix("##") for n in own[1:])
        if isinstance(known.get(number), str):
            form = known[number]
        elif byte_level:
            form = form.translate(_BYTES).encode("latin-1", "replace").decode(errors="replace")
        yield _on_one_line(form.replace("▁", " ")) or "_", own


def _span(span: Any, inclusive: int, starts: list[int]) -> range:
    """[start, end] through the document, or [sentence, start, end] as in PreCo."""
    if not isinstance(span, list) or len(span) not in (2, 3) or not all(type(n) is int and n >= 0 for n in span):
        raise _Malformed(f"a mention must be [start, end], in tokens from 0, not {str(span)[:40]}")
    *sentence, start, end = span
    offset, limit = [*starts[sentence[0] : sentence[0] + 2], 0, 0][:2] if sentence else (0, starts[-1])
    if not start < end + inclusive <= limit - offset:
        counting = f"a span counts tokens from 0, {'with' if inclusive else 'without'} its end"
        raise _Malformed(f"the mention {span} is no stretch of the {max(limit - offset, 0):,} tokens; {counting}")
    return range(offset + start, offset + end + inclusive)


def _list(value: Any, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise _Malformed(f"{what} must be a list")
    return value


def _on_one_line(text: str) -> str:
    """JSON can also hold half a character, which no file can."""
    return " ".join(text.replace("\0", " ").encode(errors="replace").decode().split())
