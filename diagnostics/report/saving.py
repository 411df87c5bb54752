"""Where a character's corrections are to be saved, and the command that builds it with them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from recon.base.files import file_stem, is_file, read_text
from recon.base.questions import flag_of, typed
from recon.batch.workload import Member
from recon.settings.file import FORMAT_VERSION, settings_path
from recon.settings.options import STATED, Settings
from recon.settings.statements import statements_of


@dataclass(frozen=True)
class Command:
    """What `recon report` was given."""

    inputs: Sequence[Path]
    options: Mapping[str, object]
    coverage: str = "selected"


def saving_facts(member: Member, settings: Settings, command: Command) -> dict[str, Any]:
    """A character that is one of several in its files gets a settings file of its own, so that the rest keep theirs."""
    shared = file = settings_path(member.family.path)
    statements = statements_of(read_text(shared) if is_file(shared) else f"version = {FORMAT_VERSION}\n")
    inputs, flags, options = command.inputs, dict(command.options), dict[str, object]()
    if is_apart := settings.origin("sprite") == STATED:
        stem = file_stem(member.name)
        file = shared.with_name(f"{stem}-own.toml" if stem.casefold() == shared.stem.casefold() else f"{stem}.toml")
        inputs, options = [file], {"sprite": settings.sprite, "name": member.name}
        if member.family.path != shared and not any(statement.option == "input" for statement in statements):
            options["input"] = Path(os.path.relpath(member.family.path, file.parent)).as_posix()
    start = ["recon", "report", *map(str, inputs)]
    start += [] if command.coverage == "selected" else ["--coverage", command.coverage]
    return {
        "file": {
            "path": str(file),
            "name": file.name,
            "marks": f"{file.stem}.marks.png",
            "isApart": is_apart,
            "options": options,
            "statements": [asdict(statement) for statement in statements],
        },
        "command": {
            "start": typed(start),
            "flags": {name: typed(flag_of(name, value)) for name, value in flags.items()},
            "isWindows": os.name == "nt",
        },
        "overruled": sorted(member.family.options.keys() - flags.keys() - options.keys()),
    }
