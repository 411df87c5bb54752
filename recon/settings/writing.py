"""Adding values to a user's settings file, leaving the rest of it as it was."""

from collections.abc import Mapping
from pathlib import Path

import tomlkit

from recon.base.files import read_text, real_path, write_atomically
from recon.settings.file import FORMAT_VERSION, read_table


def update_settings_file(path: Path, options: Mapping[str, object]) -> None:
    """Set `options`, whose keys are Python names, keeping the file's comments, order and spelling."""
    if path.exists():
        read_table(path)  # Refuses a damaged or newer file before anything is changed.
    document = tomlkit.parse(read_text(path) if path.exists() else "")
    spellings = {key.strip().lower().replace("-", "_"): key for key in document}
    for name, value in {"version": document.get("version", FORMAT_VERSION), **options}.items():
        key = spellings.get(name, name.replace("_", "-"))
        if isinstance(value, Mapping) and isinstance(document.get(key), dict):
            document[key].update(value)
        elif document.get(key) != value:
            document[key] = value
    write_atomically(real_path(path), tomlkit.dumps(document).encode())
