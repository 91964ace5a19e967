"""Small parsed documents for the tests of the resolvers."""

import re

from nouncoref.corpus.document import Document, Mention, Sentence, Token


def parsed(text, name="text"):
    """A sentence a line, of `form/TAG/head/relation[/lemma[/feats]]`. `[x` and `]` enclose a mention of entity x."""
    sentences, mentions, opened, count = [], [], [], 0
    for line in text.strip().splitlines():
        tokens = []
        for word in line.split():
            if word[0] == "[":
                opened.append((count, word[1:]))
            elif word == "]":
                start, entity = opened.pop()
                mentions.append(Mention(start, count, entity))
            else:
                form, tag, head, relation, lemma, feats = [*word.split("/"), "", ""][:6]
                number = "Number=Sing" if tag == "NOUN" else ""
                tokens.append(Token(form, lemma or form.lower(), tag, "", feats or number, int(head), relation, "O"))
                count += 1
        sentences.append(Sentence(tokens))
    return Document(name, sentences, mentions)


def unparsed(text):
    """A sentence a line, of bare tokens."""
    return parsed(re.sub(r"(?<!\S)([^][\s]\S*)", r"\1/X/0/dep", text))
