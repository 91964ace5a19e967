"""A folder per rule file, and one entry module per rule: read files, call the library, write files."""

from pathlib import Path
from typing import Annotated

# A path that the step writes. It receives a scratch path, which gets the real name once the step has succeeded.
Output = Annotated[Path, "output"]
