"""Terminal output. Users' text is never read as markup or as control codes."""

import json
import re
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

_STYLES = {"error": "bold red", "failed": "bold red", "warning": "yellow", "not checked": "yellow", "passed": "green"}


def _plain(text: str, style: str = "") -> Text:
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda match: f"\\x{ord(match[0]):02x}", text), style)


def say(text: str) -> None:
    Console(soft_wrap=True).print(_plain(text))


def note(text: str) -> None:
    """Progress, kept off standard output so that `--json` stays clean."""
    Console(stderr=True, soft_wrap=True).print(_plain(text, "dim"))


def complain(kind: str, text: str) -> None:
    Console(stderr=True, soft_wrap=True).print(_plain(f"{kind}: ", _STYLES[kind]) + _plain(text))


def show_json(data: object) -> None:
    print(json.dumps(data, indent=2, allow_nan=False))


def show_table(title: str, rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for row in rows:
        table.add_row(*(_plain(cell, _STYLES.get(cell, "")) for cell in row))
    for column in table.columns:
        column.overflow = "fold"
    Console(soft_wrap=True).print(_plain(title, "bold"))
    Console().print(table)
