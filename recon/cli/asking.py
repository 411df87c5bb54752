"""Putting a question to the user: on a terminal there and then, and elsewhere as the flags that answer it."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PIL import Image
from rich.console import Console
from rich.prompt import Confirm, Prompt
from rich.style import Style
from rich.text import Text

from diagnostics.pictures.answer_picture import answer_strip, answers_picture
from recon.base.questions import Answer, QuestionError
from recon.batch.scene import Family
from recon.cli.printing import note, show_question
from recon.settings.file import section_name, settings_path
from recon.settings.writing import update_settings_file

Result = TypeVar("Result")
_ROWS = 24  # px of a picture in the terminal, two to a line
_SKIP = "s"


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def answered(error: QuestionError, family: Family) -> Family | None:
    """The input with the options that the user chose for it; None if they chose none."""
    console = Console(stderr=True)
    numbers = [str(number) for number in range(1, len(error.answers) + 1)]
    show_question(error, lambda answer: _draw(console, answer))
    with tempfile.TemporaryDirectory(prefix="recon-") as folder:
        answers_picture(error.answers).save(picture := Path(folder, "question.png"))
        note(f"A larger picture is in {picture}")
        try:
            chosen = Prompt.ask("Which is right? (s skips it)", choices=[*numbers, _SKIP], console=console)
            if chosen == _SKIP:
                return None
            options = error.answers[int(chosen) - 1].options
            _offer_to_save(console, family, dict(options))
        except EOFError:
            return None
    return Family(family.path, {**family.options, **options})


def with_answers(work: Callable[[Family], Result], family: Family) -> Result:
    """For a verb that takes one input."""
    while True:
        try:
            return work(family)
        except QuestionError as error:
            if not can_ask() or (better := answered(error, family)) is None:
                raise
            family = better


def _offer_to_save(console: Console, family: Family, options: dict[str, object]) -> None:
    path = settings_path(family.path)
    if Confirm.ask(Text(f"Save that in {path}?"), default=True, console=console):
        update_settings_file(path, options, section_name(family.options))


def _draw(console: Console, answer: Answer) -> None:
    """Each letter is two pixels, one above the other."""
    if not answer.pictures or console.color_system is None:
        return
    side = max(min(_ROWS, (console.width - 4) // len(answer.pictures)), 2)
    strip = answer_strip(answer, 96).resize((side * len(answer.pictures), side + side % 2), Image.Resampling.BOX)
    for row in range(0, strip.height, 2):
        line = Text("    ")
        for column in range(strip.width):
            upper, lower = ("rgb({},{},{})".format(*strip.getpixel((column, row + step))) for step in (0, 1))  # type: ignore[misc]
            line.append("▀", Style(color=upper, bgcolor=lower))
        console.print(line, no_wrap=True)
    console.print(Text("    " + "".join(label[:side].center(side) for label in answer.pictures)), no_wrap=True)
