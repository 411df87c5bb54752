"""What every reader's clips go through on their way into a SpriteSet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry.compass import COMPASS, COUNTS, evenly_spaced, mirrored, turn_of
from recon.settings.options import ESTIMATED, FROM_METADATA, Settings
from recon.sprites import limits
from recon.sprites.enlargement import find_enlargement, reduced
from recon.sprites.sprite_set import UNKNOWN, Cel, Hints, Order, SpriteClip, SpriteSet
from recon.sprites.swaps import Swap, variants

_HEXAGON = {"SW": "30", "W": "W", "NW": "150", "NE": "210", "E": "E", "SE": "330"}


@dataclass
class Reading:
    """What a reader found."""

    source: str
    clips: Sequence[SpriteClip]
    settings: Settings
    warnings: list[str] = field(default_factory=list)
    findings: dict[str, Finding] = field(default_factory=dict)
    order: Order | None = None  # set if the directions were only numbered
    anchored: bool = False  # whether each frame's corner is measured from a ground point that the format gives
    anchor_fraction: tuple[float, float] = (0.0, 0.0)  # what is left of the anchor when corners are whole pixels
    anchor_is_on_ground: bool = True  # if not, only its column is used
    usual_elevation: float = 30.0  # what to assume if the outlines cannot tell
    cropped: bool = False  # whether frames have lost their place on a common canvas
    swap: Swap | None = None
    palette: tuple[Array, Array] | None = None  # what a .trn file translates, and how often each index is used

    @property
    def cels(self) -> list[Cel]:
        return [cel for clip in self.clips for frame in clip.frames for cel in frame.values()]

    @property
    def directions(self) -> set[str]:
        return {name for clip in self.clips for frame in clip.frames for name in frame} - {UNKNOWN}

    def change_frames(self, change: Callable[[Mapping[str, Cel]], Mapping[str, Cel]]) -> None:
        self.clips = [replace(clip, frames=tuple(map(change, clip.frames))) for clip in self.clips]

    def change_cels(self, change: Callable[[Cel], Cel]) -> None:
        self.change_frames(lambda frame: {name: change(cel) for name, cel in frame.items()})


def assemble(reading: Reading) -> SpriteSet:
    source, settings = reading.source, reading.settings
    if all(cel.picture.is_empty for cel in reading.cels):
        raise ReconError(f"{source}: every frame is empty; check that the right pictures were exported")
    if settings.mask is not None and all(cel.picture.mask is None for cel in reading.cels):
        raise ReconError(f"{settings.mask}: holds no mask for {source}; name each mask like its picture")
    if keys := sorted({cel.picture.background for cel in reading.cels} - {""}):
        origin = ESTIMATED if settings.background == "auto" else settings.origin("background")
        reading.findings["background"] = Finding(keys[0], origin, "made transparent")
    factor = settings.enlargement or find_enlargement(reading.cels)
    if factor > 1:
        reading.change_cels(lambda cel: reduced(cel, factor))
        origin = settings.origin("enlargement") if settings.enlargement else ESTIMATED
        reading.findings["enlargement"] = Finding(factor, origin, "the model is sized by the art's own pixels")
    canvas, anchor = _onto_one_canvas(reading)
    if anchor is not None and reading.anchor_is_on_ground:
        settings = settings.updated({"pivot": (anchor[0] * factor, anchor[1] * factor)}, FROM_METADATA, source)
    if settings.mirror and all(len(frame) < 2 for clip in reading.clips for frame in clip.frames):
        reading.warnings.append("ignored mirror: a body that is fitted to one view is painted on both sides anyway")
    elif settings.mirror:
        _add_mirrored(reading, canvas[0])
    _settle_directions(reading)
    return SpriteSet(
        source=source,
        clips=tuple(reading.clips),
        canvas=canvas,
        settings=settings,
        warnings=tuple(reading.warnings),
        findings=reading.findings,
        hints=Hints(reading.order, anchor[0] if anchor else None, reading.usual_elevation, reading.cropped),
        enlargement=factor,
        directions=tuple(sorted(reading.directions, key=turn_of)) or (UNKNOWN,),
        swap=reading.swap,
        variants=variants(settings, reading.palette),
    )


def _onto_one_canvas(reading: Reading) -> tuple[tuple[int, int], tuple[float, float] | None]:
    """Move the frames' corners onto a canvas that holds them all. Gives its size, and the anchor on it if any."""
    if not reading.anchored:
        sizes = [{cel.picture.size for frame in clip.frames for cel in frame.values()} for clip in reading.clips]
        reading.cropped |= any(len(found) > 1 for found in sizes)
        if len(set().union(*sizes)) > 1:  # Line them up by the middle of the bottom edge.
            reading.change_cels(lambda cel: replace(cel, corner=(-(cel.picture.size[0] // 2), -cel.picture.size[1])))
            if not reading.cropped:
                reading.warnings.append(
                    "its clips have canvases of different sizes, which were lined up by the middle of the bottom edge; "
                    "if they are different characters, pass each one's folder by itself"
                )
        if reading.cropped:
            reading.change_cels(lambda cel: replace(cel, picture=replace(cel.picture, trimmed=True)))
    cels = reading.cels
    left, top = (min(cel.corner[axis] for cel in cels) for axis in (0, 1))
    right, bottom = (max(cel.corner[axis] + cel.picture.size[axis] for cel in cels) for axis in (0, 1))
    if any(cel.picture.mirrored for cel in cels):  # A mirrored view is taken to be flipped about the middle.
        left, right = min(left, -right), max(right, -left)
    limits.check_canvas(reading.source, right - left, bottom - top)
    reading.change_cels(lambda cel: replace(cel, corner=(cel.corner[0] - left, cel.corner[1] - top)))
    fraction = reading.anchor_fraction
    return (right - left, bottom - top), (fraction[0] - left, fraction[1] - top) if reading.anchored else None


def _add_mirrored(reading: Reading, width: int) -> None:
    def completed(frame: Mapping[str, Cel]) -> dict[str, Cel]:
        wanted = {mirrored(name): cel for name, cel in frame.items() if name != UNKNOWN and mirrored(name) not in frame}
        flipped = {
            name: Cel(cel.picture.flipped(), (width - cel.corner[0] - cel.picture.size[0], cel.corner[1]))
            for name, cel in wanted.items()
        }
        return {**frame, **flipped}

    reading.change_frames(completed)


def _settle_directions(reading: Reading) -> None:
    """Accept one, two or three views, or a full turn of evenly spaced ones. Anything else has lost a direction."""
    found = reading.directions
    if found == set(_HEXAGON):
        reading.change_frames(lambda frame: {_HEXAGON.get(name, name): cel for name, cel in frame.items()})
        reading.warnings.append(
            "S and N are absent, so the six directions were taken to be 60 degrees apart, as on a hex grid"
        )
        return
    turns = sorted(map(turn_of, found))
    is_even = all(abs(turn - turns[0] - 360 * step / len(turns)) < 0.1 for step, turn in enumerate(turns))
    if is_even or len(found) <= 3:
        return
    full = next((evenly_spaced(count) for count in (8, *COUNTS, 12) if found <= set(evenly_spaced(count))), None)
    if full is None or (reading.settings.directions and reading.order is None and not found <= set(COMPASS)):
        return  # Angles that the user spelt out are taken as they are.
    missing = [name for name in full if name not in found]
    verb, them = ("is", "it") if len(missing) == 1 else ("are", "them")
    mend = f"add {them}" + (" or pass --mirror" if all(mirrored(name) in found for name in missing) else "")
    raise ReconError(
        f"{reading.source}: found {len(found)} of {len(full)} directions ({', '.join(missing)} {verb} missing); {mend}"
    )
