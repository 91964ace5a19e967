"""Whole sentences. The parser cuts them at abbreviations and dates, and overlooks some full stops."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from nouncoref.corpus.characters import plain
from nouncoref.corpus.document import MAX_SENTENCE_TOKENS, Document, Token
from nouncoref.corpus.phrases import Tree
from nouncoref.corpus.tags import is_tag
from nouncoref.dutch import fact_words as words
from nouncoref.dutch.dates import MONTHS, find_dates
from nouncoref.dutch.names import PARTICLES
from nouncoref.dutch.numerals import age_in_adjective
from nouncoref.extract.reading.lists import SEPARATORS
from nouncoref.extract.reading.units import Unit, merged

MAX_TOKENS = 250  # a longer sentence is read in pieces, since the work grows faster than its length
_LIST_TOKENS = 40  # of a list of names, that count towards it
_FUNCTION_WORDS = ("ADP", "DET", "CCONJ", "SCONJ")
_CLOSERS = ("'", '"', ")", "’", "”")
_GLUED = re.compile(r"[()]|(?<=\))\.")
_COMPOUND = re.compile(r"([A-Z].*)-([a-z]{5,})")  # Philips-oprichter


def sentence_spans(document: Document, tree: Tree) -> Iterator[range]:
    """The tokens of each sentence."""
    return (span for span, _ in sentences_and_cuts(document, tree))


def sentences_and_cuts(document: Document, tree: Tree) -> Iterator[tuple[range, bool]]:
    """The tokens of each sentence, and whether it is cut short for its length. A list of names counts little."""
    tokens, start, brackets, has_verb = tree.tokens, 0, 0, False
    length = listing = 0
    parsed = {n: sentence for n, sentence in zip(tree.starts, document.sentences, strict=True) if sentence.tokens}
    for n, token in enumerate(tokens):
        sentence = parsed.get(n)
        if n > start and (
            (sentence and (sentence.starts_paragraph or is_tag(token.form) or is_tag(tokens[n - 1].form)))
            or length >= (MAX_TOKENS // 2 if sentence else MAX_TOKENS)
            or n - start >= MAX_SENTENCE_TOKENS
            or (_after_full_stop(tokens, n, bool(sentence)) and (not brackets or _opens_clause(token)))
            or (sentence and not brackets and _after_heading(tokens[n - 1], sentence.tokens, has_verb))
        ):
            yield range(start, n), length >= MAX_TOKENS or n - start >= MAX_SENTENCE_TOKENS
            start, brackets, has_verb, length, listing = n, 0, False, 0, 0
        listing = listing + 1 if token.form[0].isupper() or token.form in PARTICLES or token.form in SEPARATORS else 0
        length += listing <= _LIST_TOKENS
        brackets = max(0, brackets + token.form.count("(") - token.form.count(")"))
        has_verb |= _is_finite(token)
    if tokens:
        yield range(start, len(tokens)), False


def _is_finite(token: Token) -> bool:
    return "VerbForm=Fin" in token.feats


def _opens_clause(token: Token) -> bool:
    return token.upos in ("PRON", "DET", "ADP", "ADV", "SCONJ") and token.form.istitle()


def _after_full_stop(tokens: list[Token], n: int, parser_agrees: bool) -> bool:
    last = n - 1 - (n > 1 and tokens[n - 1].form in _CLOSERS and not tokens[n - 2].space_after)
    end, following = tokens[last].form, tokens[n]
    if not end.endswith((".", "!", "?")) or (following.form in _CLOSERS and not tokens[n - 1].space_after):
        return False
    word = (tokens[last - 1].form if end == "." else end).lower().rstrip(".")
    abbreviated = word in words.ABBREVIATIONS or word in MONTHS or word.endswith(words.PATRONYMIC_ENDINGS)
    if end.endswith(".") and (abbreviated or (len(word) == 1 and word.isalpha()) or end.strip(".")):
        return _opens_clause(following) and (parser_agrees or word in MONTHS)
    if following.form[0].isupper():
        return tokens[last].form == "." or tokens[n - 1].form != ")"
    after_number = following.form.islower() and tokens[last - 1].form.isdigit()
    return parser_agrees and following.form[0] not in ",;:)-–(" and not after_number


def _after_heading(last: Token, following: list[Token], has_verb: bool) -> bool:
    """Or after a line without a full stop."""
    whole = following[0].form[0].isupper() and any(map(_is_finite, following))
    ended = last.form.isalnum() and last.upos not in _FUNCTION_WORDS and (has_verb or last.form.isdigit())
    return whole and ended and any(token.deprel.startswith("nsubj") for token in following)


def words_and_dates(tree: Tree, span: range) -> list[Unit]:
    """A sentence's units before names are joined."""
    by_token = {n: _unit(tree.tokens[n], n) for n in span if not is_tag(tree.tokens[n].form)}
    for n, unit in by_token.items():
        unit.space |= n + 1 in span and n + 1 not in by_token and tree.tokens[n + 1].space_after
        head = by_token.get(tree.governor[n])
        if head and head is not unit and unit not in head.ancestors():
            unit.head = head
    units = _with_dates(list(by_token.values()))
    return [part for unit in _with_full_stops(units) for part in _compound_parts(unit)]


def _unit(token: Token, n: int) -> Unit:
    unit = Unit(plain(token.form), token.lemma.lower(), token.upos, range(n, n + 1), token.deprel, tag=token.ne or "O")
    if token.norm.upper() == token.form and token.upos not in ("PROPN", "NOUN", "SYM", "X"):  # a line in capitals
        unit.text = token.norm
    unit.word = plain(token.word).lower().rstrip(".") or unit.word
    unit.space, unit.finite, unit.plural = token.space_after, _is_finite(token), "Number=Plur" in token.feats
    if age_in_adjective(unit.word) and not unit.text.istitle():
        unit.text, unit.kind, unit.pos = str(age_in_adjective(unit.word)), "AGE", "ADJ"
    return unit


def _with_dates(units: list[Unit]) -> list[Unit]:
    """A token such as 1854-1929 or †1929 is first cut at the date's edges."""
    pieces = [unit.text + " " * unit.space for unit in units]
    dates = [(start, end) for start, end, _ in find_dates("".join(pieces))]
    if not dates:
        return units
    glued = (match.span() for match in _GLUED.finditer("".join(pieces)))
    edges = sorted({edge for span in (*dates, *glued) for edge in span})
    cut, starts = [], []
    for unit, start in zip(units, accumulate(map(len, pieces), initial=0), strict=False):
        end, text, space = start + len(unit.text), unit.text, unit.space
        inner = edges[bisect_left(edges, start + 1) : bisect_left(edges, end)]
        for a, b in zip([start, *inner], [*inner, end], strict=True):
            part = unit if a == start else Unit("", "", "SYM", unit.tokens, head=unit)
            if inner:
                part.text, part.space = text[a - start : b - start], space and b == end
                part.word = part.text.lower().rstrip(".") or part.text
            cut.append(part)
            starts.append(a)
    return merged(cut, [(bisect_left(starts, start), bisect_left(starts, end), "DATE") for start, end in dates])


def _with_full_stops(units: list[Unit]) -> list[Unit]:
    """A full stop within a sentence joins its abbreviation."""
    kept: list[Unit] = []
    for unit in units:
        if unit.text == "." and unit is not units[-1] and kept and not kept[-1].space and kept[-1].text.isalpha():
            kept[-1].text, kept[-1].space = kept[-1].text + ".", unit.space
        else:
            kept.append(unit)
    remaining = set(kept)
    for unit in kept:
        unit.head = next((above for above in unit.ancestors() if above in remaining), None)
    return kept


def _compound_parts(unit: Unit) -> list[Unit]:
    if (
        unit.kind
        or not (match := _COMPOUND.fullmatch(unit.text))
        or match[2].removeprefix("mede") not in words.NEVER_NAMES
    ):
        return [unit]
    unit.text = unit.word = unit.lemma = match[2]
    unit.pos, unit.tag = "NOUN", "O"
    return [Unit(match[1], match[1], "PROPN", range(0), "compound", "ORG", head=unit), unit]
