"""A plugin's resolver, as the study runs it."""

from collections.abc import Iterator
from typing import Any, Self

from nouncoref.corpus.document import Document
from nouncoref.errors import fault_of
from nouncoref.evaluate.splits import Split
from nouncoref.resolve.system import Answer, System


class Named(System):
    """Checks what the resolver returns. A variant that it inherits, such as `entity`, gets rows of its own."""

    def __init__(self, name: str, own: System) -> None:
        self.name, self.own = name, own

    def predict(self, document: Document) -> Document:
        return self.own.predict(document)

    def fit(self, documents: list[Document]) -> Self:
        self.own.fit(documents)
        return self

    def fit_folds(self, documents: list[Document], split: Split) -> Iterator[Self]:
        for trained in self.own.fit_folds(documents, split):
            if not isinstance(trained, System):
                raise fault_of(self.own.fit, "fit must end in `return self`")
            yield type(self)(self.name, trained)

    def answer(self, document: Document) -> Answer:
        return self._renamed(self.own.answer(document))

    def answer_unmarked(self, document: Document, corpus: int = 0) -> Answer | None:
        answer = self.own.answer_unmarked(document, corpus)
        return answer and self._renamed(answer)

    def about(self) -> dict[str, Any]:
        return self.own.about()

    def _renamed(self, answer: Answer) -> Answer:
        if not all(isinstance(response, Document) for response in answer.responses.values()):
            raise fault_of(self.own.predict, "predict must return a Document, as `with_chains` does")
        responses = {v._replace(model=v.model and f"{self.name}_{v.model}"): r for v, r in answer.responses.items()}
        return answer._replace(responses=responses)
