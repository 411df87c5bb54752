"""Terminal output. Users' text is never read as markup or as control codes."""

import contextlib
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from recon.base.questions import Answer, QuestionError

_STYLES = {
    "question": "bold cyan",
    "error": "bold red",
    "failed": "bold red",
    "warning": "yellow",
    "not checked": "yellow",
    "passed": "green",
}


def _plain(text: str, style: str = "") -> Text:
    return Text(re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda match: f"\\x{ord(match[0]):02x}", text), style)


def say(text: str) -> None:
    Console(soft_wrap=True).print(_plain(text))


def note(text: str) -> None:
    """Progress, kept off standard output so that `--json` stays clean."""
    Console(stderr=True, soft_wrap=True).print(_plain(text, "dim"))


def complain(kind: str, text: str) -> None:
    Console(stderr=True, soft_wrap=True).print(_plain(f"{kind}: ", _STYLES[kind]) + _plain(text))


def show_question(error: QuestionError, draw: Callable[[Answer], None] | None = None) -> None:
    """With the flags of each answer. `draw` shows an answer's picture, for the user to choose by number."""
    complain("question", error.question if draw else f"{error.question}. Pass one of these:")
    for number, answer in enumerate(error.answers, 1):
        line = (
            _plain(f"  {number}. " if draw else "  ") + _plain(answer.flags, "bold") + _plain(f"    ({answer.meaning})")
        )
        Console(stderr=True, soft_wrap=True).print(line)
        if draw:
            draw(answer)


@contextlib.contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int, str], None]]:
    """Gives a function that shows how many are done, with a label. Nothing is drawn unless on a terminal."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda done, label: None
        return
    from rich import progress

    columns: list[progress.ProgressColumn] = [
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
    ]
    if total is not None:
        columns += [progress.TaskProgressColumn(), progress.TimeRemainingColumn(), progress.TextColumn("left")]
    with progress.Progress(
        *columns, console=console, transient=True, speed_estimate_period=120, redirect_stdout=sys.stdout.isatty()
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, label: bar.update(task, completed=done, description=_plain(label).plain)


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
