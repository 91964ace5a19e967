"""Names, read from capitals and digits, since the parser often breaks a foreign or long one apart."""

from nouncoref.corpus.phrases import Tree
from nouncoref.dutch.determiners import DETERMINER_KIND
from nouncoref.dutch.name_parts import COUNTRIES, JOINING, LEGAL_FORMS, PARTICLES
from nouncoref.dutch.pronouns import PRONOUNS
from nouncoref.dutch.referents import listed_kind

_MAX_TOKENS = 8
_MAX_ACRONYM = 7  # letters


def find_names(tree: Tree) -> list[tuple[int, int]]:
    """The span of each, with any model number. A role (Apple CEO Steve Jobs) parts two names."""
    words, names = [token.word for token in tree.tokens], []
    for first, limit in zip(tree.starts, [*tree.starts[1:], len(words)], strict=False):
        opening = next((t for t in range(first, limit) if words[t][:1].isalnum()), limit)
        named = [_in_name(tree, t, t == opening or words[t - 1] in ('"', ":", "'")) for t in range(first, limit)]
        named += [False] * 3
        end = first
        for start in range(first, limit):
            if start < end or not named[start - first]:
                continue
            end = start + 1
            while end < min(limit, start + _MAX_TOKENS):
                gap = next(n for n in range(3) if n == 2 or end + n >= limit or words[end + n] not in JOINING)
                if named[end + gap - first] and (not gap or _joins(tree, end, end + gap)):
                    end += gap + 1
                elif _is_model_number(tree, end, limit):
                    end += 1
                else:
                    break
            names.append((start, end))
    return names


def _in_name(tree: Tree, t: int, opens: bool) -> bool:
    token = tree.tokens[t]
    lower = token.word.lower()
    if lower == token.word or lower in PRONOUNS or lower in DETERMINER_KIND or token.word[0].isdigit():
        return False
    role = (token.upos != "PROPN" or token.word.isupper()) and listed_kind(lower) == "person"
    if role or (token.upos == "ADJ" and token.ne[2:] in ("NORP", "")):
        return False
    return not opens or token.upos == "PROPN" or not token.word[1:].islower() and len(token.word) > 1


def _joins(tree: Tree, start: int, end: int) -> bool:
    """Whether the words between two capitals belong to the name: Vincent van Gogh, but not Jan van Philips."""
    return tree.tokens[end].ne[:1] == "I" or tree.tokens[start].upos == "PROPN" or tree.tokens[start].word == "&"


def _is_model_number(tree: Tree, t: int, limit: int) -> bool:
    """A number that counts nothing: de iPhone 4, but not `verkocht Apple 4 miljoen toestellen`."""
    word = tree.tokens[t].word
    counts = t + 1 < limit and (tree.tokens[t + 1].upos in ("NOUN", "NUM", "SYM") or tree.tokens[t + 1].word == "%")
    return word[:1].isdigit() and "," not in word and (not counts or not word.replace(".", "").isdigit())


def bare_name(words: list[str]) -> str:
    """In lower case, without a genitive's apostrophe, full stops or a legal form. A country has one name."""
    plain = [word.lower().replace("’", "'").removesuffix("'s").replace(".", "") for word in words]
    while len(plain) > 1 and plain[-1] in LEGAL_FORMS:
        plain.pop()
    name = " ".join(filter(None, plain))
    return COUNTRIES.get(name, name)


def acronym(words: list[str]) -> str:
    """Of a name of several words: its initials. Of a short name in capitals: itself."""
    letters = "".join(words).replace(".", "")
    if letters[1:] != letters[1:].lower() and sum(map(str.islower, letters)) <= 2 and len(letters) <= _MAX_ACRONYM:
        return "".join(filter(str.isupper, letters)).lower()
    parts = [part for word in bare_name(words).split() for part in word.split("-") if part not in PARTICLES]
    return "".join(part[:1] for part in parts) if len(parts) > 1 else ""


def bracketed(tree: Tree, t: int) -> bool:
    """Whether the token is an abbreviation between brackets."""
    word = tree.tokens[t].word
    around = [token.word for token in tree.tokens[max(t - 1, 0) : t + 2 : 2]]
    return around == ["(", ")"] and sum(map(str.isupper, word)) > 1 and len(word) <= 2 * _MAX_ACRONYM
