"""The commands and their flags. Each is started as a user would, and stopped as it reads them."""

import re
import runpy
import sys
from argparse import Action, ArgumentParser
from pathlib import Path
from typing import Any
from unittest.mock import patch

from django.core.management import get_commands

from scripts.surface.python import PACKAGES

# Those that the manual gives, less the ones that make these fixtures.
DOCUMENTED_MODULE = r"python -m ((?!tests\.|scripts\.surface)\w+(?:\.\w+)+)"


class _Reading(BaseException):
    """Carries a command's parser out, past any handler of errors."""


def names() -> list[str]:
    own = sorted(name for name, app in get_commands().items() if app in PACKAGES)
    manual = "".join(page.read_text() for page in Path("docs").rglob("*.md"))
    return [
        "railway-rivals",
        *(f"railway-rivals {name}" for name in ("serve", "arena", *own)),
        *(f"python -m {module}" for module in sorted({*re.findall(DOCUMENTED_MODULE, manual)})),
        *(f"make {target}" for target in _make_targets()),
    ]


def describe(name: str) -> dict[str, Any] | None:
    match name.split():
        case ["make", target]:
            return {} if target in _make_targets() else None
        case ["python", "-m", module]:
            parser = _parser_of(module, [])
        case [_, *words]:
            parser = _parser_of("railway_rivals", words)
    return of_parser(parser) if parser else None


def of_parser(parser: ArgumentParser) -> dict[str, Any]:
    positional = [action for action in parser._actions if not action.option_strings]
    arguments = {f"argument {place}": action for place, action in enumerate(positional, 1)}
    arguments |= {flag: action for action in parser._actions for flag in action.option_strings}
    return {
        "required": [name for name, action in arguments.items() if action.required],
        **{name: _argument(action) for name, action in arguments.items()},
    }


def _argument(action: Action) -> dict[str, Any]:
    default = action.default.name if isinstance(action.default, Path) else action.default
    described = {"default": default, "values taken": str(action.nargs)}
    return described | ({"choices": list(action.choices)} if action.choices else {})


def _parser_of(module: str, words: list[str]) -> ArgumentParser | None:
    def stop(parser: ArgumentParser, *arguments: object, **keywords: object) -> None:
        raise _Reading(parser)

    with patch.object(ArgumentParser, "parse_args", stop), patch("sys.argv", [module, *words]):
        try:
            runpy.run_module(module, run_name="__main__")
        except _Reading as reading:
            parser: ArgumentParser = reading.args[0]
            return parser
        except (ImportError, SystemExit) as error:
            print(f"{module} {' '.join(words)} did not start: {error!r}", file=sys.stderr)
    return None


def _make_targets() -> list[str]:
    [targets] = re.findall(r"^\.PHONY:(.*)", Path("Makefile").read_text(), re.MULTILINE)
    return sorted(targets.split())
