"""Direct speech, between quotation marks or after a dash. Marks are often left open or used for both ends."""

from collections import Counter
from typing import NamedTuple

from nouncoref.dutch.parsed import Text

_VERBS = """zei zeide zeiden zegt zeg vroeg vroegen vraagt riep riepen roept antwoordde antwoordt sprak spreekt hernam
herneemt dacht denkt fluisterde mompelde vervolgde vervolgt herhaalde schreeuwde zuchtte stamelde voegde merkte
begon ging viel lachte hervatte bromde verklaarde meende aldus"""
SAYING = frozenset(_VERBS.split())
_DOUBLE = {"„": 1, ",,": 1, "“": 1, "«": 0, "»": 0, '"': 0, "''": -1, "”": -1}  # opens (1), closes (-1) or either
_SINGLE = {"‘": 1, "‚": 1, "'": 0, "’": -1}
_MARKS = _DOUBLE | _SINGLE
_DASHES = ("-", "--", "–", "—")
_STOPS = (",", ".", "!", "?", ";", "…")
_MAX_SENTENCES = 25  # a quotation that stays open for longer ends with its first sentence


class Quotation(NamedTuple):
    start: int
    end: int  # exclusive, with the closing mark
    dashed: bool


def find_quotations(tree: Text) -> list[Quotation]:
    """A document marks its speech in one way, the most frequent one."""
    # The form of a mark shows its side, which its plain spelling has lost.
    forms = [token.form if token.form in _MARKS else token.word for token in tree.tokens]
    counts = Counter(forms)
    double, single = (sum(counts[mark] for mark in marks) for marks in (_DOUBLE, _SINGLE))
    ends = [*tree.starts[1:], len(forms)]
    dashes = sum(forms[start] in _DASHES for start, end in zip(tree.starts, ends, strict=False) if start < end)
    if 2 * dashes > max(double, single):
        return _after_dashes(tree, forms, ends)
    return _between_marks(tree, forms, ends, _DOUBLE if double >= single else _SINGLE)


def _between_marks(tree: Text, forms: list[str], ends: list[int], marks: dict[str, int]) -> list[Quotation]:
    found, opened = [], -1
    for t, form in enumerate(forms):
        if form not in marks:
            continue
        sentence = tree.sentence[t]
        side = _side_by_spacing(tree, t) or marks[form]
        if not side and t + 1 == ends[sentence]:
            side = -1
        elif not side and (t == tree.starts[sentence] or forms[t - 1] == ":"):
            side = -1 if opened >= 0 and forms[t + 1] in (*SAYING, ",") else 1
        elif not side:
            side = -1 if opened >= 0 or forms[t + 1] in SAYING else 1
        if opened >= 0:
            runaway = sentence - tree.sentence[opened] > _MAX_SENTENCES
            found.append(Quotation(opened, ends[tree.sentence[opened]] if runaway else t + (side < 0), False))
        elif side < 0 and not (found and found[-1].end > tree.starts[sentence]):
            found.append(Quotation(tree.starts[sentence], t + 1, False))
        opened = t if side > 0 else -1
    if opened >= 0:
        found.append(Quotation(opened, ends[tree.sentence[opened]], False))
    return [quotation for quotation in found if _is_speech(tree, forms, quotation)]


def _side_by_spacing(tree: Text, t: int) -> int:
    """A mark that touches the words on one side only opens or closes them, whichever way it curls."""
    return (t == 0 or tree.tokens[t - 1].space_after) - tree.tokens[t].space_after


def _is_speech(tree: Text, forms: list[str], quotation: Quotation) -> bool:
    """Not a term in quotation marks."""
    start, end, _ = quotation
    starts_clause = start == tree.starts[tree.sentence[start]] or forms[start - 1][-1:] in (*_STOPS, ":")
    return starts_clause or end - start > 7


def _after_dashes(tree: Text, forms: list[str], ends: list[int]) -> list[Quotation]:
    """Nothing closes such speech: it runs to a verb of saying, and on until the past tense takes over."""
    found: list[Quotation] = []
    speaking = False
    for start, end in zip(tree.starts, ends, strict=True):
        if start == end:
            continue
        opens = forms[start] in _DASHES
        tag = next((t for t in range(start + 1, end) if _starts_tag(tree, forms, t)), end)
        tenses = [tree.tokens[t].feature("Tense") for t in range(start, tag)]
        personal = any(form.lower() in ("ik", "je", "jij", "u", "mij", "me") for form in forms[start:tag])
        speaking = opens or (speaking and (personal or tenses.count("Past") <= tenses.count("Pres")))
        if speaking and not opens and found[-1].end == start:
            found[-1] = found[-1]._replace(end=tag)
        elif speaking:
            found.append(Quotation(start, tag, True))
    return found


def _starts_tag(tree: Text, forms: list[str], t: int) -> bool:
    past = tree.tokens[t].feature("Tense") == "Past" and forms[t].islower()
    return forms[t - 1][-1:] in _STOPS and (forms[t] in SAYING or (past and forms[t - 1][-1] != ","))
