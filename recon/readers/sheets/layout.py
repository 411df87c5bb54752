"""What each of a sheet's cells shows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from recon.settings.values import SheetClip

ROWS, COLUMNS = "rows", "columns"  # Each direction has a line of its own, along which its frames run.
RUNS, TURNS = "runs", "turns"  # Cells are read like text: each direction's frames in a run, or each frame's turn.
Place = tuple[int, int]  # a row and a column


@dataclass(frozen=True)
class Layout:
    """It can be stated in full by the options of the same names."""

    directions_in: str
    directions: tuple[str, ...]
    clips: tuple[SheetClip, ...]
    characters: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # each one's first line and frame

    def place(self, clip: SheetClip, frame: int, view: int, start: tuple[int, int], columns: int) -> Place:
        """The cell of the `view`th direction, for the character at `start` in a grid of so many `columns`."""
        line, first = start[0] + clip.line, start[1] + clip.first
        if self.directions_in == ROWS:
            return line + view, first + frame
        if self.directions_in == COLUMNS:
            return first + frame, line + view
        step = view * clip.frames + frame if self.directions_in == RUNS else frame * len(self.directions) + view
        return divmod(line * columns + first + step, columns)

    def cells(self, columns: int) -> Iterator[tuple[Place, int, SheetClip, int, int]]:
        """Every cell that is used, with its character's number, its clip, its frame and its direction's number."""
        for number, start in enumerate(self.characters.values() or [(0, 0)]):
            for clip in self.clips:
                for frame in range(clip.frames):
                    for view in range(len(self.directions)):
                        yield self.place(clip, frame, view, start, columns), number, clip, frame, view

    def __str__(self) -> str:
        text = f"{len(self.directions)} directions in {self.directions_in} with {len(self.clips)} clip(s)"
        return text + (f" and {len(self.characters)} characters" if self.characters else "")

    @property
    def frames(self) -> int:
        return sum(clip.frames for clip in self.clips) * max(len(self.characters), 1)
