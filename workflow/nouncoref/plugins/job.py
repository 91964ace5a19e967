"""`python -m nouncoref.plugins.job INDEX -m MODULE ...` runs a step of a study that has plugins."""

import json
import runpy
import sys
import traceback
from pathlib import Path

from nouncoref.errors import InputError
from nouncoref.plugins.faults import located
from nouncoref.plugins.index import Plugin, enter, make_importable


def run(index: Path, module: str) -> None:
    plugins = [Plugin(**entry) for entry in json.loads(index.read_bytes())]
    make_importable(plugins)
    enter(plugins)
    try:
        with located(file for plugin in plugins for file in plugin.code):
            runpy.run_module(module, run_name="__main__")
    except InputError as error:
        sys.exit(f"Error: {error}")
    except Exception:
        if not (used := [plugin.path for plugin in plugins if plugin.module in sys.modules]):
            raise
        traceback.print_exc()
        sys.exit(f"Error: this failed outside {', '.join(used)}, which the job uses; check what that code returns.")


if __name__ == "__main__":
    _, index, _, module = sys.argv[:4]
    del sys.argv[1:4]
    run(Path(index), module)
