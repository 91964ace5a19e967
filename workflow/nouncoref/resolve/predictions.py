"""What a system says of the documents that it has not seen. It knows no score."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from nouncoref.corpus.document import Document, Mention
from nouncoref.errors import InputError
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.pooling import qualified
from nouncoref.resolve.system import Answer, System, Variant

_FILE = "predictions.json"


@dataclass
class Predictions:
    """Without the text, so that the batches of one system are small and quick to join."""

    about: dict[str, dict[str, Any]] = field(default_factory=dict)  # per document: how its fold was trained
    responses: list[dict[str, Any]] = field(default_factory=list)  # document, kind of mentions, variant and mentions
    decisions: dict[str, np.ndarray] = field(default_factory=dict)  # per document, of gold: i, j, filtered, positive
    rule_counts: dict[str, list[dict[str, Any]]] = field(default_factory=dict)  # per document

    @classmethod
    def of(
        cls,
        system: System,
        documents: list[Document],
        split: Split,
        given: Mapping[str, list[Document] | None],
        conventions: Sequence[int] = (),
        counted: Collection[str] = (),
    ) -> "Predictions":
        """`given` holds the tested documents with each kind of mentions. Training takes the gold `documents`.

        For None the system finds the mentions, by each document's `conventions`. Its rules are measured on the
        documents that `counted` names.
        """
        found = cls()
        named = {kind: {document.name: document for document in own} for kind, own in given.items() if own is not None}
        for fold, trained in zip(split.folds, system.fit_folds(documents, split), strict=True):
            for key, corpus in fold.tested(list(zip(documents, conventions or [0] * len(documents), strict=True))):
                found.about[key.name] = trained.about()
                for kind in given:
                    marked = named[kind][key.name] if kind in named else None
                    answer = trained.answer(unlinked(marked)) if marked else _answer_unmarked(trained, key, corpus)
                    for variant, response in answer.responses.items():
                        found.add(variant, kind, response)
                    if answer.decisions and kind == "gold":
                        found.decisions[key.name] = np.array(answer.decisions[:4], np.int32)
                if key.name in counted:
                    found.rule_counts[key.name] = trained.rule_counts(key)
        return found

    def add(self, variant: Variant, kind: str, response: Document) -> None:
        mentions = [[m.start, m.end, m.entity, m.head, m.gaps] for m in response.mentions]
        self.responses.append({"name": response.name, "kind": kind, "variant": variant, "mentions": mentions})

    def save(self, folder: Path) -> None:
        folder.mkdir()
        stored = {"about": self.about, "responses": self.responses, "decided": list(self.decisions)}
        (folder / _FILE).write_text(json.dumps(stored | {"rule_counts": self.rule_counts}, default=int))
        np.savez_compressed(folder / "decisions.npz", *self.decisions.values())

    @classmethod
    def load(cls, folders: Iterable[Path]) -> "Predictions":
        """Those of several batches of folds, together."""
        found = cls()
        for folder in folders:
            stored = json.loads((folder / _FILE).read_bytes())
            found.about |= stored["about"]
            found.responses += stored["responses"]
            found.rule_counts |= stored.get("rule_counts", {})
            found.decisions |= zip(stored["decided"], np.load(folder / "decisions.npz").values(), strict=True)
        return found

    def within(self, corpus: str) -> "Predictions":
        """Those of one corpus of a pool, with its own names for its documents."""
        prefix = qualified(corpus, "")

        def own(by_name: dict[str, Any]) -> dict[str, Any]:
            return {name.removeprefix(prefix): value for name, value in by_name.items() if name.startswith(prefix)}

        responses = [
            r | {"name": r["name"].removeprefix(prefix)} for r in self.responses if r["name"].startswith(prefix)
        ]
        return Predictions(own(self.about), responses, own(self.decisions), own(self.rule_counts))

    def documents(self, corpus: list[Document]) -> Iterator[tuple[Variant, str, list[Document]]]:
        """Per variant and kind of mentions: the corpus with the system's chains."""
        groups: dict[tuple[Variant, str], dict[str, list]] = defaultdict(dict)
        for response in self.responses:
            groups[Variant(*response["variant"]), response["kind"]][response["name"]] = response["mentions"]
        for (variant, kind), mentions in groups.items():
            yield variant, kind, [_with_mentions(document, mentions[document.name]) for document in corpus]


def unlinked(document: Document) -> Document:
    """Each mention as an entity of its own, so that no system can read the answer."""
    return replace(document, mentions=[replace(m, entity=str(n)) for n, m in enumerate(document.mentions)], links=[])


def _answer_unmarked(system: System, key: Document, corpus: int) -> Answer:
    if answer := system.answer_unmarked(replace(key, mentions=[], links=[]), corpus):
        return answer
    raise InputError(f"The system {type(system).__name__} finds no mentions itself, and was given none.")


def _with_mentions(document: Document, stored: list[list]) -> Document:
    mentions = [Mention(start, end, str(entity), head, tuple(gaps)) for start, end, entity, head, gaps in stored]
    return replace(document, mentions=mentions, links=[])
