"""The part of the disk that the studio may use."""

from dataclasses import dataclass
from pathlib import Path

from recon.base.errors import ReconError
from recon.base.files import real_path


@dataclass(frozen=True)
class Bounds:
    """All paths here have had their links followed."""

    folders: frozenset[Path]  # of the inputs, and the output
    named: frozenset[Path]  # what the inputs named when they were first read, such as a palette in another folder

    def check_reading(self, path: Path) -> None:
        if real_path(path) not in self.named:
            self.check_writing(path)

    def check_writing(self, path: Path) -> None:
        if not any(real_path(path).is_relative_to(folder) for folder in self.folders):
            raise ReconError(
                f"{path}: is outside the input and output folders, which are all that the studio uses; "
                "copy it beside the sprites"
            )
