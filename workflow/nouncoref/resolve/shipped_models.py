"""The models that come with the package, by name."""

from os import PathLike
from pathlib import Path

from nouncoref.errors import InputError
from nouncoref.resolve.model_folder import ABOUT

SHIPPED = Path(__file__).with_name("shipped")
MODELS = {
    "default": SHIPPED,
    "news": SHIPPED / "meantime",
    "neural": SHIPPED / "neural",
    "neural-news": SHIPPED / "neural/meantime",
}


def find_model(model: str | PathLike[str]) -> Path:
    """The folder of a shipped model or of the user's own, which wins over a name if it holds a model."""
    folder = Path(model)
    if isinstance(model, str) and model.lower() in MODELS and not (folder / ABOUT).is_file():
        return MODELS[model.lower()]
    if not folder.is_dir():
        raise InputError(f"unknown model {str(model)!r}; choose from {', '.join(MODELS)}, or give a model's folder")
    return folder
