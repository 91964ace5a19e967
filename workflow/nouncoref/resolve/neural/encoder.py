"""A pretrained encoder, frozen: a vector per token, from one of its layers."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import numpy as np

from nouncoref.corpus.document import Document
from nouncoref.errors import InputError

DEFAULT_ENCODER = "FacebookAI/xlm-roberta-base"
_WINDOW = 384  # pieces that are read together, in whole sentences
_MAX_PIECES = 16  # of one token


class Encoder:
    def __init__(self, model: str, layer: int, revision: str | None = None) -> None:
        """`model` is a name on the Hugging Face hub, or a folder. Layers above `layer` are not loaded."""
        transformers = _transformers()
        try:
            config = transformers.AutoConfig.from_pretrained(model, revision=revision)
            if not 1 <= layer <= config.num_hidden_layers:
                raise InputError(f"The encoder {model} has the layers 1 to {config.num_hidden_layers}, not {layer}.")
            config.num_hidden_layers = layer
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(model, add_prefix_space=True, revision=revision)
            self.network = (
                transformers.AutoModel.from_pretrained(model, config=config, revision=revision).float().eval()
            )
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise InputError(f"The encoder {model} is no model folder, and the hub did not give it: {cause}") from error
        self.revision = _cached_commit(model, revision)
        self.width: int = config.hidden_size
        self.window = min(_WINDOW, config.max_position_embeddings - 4)

    def encode(self, document: Document) -> np.ndarray:
        """Tokens by dimensions. A token has the mean of its pieces."""
        import torch

        vectors = [np.zeros((0, self.width), np.float16)]
        for tokens in self._windows(document):
            pieces = [self.tokenizer.cls_token_id, *(piece for token in tokens for piece in token)]
            with torch.inference_mode():
                states = self.network(torch.tensor([[*pieces, self.tokenizer.sep_token_id]])).last_hidden_state
            sizes = np.array(list(map(len, tokens)))
            sums = np.add.reduceat(states[0, 1:-1].numpy(), np.cumsum(sizes) - sizes)
            vectors.append((sums / sizes[:, None]).astype(np.float16))
        return np.concatenate(vectors)

    def _windows(self, document: Document) -> Iterator[list[list[int]]]:
        """The pieces of each token. Only a sentence that is longer than a window is cut."""
        window: list[list[int]] = []
        size = 0
        for sentence in filter(lambda s: s.tokens, document.sentences):
            found = self.tokenizer([token.word for token in sentence.tokens], add_special_tokens=False).input_ids
            tokens = [pieces[:_MAX_PIECES] or [self.tokenizer.unk_token_id] for pieces in found]
            for n, token in enumerate(tokens):
                if window and size + (len(token) if n else sum(map(len, tokens))) > self.window:
                    yield window
                    window, size = [], 0
                window.append(token)
                size += len(token)
        if window:
            yield window


def fetch_encoder(model: str, revision: str | None = None) -> str | None:
    """Bring it into the hub's cache, for jobs without a network. Gives the commit that was taken."""
    return Encoder(model, 1, revision).revision


def text_key(document: Document) -> str:
    """The same for all documents that the encoder reads alike."""
    text = "\n".join(" ".join(token.word for token in sentence.tokens) for sentence in document.sentences)
    return hashlib.sha256(text.encode()).hexdigest()


def _cached_commit(model: str, revision: str | None) -> str | None:
    """Of a model that has been loaded from the hub, whose cache has a folder per commit. A folder has none."""
    if Path(model).is_dir():
        return None
    file = _transformers().utils.cached_file(model, "config.json", revision=revision, local_files_only=True)
    return Path(file).parent.name


def _transformers() -> ModuleType:
    try:
        import torch  # noqa: F401
        import transformers
    except ImportError as error:
        raise InputError(
            f"The neural system needs {error.name}: install the extra with `pip install '.[neural]'` in the project."
        ) from error
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    return transformers
