"""The input options that the verbs share. Their values stay text here; `Settings` parses them."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from recon.settings.options import FLAGS, STATED, Settings

Options = dict[str, object]


class Running(NamedTuple):
    """How the work is done and delivered. None of it changes a model."""

    jobs: int | None = None
    scheduler: str | None = None
    cache: bool = True
    cache_dir: Path | None = None
    force: bool = False
    keep_failed: bool = False


def _parameter(name: str, panel: str, placeholder: str | None, text: str) -> inspect.Parameter:
    flag = name.replace("_", "-")
    spelling = f"--{flag}" if placeholder else f"--{flag}/--no-{flag}"
    option = typer.Option(spelling, metavar=placeholder, help=text, rich_help_panel=panel, show_default=False)
    kind: Any = Annotated[str | None, option] if placeholder else Annotated[bool | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)


def with_input_options(verb: Callable[..., None]) -> Callable[..., None]:
    """Replace the verb's `options` parameter with the shared flags, and hand it those that were given."""
    shared = [_parameter(name, *flag) for name, flag in FLAGS.items()]
    own = [parameter for parameter in inspect.signature(verb).parameters.values() if parameter.name != "options"]

    @functools.wraps(verb)
    def command(**arguments: object) -> None:
        given = {parameter.name: arguments.pop(parameter.name) for parameter in shared}
        options = {name: value for name, value in given.items() if value is not None}
        inputs: Any = arguments.get("inputs") or [arguments.get("source", "recon")]
        Settings().updated(options, STATED, inputs[0])  # A mistake need not wait for the libraries to load.
        verb(options=options, **arguments)

    command.__signature__ = inspect.Signature(own + shared)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in own + shared}
    return command
