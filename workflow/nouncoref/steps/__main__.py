"""`python -m nouncoref.steps STEP --name VALUE...` calls that step's `main` with arguments typed by its signature."""

import argparse
import inspect
import json
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any, get_origin

from nouncoref.errors import InputError
from nouncoref.files import atomic
from nouncoref.steps import Output
from nouncoref.study.layout import step_module


def _truth(text: str) -> bool:
    if text.lower() not in ("true", "false", "1", "0"):
        raise argparse.ArgumentTypeError(f"{text!r} is neither true nor false")
    return text.lower() in ("true", "1")


def _how_to_read(annotation: Any) -> dict[str, Any]:
    if annotation in (list[Path], list[Output]):
        return {"type": Path, "nargs": "*"}
    if annotation == Path | None:
        return {"type": Path, "nargs": "?"}
    if annotation in (Path, Output):
        return {"type": Path}
    if annotation is bool:
        return {"type": _truth}
    return {"type": json.loads if get_origin(annotation) in (dict, list) else annotation}


def run(step: str, arguments: list[str]) -> None:
    main = import_module(step_module(step)).main
    parameters = inspect.signature(main).parameters.values()
    parser = argparse.ArgumentParser(f"python -m nouncoref.steps {step}", description=main.__doc__)
    for p in parameters:
        flag = "--" + p.name.replace("_", "-")
        parser.add_argument(flag, required=p.default is p.empty, default=p.default, **_how_to_read(p.annotation))
    values = vars(parser.parse_args(arguments))
    with ExitStack() as outputs:
        for p in parameters:
            if p.annotation is Output:
                values[p.name] = outputs.enter_context(atomic(values[p.name]))
            elif p.annotation == list[Output]:
                values[p.name] = [outputs.enter_context(atomic(path)) for path in values[p.name]]
        main(**values)


if __name__ == "__main__":
    try:
        run(sys.argv[1], sys.argv[2:])
    except InputError as error:
        sys.exit(f"Error: {error}")
