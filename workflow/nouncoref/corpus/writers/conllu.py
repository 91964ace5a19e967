"""Sentences as CoNLL-U. MISC holds the modern spelling (Norm) and the named-entity tag (NE)."""

from nouncoref.corpus.document import Sentence, Token


def sentence_text(sentence: Sentence) -> str:
    """One sentence block, with its closing empty line."""
    lines = ["# newpar"] if sentence.starts_paragraph else []
    lines += [token_line(str(n), token, token.head) for n, token in enumerate(sentence.tokens, 1)]
    return "\n".join(lines) + "\n\n"


def token_line(identifier: str, token: Token, head: int, *extra_misc: str) -> str:
    misc = [
        *extra_misc,
        f"NE={token.ne}" if token.ne else "",
        f"Norm={token.norm.replace('|', '%7C')}" if token.norm else "",
        "" if token.space_after else "SpaceAfter=No",
    ]
    fields = [identifier, token.form, token.lemma, token.upos, token.xpos, token.feats]
    fields += [str(head) if head >= 0 else "", token.deprel, "", "|".join(filter(None, misc))]
    return "\t".join(field or "_" for field in fields)
