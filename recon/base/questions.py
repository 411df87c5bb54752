"""A guess that is not sure, put to the user."""

import os
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from recon.base.errors import ReconError


@dataclass(frozen=True, eq=False)
class Answer:
    """`options` settle the question that way. `pictures` are RGBA arrays by their labels, which show what it means."""

    options: Mapping[str, Any]
    meaning: str
    pictures: Mapping[str, Any] = field(default_factory=dict)

    @property
    def flags(self) -> str:
        return typed([word for name, value in self.options.items() for word in flag_of(name, value)])


class QuestionError(ReconError):
    """The sprites can be read in more than one way. Give the `options` of one of `answers`, the likeliest first."""

    question: str
    answers: Sequence[Answer]

    @classmethod
    def of(cls, source: object, question: str, answers: Sequence[Answer]) -> "QuestionError":
        error = cls(f"{source}: {question}; pass " + ", or ".join(f"{one.flags} ({one.meaning})" for one in answers))
        error.question, error.answers = f"{source}: {question}", tuple(answers)
        return error

    def with_note(self, note: str) -> "QuestionError":
        error = QuestionError(f"{self}. {note}")
        error.question, error.answers = f"{self.question}. {note}", self.answers
        return error

    def of_sprite(self, name: object) -> "QuestionError":
        """As it is asked about one of several characters in a file."""
        error = self.with_note(f"This is its sprite {name}")
        error.answers = [replace(answer, options={"sprite": name, **answer.options}) for answer in self.answers]
        return error


def flag_of(name: str, value: object) -> list[str]:
    """The words that give an option on the command line."""
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return [f"--{'' if value else 'no-'}{flag}"]
    items = value if isinstance(value, list | tuple) else [value]
    return [f"--{flag}", ",".join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)]


def command_of(verb: str, inputs: Sequence[Path], output: Path, options: Mapping[str, object]) -> str:
    """As it is typed. A path that starts with a dash would pass for a flag."""
    *sources, folder = (f".{os.sep}{path}" if str(path).startswith("-") else str(path) for path in (*inputs, output))
    flags = [word for name, value in options.items() for word in flag_of(name, value)]
    return typed(["recon", verb, *sources, "-o", folder, *flags])


def typed(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
