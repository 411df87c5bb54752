"""What every reader's clips go through on their way into a SpriteSet."""

from collections.abc import Mapping
from dataclasses import replace

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry.compass import COMPASS, COUNTS, evenly_spaced, mirrored, turn_of
from recon.settings.options import ESTIMATED, FROM_METADATA
from recon.sprites import limits
from recon.sprites.clips import UNKNOWN, Cel, idle_among
from recon.sprites.enlargement import find_enlargement, reduced, refuse_too_small
from recon.sprites.opacity import full_alpha
from recon.sprites.pictures import OPAQUE
from recon.sprites.reading import Reading

_HEXAGON = {"SW": "30", "W": "W", "NW": "150", "NE": "210", "E": "E", "SE": "330"}


def undo_enlargement(reading: Reading, stated: int | None, origin: str) -> int:
    """Reduce the pictures to the art's own pixels. Gives the factor."""
    factor = stated or find_enlargement(reading.cels)
    if factor > 1:
        for cel in reading.cels:
            refuse_too_small(cel.picture, factor)
        reading.change_cels(lambda cel: reduced(cel, factor))
        origin = origin if stated else ESTIMATED
        reading.findings["enlargement"] = Finding(factor, origin, "the model is sized by the art's own pixels")
    return factor


def find_opacity(reading: Reading) -> float:
    """The figure's opacity, from 0 to 1. The pictures of a see-through one are marked as such."""
    full = full_alpha(idle_among(reading.clips).frames)
    if full < OPAQUE:
        reading.change_cels(lambda cel: replace(cel, picture=replace(cel.picture, full_alpha=full)))
    opacity = round(reading.opacity * full / OPAQUE, 3)
    if opacity < 1:
        origin = ESTIMATED if full < OPAQUE else FROM_METADATA
        reading.findings["opacity"] = Finding(opacity, origin, "the figure is see-through, and so is its material")
    return opacity


def onto_one_canvas(reading: Reading) -> tuple[tuple[int, int], tuple[float, float] | None]:
    """Move the cels' corners onto a canvas that holds them all. Gives its size, and the anchor on it if any."""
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
    cels = reading.all_cels
    left, top = (min(cel.corner[axis] for cel in cels) for axis in (0, 1))
    right, bottom = (max(cel.corner[axis] + cel.picture.size[axis] for cel in cels) for axis in (0, 1))
    if any(cel.picture.mirrored for cel in cels):  # A mirrored view is taken to be flipped about the middle.
        left, right = min(left, -right), max(right, -left)
    limits.check_canvas(reading.source, right - left, bottom - top)
    reading.change_cels(lambda cel: replace(cel, corner=(cel.corner[0] - left, cel.corner[1] - top)))
    fraction = reading.anchor_fraction
    return (right - left, bottom - top), (fraction[0] - left, fraction[1] - top) if reading.anchored else None


def add_mirrored(reading: Reading, width: int) -> None:
    def completed(frame: Mapping[str, Cel]) -> dict[str, Cel]:
        wanted = {mirrored(name): cel for name, cel in frame.items() if name != UNKNOWN and mirrored(name) not in frame}
        flipped = {
            name: Cel(cel.picture.flipped(), (width - cel.corner[0] - cel.picture.size[0], cel.corner[1]))
            for name, cel in wanted.items()
        }
        return {**frame, **flipped}

    if all(len(frame) < 2 for clip in reading.clips for frame in clip.frames):
        reading.warnings.append("ignored mirror: a body that is fitted to one view is painted on both sides anyway")
    else:
        reading.change_frames(completed)


def settle_directions(reading: Reading, *, is_stated: bool) -> None:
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
    if full is None or (is_stated and reading.order is None and not found <= set(COMPASS)):
        return  # Angles that the user spelt out are taken as they are.
    missing = [name for name in full if name not in found]
    verb, them = ("is", "it") if len(missing) == 1 else ("are", "them")
    mend = f"add {them}" + (" or pass --mirror" if all(mirrored(name) in found for name in missing) else "")
    raise ReconError(
        f"{reading.source}: found {len(found)} of {len(full)} directions ({', '.join(missing)} {verb} missing); {mend}"
    )
