"""Every option, with its default, its parser and where its value came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from recon.base.errors import ReconError, suggest
from recon.settings import values

BODY_TYPES = ("humanoid", "robed", "quadruped", "prop")

# Where a value came from, strongest first.
STATED, FROM_FILE, FROM_METADATA, ESTIMATED, DEFAULT = "stated", "settings file", "metadata", "estimated", "default"
_STRENGTH = (STATED, FROM_FILE, FROM_METADATA, ESTIMATED, DEFAULT)
_DRAFT_TRIANGLES = 2000
_LONGEST_QUOTE = 300  # letters


def _option(parse: Callable[[object], object], default: object = None, *, reading: bool = False) -> Any:
    """`reading` marks an option that acts while files are read, and so cannot be given later."""
    return field(default=default, metadata={"parse": parse, "reading": reading})


@dataclass(frozen=True)
class Settings:
    """The options in force. `docs/settings.md` says what each one does."""

    name: str | None = _option(values.text)
    cell: tuple[int, int] | None = _option(values.size, reading=True)
    margin: tuple[int, int] | None = _option(values.whole_pixels, reading=True)
    spacing: tuple[int, int] | None = _option(values.whole_pixels, reading=True)
    characters: Mapping[str, tuple[int, int]] | None = _option(values.sheet_characters, reading=True)
    sheets: Mapping[str, tuple[Path, str]] | None = _option(values.layer_sheets, reading=True)
    directions: tuple[str, ...] | None = _option(values.direction_order, reading=True)
    directions_in: str | None = _option(values.choice("rows", "columns", "runs", "turns"), reading=True)
    clips: tuple[values.SheetClip, ...] | None = _option(values.sheet_clips, reading=True)
    mirror: bool = _option(values.switch, False, reading=True)
    sprite: str | None = _option(values.text, reading=True)
    layers: tuple[str, ...] | None = _option(values.names, reading=True)
    parts: bool = _option(values.switch, False, reading=True)
    palette: Path | None = _option(values.path, reading=True)
    trn: Path | None = _option(values.path, reading=True)
    width: Mapping[str, int] | None = _option(values.widths, reading=True)
    background: str | tuple[int, int, int] = _option(values.background, "auto", reading=True)
    enlargement: int | None = _option(values.whole_number(1, 16), reading=True)
    mask: Path | None = _option(values.path, reading=True)
    marks: Path | None = _option(values.path, reading=True)
    corrections: tuple[values.Correction, ...] | None = _option(values.corrections, reading=True)
    swaps: tuple[Path | tuple[int, int, int], ...] | None = _option(values.swaps, reading=True)
    clip: tuple[str, ...] | None = _option(values.clip_names)
    frame: int = _option(values.whole_number(0, 100_000), 0)
    pivot: tuple[float, float] | None = _option(values.point)
    elevation: float = _option(values.number(0, 80), 30.0)
    offsets: Mapping[str, tuple[float, float]] | None = _option(values.offsets)
    carving: str = _option(values.choice("auto", "strict", "tolerant"), "auto")
    art: str = _option(values.choice("auto", "drawn", "rendered"), "auto")
    pixel_aspect: float = _option(values.number(0.25, 4), 1.0)
    shadow: str | int | tuple[int, int, int] = _option(values.shadow, "auto")
    type: str | None = _option(values.choice(*BODY_TYPES))
    facing: str | None = _option(values.direction)
    joints: Mapping[str, tuple[float, float]] | None = _option(values.joints)
    back: Path | None = _option(values.path)
    reference_view: str | None = _option(values.direction)
    quality: str = _option(values.choice("draft", "standard", "best"), "standard")
    ground: bool = _option(values.switch, True)
    triangles: int = _option(values.whole_number(100, 1_000_000), 5000)
    pixels_per_unit: float = _option(values.number(0.001, 100_000), 40.0)
    style: str = _option(values.choice("smooth", "voxel"), "smooth")
    outline: bool = _option(values.switch, False)
    lit: bool = _option(values.switch, False)
    delight: bool = _option(values.switch, False)
    shadow_decal: bool = _option(values.switch, True)
    animation: str = _option(values.choice("flipbook", "skinned"), "flipbook")
    engine: str | None = _option(values.choice("godot", "unity", "blender", "three"))
    rig: bool = _option(values.switch, False)
    lods: bool = _option(values.switch, False)

    fps: float | None = _option(values.number(0.01, 1000))
    format: tuple[str, ...] = _option(values.words, ("glb",))  # The table of writers says which there are.
    height_mm: float = _option(values.number(5, 2000), 50.0)
    thickness_mm: float = _option(values.number(0, 50), 1.0)
    base: bool = _option(values.switch, False)
    origins: Mapping[str, str] = field(default_factory=dict)

    def origin(self, name: str) -> str:
        return self.origins.get(name, DEFAULT)

    def in_force(self, factor: int) -> "Settings":
        """As a build uses them: with places in the picture divided by the art's enlargement, `factor`."""

        def smaller(places: Mapping[str, tuple[float, float]] | None) -> dict[str, tuple[float, float]] | None:
            return None if places is None else {name: (x / factor, y / factor) for name, (x, y) in places.items()}

        pivot = self.pivot and (self.pivot[0] / factor, self.pivot[1] / factor)
        is_quick = self.quality == "draft" and self.origin("triangles") == DEFAULT
        triangles = _DRAFT_TRIANGLES if is_quick else self.triangles
        if self.style == "voxel":  # Cubes are cut from a smooth mesh, which shrinks if it has too few.
            triangles = max(triangles, _DRAFT_TRIANGLES if self.quality == "draft" else Settings.triangles)
        return replace(
            self,
            triangles=triangles,
            lit=self.lit or (self.delight and self.origin("lit") == DEFAULT),
            enlargement=factor,
            pivot=pivot,
            joints=smaller(self.joints),
            offsets=smaller(self.offsets),
        )

    def updated(self, options: Mapping[str, object], origin: str, where: object) -> "Settings":
        """These settings with `options` parsed and laid in, except where a stronger origin has spoken.

        A value of None means "not given". Errors start with `where`.
        """
        parsed = {}
        for key, value in options.items():
            name = key.strip().lower().replace("-", "_")
            if name not in _OPTIONS:
                known = _OPTIONS if origin == STATED else [option.replace("_", "-") for option in _OPTIONS]
                raise ReconError(f"{where}: '{key}' is not an option; {suggest(key, known)}")
            if name in parsed:
                raise ReconError(f"{where}: '{key}' is given twice; remove one")
            if value is not None:
                parsed[name] = parse_value(_OPTIONS[name]["parse"], value, f"{where}: {name.replace('_', '-')}")
        rank = _STRENGTH.index
        kept = {name: value for name, value in parsed.items() if rank(origin) <= rank(self.origin(name))}
        return replace(self, **kept, origins={**self.origins, **dict.fromkeys(kept, origin)})


_OPTIONS = {option.name: option.metadata for option in fields(Settings) if option.metadata}
READING_OPTIONS = frozenset(name for name, facts in _OPTIONS.items() if facts["reading"])
PATH_OPTIONS = frozenset(name for name, facts in _OPTIONS.items() if facts["parse"] is values.path)


def parse_value(parse: Callable[[object], Any], value: object, label: str) -> Any:
    """`parse(value)`, with a failure reported under `label`."""
    try:
        return parse(value)
    except ValueError as error:
        raise ReconError(f"{label} is {_quoted(value)}; it must be {error}") from error


def _quoted(value: object) -> str:
    try:
        return repr(value)[:_LONGEST_QUOTE]
    except ValueError:  # Python will not print a number of thousands of digits.
        return "too long"


def refuse_reading_options(options: Mapping[str, object], where: object) -> None:
    for name, value in options.items():
        if name in READING_OPTIONS and value is not None:
            raise ReconError(f"{where}: '{name}' says how files are read; pass it to recon.load instead")
