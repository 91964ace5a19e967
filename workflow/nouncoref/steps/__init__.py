"""A folder per rule file, and one entry module per rule: read files, call the library, write files."""

from functools import cache
from pathlib import Path
from typing import Annotated

# A path that the step writes. It receives a scratch path, which gets the real name once the step has succeeded.
Output = Annotated[Path, "output"]


@cache
def step_module(step: str) -> str:
    """A step goes by the name of its file, in whichever folder."""
    root = Path(__file__).parent
    files = [*root.glob(f"{step}.py"), *root.glob(f"*/{step}.py")]
    if len(files) != 1:
        raise ValueError(f"{root} has {len(files)} steps called {step}")
    return ".".join([__name__, *files[0].relative_to(root).with_suffix("").parts])
