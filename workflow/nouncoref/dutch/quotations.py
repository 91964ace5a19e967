"""Direct speech, between quotation marks or after a dash. Marks are often left open or used for both ends."""

from collections import Counter
from typing import NamedTuple

from nouncoref.dutch.parsed import Text

_VERBS = """zei zeide zeiden zegt zeg vroeg vroegen vraagt riep riepen roept antwoordde antwoordt sprak spreekt hernam
herneemt dacht denkt fluisterde mompelde vervolgde vervolgt herhaalde schreeuwde zuchtte stamelde voegde merkte
begon ging viel lachte hervatte bromde verklaarde meende aldus vertelde vertelt schreef schrijft verklaart stelt
benadrukt benadrukte reageert reageerde voegt"""
SAYING = frozenset(_VERBS.split())
_DOUBLE = {"„": 1, ",,": 1, "“": 1, "«": 0, "»": 0, '"': 0, "''": -1, "”": -1}  # opens (1), closes (-1) or either
_SINGLE = {"‘": 1, "‚": 1, "'": 0, "’": -1}
MARKS = _DOUBLE | _SINGLE
_DASHES = ("-", "--", "–", "—")
_STOPS = (",", ".", "!", "?", ";", "…")
_MAX_SENTENCES = 25  # a quotation that stays open for longer ends with its first sentence


class Quotation(NamedTuple):
    start: int
    end: int  # exclusive, with the closing mark
    dashed: bool


def find_quotations(tree: Text) -> list[Quotation]:
    """A document marks its speech by dashes or by marks. Of its rarer kind of marks, only closed pairs count."""
    # The form of a mark shows its side, which its plain spelling has lost.
    forms = [token.form if token.form in MARKS else token.word for token in tree.tokens]
    counts = Counter(forms)
    double, single = (sum(counts[mark] for mark in marks) for marks in (_DOUBLE, _SINGLE))
    ends = [*tree.starts[1:], len(forms)]
    dashes = sum(forms[start] in _DASHES for start, end in zip(tree.starts, ends, strict=False) if start < end)
    if 2 * dashes > max(double, single):
        return _after_dashes(tree, forms, ends)
    usual, rarer = (_DOUBLE, _SINGLE) if double >= single else (_SINGLE, _DOUBLE)
    found = [quotation for quotation, _ in _between_marks(tree, forms, ends, usual)]
    found += [quotation for quotation, closed in _between_marks(tree, forms, ends, rarer) if closed]
    outermost: list[Quotation] = []
    for quotation in sorted(found):
        if _is_speech(tree, quotation) and not (outermost and quotation.start < outermost[-1].end):
            outermost.append(quotation)
    return outermost


def _between_marks(
    tree: Text, forms: list[str], ends: list[int], marks: dict[str, int]
) -> list[tuple[Quotation, bool]]:
    """Each with whether it has a mark at both ends."""
    found: list[tuple[Quotation, bool]] = []
    opened, within = -1, False  # `within` a quotation in the quotation
    for t in (t for t, form in enumerate(forms) if form in marks and not _is_genitive(tree, forms, t)):
        sentence, side = tree.sentence[t], _side(tree, forms, ends, t, marks[forms[t]], opened >= 0)
        goes_on = opened >= 0 and t > tree.starts[sentence] and tree.sentence[opened] >= sentence - 2
        if goes_on and (within and side < 0 or not within and _side_by_spacing(tree, t) > 0):
            within = not within
            continue
        if opened >= 0:
            runaway = sentence - tree.sentence[opened] > _MAX_SENTENCES
            end = ends[tree.sentence[opened]] if runaway else t + (side < 0)
            found.append((Quotation(opened, end, False), side < 0 and not runaway))
        elif side < 0 and not (found and found[-1][0].end > tree.starts[sentence]):
            found.append((Quotation(tree.starts[sentence], t + 1, False), False))
        opened, within = t if side > 0 else -1, False
    if opened >= 0:
        found.append((Quotation(opened, ends[tree.sentence[opened]], False), False))
    return found


def _side(tree: Text, forms: list[str], ends: list[int], t: int, by_shape: int, is_open: bool) -> int:
    """1 if the mark opens a quotation, -1 if it closes one."""
    sentence = tree.sentence[t]
    if by_spacing := _side_by_spacing(tree, t):
        return by_spacing
    if t + 1 == ends[sentence]:
        return by_shape or -1
    if forms[t + 1] in (",", ".", ")", ";") and is_open:
        return -1
    if by_shape:
        return by_shape
    if t == tree.starts[sentence] or forms[t - 1] == ":":
        return -1 if is_open and forms[t + 1] in SAYING else 1
    return -1 if is_open or forms[t + 1] in SAYING else 1


def _is_genitive(tree: Text, forms: list[str], t: int) -> bool:
    """The apostrophe of `Hans' fiets`."""
    if not 0 < t < len(forms) - 1 or forms[t] not in _SINGLE or tree.tokens[t + 1].upos not in ("NOUN", "ADJ"):
        return False
    return forms[t - 1].istitle() and forms[t - 1].endswith(("s", "x", "z")) and _side_by_spacing(tree, t) < 0


def _side_by_spacing(tree: Text, t: int) -> int:
    """A mark that touches the words on one side only opens or closes them, whichever way it curls."""
    return (t == 0 or tree.tokens[t - 1].space_after) - tree.tokens[t].space_after


def _is_speech(tree: Text, quotation: Quotation) -> bool:
    """Not a term in quotation marks."""
    return starts_clause(tree, quotation.start) or quotation.end - quotation.start > 7


def starts_clause(tree: Text, t: int) -> bool:
    return t == tree.starts[tree.sentence[t]] or tree.tokens[t - 1].word[-1:] in (*_STOPS, ":")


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
