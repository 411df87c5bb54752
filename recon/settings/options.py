"""Every option, with its default, its parser, its flag and where its value came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from recon.base.errors import ReconError, suggest
from recon.settings import values

BODY_TYPES = ("humanoid", "robed", "quadruped", "prop")
FORMS = ("box", "extrusion", "house", "tower", "turned", "rock", "tree", "relief")

# Where a value came from, strongest first.
STATED, FROM_FILE, FROM_METADATA, ESTIMATED, DEFAULT = "stated", "settings file", "metadata", "estimated", "default"
_STRENGTH = (STATED, FROM_FILE, FROM_METADATA, ESTIMATED, DEFAULT)
_DRAFT_TRIANGLES = 2000
_LONGEST_QUOTE = 300  # letters


class Flag(NamedTuple):
    """How the command's help shows an option."""

    panel: str
    placeholder: str | None  # for its value; None for a switch
    text: str


_READING = partial(Flag, "Reading")
_GAME_FILES = partial(Flag, "Game files")
_CAMERA = partial(Flag, "Camera and shadow")
_ONE_VIEW = partial(Flag, "A single view")
_MODEL = partial(Flag, "The model")
_GAME = partial(Flag, "For a game")
_PRINT = partial(Flag, "For a print")


def _option(
    parse: Callable[[object], object], default: object = None, *, reading: bool = False, flag: Flag | None = None
) -> Any:
    """`reading` marks an option that acts while files are read, and so cannot be given later."""
    return field(default=default, metadata={"parse": parse, "reading": reading, "flag": flag})


@dataclass(frozen=True)
class Settings:
    """The options in force. `docs/settings.md` says what each one does."""

    name: str | None = _option(
        values.text, flag=_READING("TEXT", "The character's name, and so its file's. Default: the input's.")
    )
    clip: tuple[str, ...] | None = _option(
        values.clip_names, flag=_READING("LIST", "Build these clips alone, such as idle,walk. Default: every clip.")
    )
    frame: int = _option(
        values.whole_number(0, 100_000), 0, flag=_READING("N", "Build this frame alone, as a still. The first is 0.")
    )
    cell: tuple[int, int] | None = _option(
        values.size, reading=True, flag=_READING("WxH", "The cell size of a grid sheet. Default: found.")
    )
    margin: tuple[int, int] | None = _option(
        values.whole_pixels, reading=True, flag=_READING("X,Y", "Where a sheet's first cell starts. Default: found.")
    )
    spacing: tuple[int, int] | None = _option(
        values.whole_pixels, reading=True, flag=_READING("X,Y", "The pixels between a sheet's cells. Default: found.")
    )
    directions: tuple[str, ...] | None = _option(
        values.direction_order,
        reading=True,
        flag=_READING("LIST", "The order of a sheet's or of numbered directions, such as S,SW,W,NW,N,NE,E,SE."),
    )
    directions_in: str | None = _option(
        values.choice("rows", "columns", "runs", "turns"),
        reading=True,
        flag=_READING("AXIS", "A sheet's directions: its rows or columns or, if frames wrap, runs or turns."),
    )
    mirror: bool = _option(
        values.switch,
        False,
        reading=True,
        flag=_READING(None, "Make the missing side's directions by flipping the other's."),
    )
    background: str | tuple[int, int, int] = _option(
        values.background,
        "auto",
        reading=True,
        flag=_READING("RULE", "The colour that stands for transparency: auto, off or #ff00ff."),
    )
    enlargement: int | None = _option(
        values.whole_number(1, 16),
        reading=True,
        flag=_READING("N", "How many times the art was enlarged. Default: found."),
    )
    sprite: str | None = _option(
        values.text,
        reading=True,
        flag=_GAME_FILES("NAME", "Which character of a file that holds several, such as POSS in a WAD."),
    )
    layers: tuple[str, ...] | None = _option(
        values.names,
        reading=True,
        flag=_GAME_FILES("LIST", "Which layers to build, such as default_legs,plate_cuirass for a Flare hero."),
    )
    palette: Path | None = _option(
        values.path, reading=True, flag=_GAME_FILES("FILE", "A .pal file, or a WAD with a PLAYPAL. Default: found.")
    )
    trn: Path | None = _option(values.path, reading=True, flag=_GAME_FILES("FILE", "A Diablo colour translation."))
    width: Mapping[str, int] | None = _option(
        values.widths,
        reading=True,
        flag=_GAME_FILES("N", "The frame width of Diablo files: 96, or by file as wlbat=96. Default: found."),
    )
    pixel_aspect: float = _option(
        values.number(0.25, 4),
        1.0,
        flag=_GAME_FILES("N", "How much taller than wide a pixel is. Default: 1; for Doom, 1.2."),
    )
    pivot: tuple[float, float] | None = _option(
        values.point, flag=_CAMERA("X,Y", "The ground point in the picture, in pixels. Default: estimated.")
    )
    elevation: float = _option(
        values.number(0, 80),
        30.0,
        flag=_CAMERA("DEG", "The camera's height above the horizon. Default: found, else 30."),
    )
    carving: str = _option(
        values.choice("auto", "strict", "tolerant"),
        "auto",
        flag=_CAMERA("HOW", "strict, tolerant (for views that disagree) or auto."),
    )
    art: str = _option(
        values.choice("auto", "drawn", "rendered"),
        "auto",
        flag=_CAMERA("KIND", "drawn (its dark outline is taken out), rendered or auto."),
    )
    shadow: str | int | tuple[int, int, int] = _option(
        values.shadow, "auto", flag=_CAMERA("RULE", "auto, off, a colour such as #000000, or a palette index.")
    )
    mask: Path | None = _option(
        values.path,
        reading=True,
        flag=_CAMERA("PATH", "A picture, or a folder of them, that is white where the body is."),
    )
    type: str | None = _option(
        values.choice(*BODY_TYPES, "effect"),
        flag=_ONE_VIEW("TYPE", "humanoid, robed, quadruped, prop or effect. Default: chosen from the picture."),
    )
    form: str | None = _option(
        values.choice(*FORMS),
        flag=_ONE_VIEW("FORM", f"A prop's: {', '.join(FORMS)}. Default: the one that explains the picture best."),
    )
    facing: str | None = _option(
        values.direction,
        flag=_ONE_VIEW("DIR", "Which way the picture faces, such as SW. Default: from its name, else fitted."),
    )
    back: Path | None = _option(values.path, flag=_ONE_VIEW("FILE", "A painted view from behind."))
    quality: str = _option(
        values.choice("draft", "standard", "best"),
        "standard",
        flag=_MODEL("LEVEL", "draft, standard or best. Default: standard."),
    )
    triangles: int = _option(
        values.whole_number(100, 1_000_000),
        5000,
        flag=_MODEL("N", "The most triangles in a body. Default: 5000; for a draft, 2000."),
    )
    pixels_per_unit: float = _option(
        values.number(0.001, 100_000), 40.0, flag=_MODEL("N", "Sprite pixels to one output unit. Default: 40.")
    )
    reference_view: str | None = _option(
        values.direction, flag=_MODEL("DIR", "The view that ground contact leaves unchanged. Default: S.")
    )
    ground: bool = _option(
        values.switch, True, flag=_MODEL(None, "Slide the body onto the ground. Default: yes, unless it flies.")
    )
    shadow_decal: bool = _option(
        values.switch, True, flag=_MODEL(None, "Keep the painted shadow as a ground decal. Default: yes.")
    )
    style: str = _option(
        values.choice("smooth", "voxel"),
        "smooth",
        flag=_MODEL("KIND", "smooth, or voxel: a cube for each pixel. Default: smooth."),
    )
    outline: bool = _option(
        values.switch, False, flag=_MODEL(None, "Add a toon outline in the colour of the sprite's ink. Default: no.")
    )
    lit: bool = _option(values.switch, False, flag=_MODEL(None, "Use a lit material with smooth normals. Default: no."))
    delight: bool = _option(
        values.switch,
        False,
        flag=_MODEL(None, "Take the painted light out of the texture, and use a lit material. Default: no."),
    )
    texture_size: int | None = _option(
        values.whole_number(64, 4096), flag=_MODEL("N", "The atlas's longer side. Default: about 3 texels to a pixel.")
    )
    uv_guide: bool = _option(
        values.switch, False, flag=_MODEL(None, "Also write the atlas, and its layout as a picture to paint under.")
    )
    texture: Path | None = _option(
        values.path,
        flag=_MODEL("FILE", "A repainted atlas to use; with --parts, a folder of them, named as the layers."),
    )
    fps: float | None = _option(
        values.number(0.01, 1000), flag=_GAME("N", "Frames a second. Default: the source's timing, else 10.")
    )
    animation: str = _option(
        values.choice("auto", "flipbook", "skinned"),
        "auto",
        flag=_GAME("KIND", "skinned (one mesh and bones), flipbook (a mesh for each frame) or auto. Default: auto."),
    )
    parts: bool = _option(
        values.switch,
        False,
        reading=True,
        flag=_GAME(None, "Make each layer a mesh of its own, all on one skeleton."),
    )
    rig: bool = _option(
        values.switch,
        False,
        flag=_GAME(None, "Fit a skeleton and invent clips: in place of the flipbook, or beside the skinned ones."),
    )
    engine: str | None = _option(
        values.choice("godot", "unity", "blender", "three"),
        flag=_GAME("NAME", "godot, unity, blender or three: write the GLB as that engine wants it."),
    )
    bone_names: str = _option(
        values.choice("humanoid", "mixamo"),
        "humanoid",
        flag=_GAME("KIND", "humanoid (Godot's and Unity's) or mixamo. Default: humanoid."),
    )
    root_motion: bool = _option(
        values.switch, False, flag=_GAME(None, "Make the bone Root travel at each clip's ground speed. Default: no.")
    )
    lods: bool = _option(
        values.switch,
        False,
        flag=_GAME(None, "Also write NAME.lod1 and NAME.lod2, with a half and a quarter of the triangles."),
    )
    swaps: tuple[Path | tuple[int, int, int], ...] | None = _option(
        values.swaps,
        reading=True,
        flag=_GAME("LIST", "Other colourings to store with the geometry: .trn files, or tints such as #ff8080."),
    )
    format: tuple[str, ...] = _option(
        values.words, ("glb",), flag=_GAME("LIST", "Any of glb, obj, ply, stl, vox, kvx and pk3. Default: glb.")
    )
    height_mm: float = _option(values.number(5, 2000), 50.0, flag=_PRINT("MM", "The figure's height. Default: 50."))
    thickness_mm: float = _option(
        values.number(0, 50), 1.0, flag=_PRINT("MM", "Thinner parts are thickened to this. Default: 1.")
    )
    base: bool = _option(values.switch, False, flag=_PRINT(None, "Add a base, and join everything into one piece."))
    # These have no flag.
    characters: Mapping[str, tuple[int, int]] | None = _option(values.sheet_characters, reading=True)
    sheets: Mapping[str, tuple[Path, str]] | None = _option(values.layer_sheets, reading=True)
    clips: tuple[values.SheetClip, ...] | None = _option(values.sheet_clips, reading=True)
    marks: Path | None = _option(values.path, reading=True)
    corrections: tuple[values.Correction, ...] | None = _option(values.corrections, reading=True)
    offsets: Mapping[str, tuple[float, float]] | None = _option(values.offsets)
    joints: Mapping[str, tuple[float, float]] | None = _option(values.joints)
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
            name = option_name(key)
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
FLAGS: dict[str, Flag] = {name: facts["flag"] for name, facts in _OPTIONS.items() if facts["flag"]}
READING_OPTIONS = frozenset(name for name, facts in _OPTIONS.items() if facts["reading"])
PATH_OPTIONS = frozenset(name for name, facts in _OPTIONS.items() if facts["parse"] is values.path)


def option_name(key: str) -> str:
    """The Python name of a key as it was typed."""
    return key.strip().lower().replace("-", "_")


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
