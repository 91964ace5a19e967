"""One character for each of the many ways to type it."""

import re
import unicodedata

# Soft hyphens, control codes, zero-width and direction marks.
INVISIBLE = "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff"
_SAME = {"'": "‘’‚‛´ʼʹ′‹›", '"': "“”„‟«»″", "-": "\u2010\u2011", "—": "―"}
_PLAIN = {variant: plain for plain, variants in _SAME.items() for variant in variants}
VARIANT = re.compile(
    f"[{INVISIBLE}{''.join(_PLAIN)}Ĳĳ\ufb00-\ufb06\uff01-\uff5e]"  # also ligatures and full-width letters
    r"|`(?:(?<=\w`)(?=\w)|(?<!``)(?=[tsnk]\b))"  # as an apostrophe
)
ACCENTED = re.compile(".[\u0300-\u036f]+")  # a letter with its accents apart
_INVISIBLE = re.compile(f"[{INVISIBLE}]")


def plain_character(match: re.Match[str]) -> str:
    """The replacement for a match of VARIANT or ACCENTED."""
    found = match[0]
    if _INVISIBLE.match(found):
        return ""
    return "'" if found == "`" else _PLAIN.get(found) or unicodedata.normalize("NFKC", found)


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def plain(word: str) -> str:
    """A token in plain characters. It is never empty."""
    if word.isascii() and word.isalnum():
        return word
    return " ".join(ACCENTED.sub(plain_character, VARIANT.sub(plain_character, word)).split()) or word
