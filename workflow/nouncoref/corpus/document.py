"""The one model behind every reader. An empty string, or a head of -1, marks a layer that the corpus lacks."""

from dataclasses import dataclass, field

MAX_SENTENCE_TOKENS = 2_000


@dataclass(slots=True)
class Token:
    form: str
    lemma: str = ""
    upos: str = ""
    xpos: str = ""  # the corpus's own tag; for Dutch a CGN tag in any bracket style
    feats: str = ""  # as in UD: Gender=Com|Number=Sing
    head: int = -1  # position in the sentence from 1; 0 is the root
    deprel: str = ""
    ne: str = ""  # B-PER, I-PER, ... or O
    norm: str = ""  # in modern spelling and plain characters, where that differs from the form
    space_after: bool = True
    empty: bool = False  # an empty node, kept only because it carries a mention
    # Of plain text: its place in the decoded file, the end exclusive.
    char_start: int | None = field(default=None, compare=False)
    char_end: int | None = field(default=None, compare=False)

    @property
    def word(self) -> str:
        """The token in modern spelling."""
        return self.norm or self.form

    def feature(self, name: str) -> str:
        """The value of one UD feature, or an empty string."""
        return next((item.partition("=")[2] for item in self.feats.split("|") if item.startswith(name + "=")), "")


@dataclass(slots=True)
class Sentence:
    tokens: list[Token]
    starts_paragraph: bool = False
    id: str = field(default="", compare=False, kw_only=True)  # its sent_id in CoNLL-U


@dataclass(frozen=True, slots=True)
class Mention:
    """Tokens `start` to `end` (exclusive), counted from 0 through the whole document."""

    start: int
    end: int
    entity: str  # unique within the document
    head: int | None = None  # the head token, where the corpus names one
    gaps: tuple[int, ...] = ()  # tokens within the span that a discontinuous mention leaves out
    # Of a resolver's mention: the chance that its link to the chain so far is right. A chain's first has none.
    confidence: float | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Link:
    """An annotated relation, such as bridge, pred or bound, that did not go into a chain."""

    kind: str
    anaphor: Mention
    antecedent: Mention


@dataclass(slots=True)
class Document:
    name: str
    sentences: list[Sentence]
    mentions: list[Mention] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    group: str = ""  # author or topic, for folds that keep related documents together

    def tokens(self) -> list[Token]:
        """A new flat list of the tokens; mention offsets index it."""
        return [token for sentence in self.sentences for token in sentence.tokens]
