"""What every reader's clips go through on their way into a SpriteSet."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry.compass import COMPASS, COUNTS, evenly_spaced, mirrored, turn_of
from recon.settings.options import ESTIMATED, FROM_METADATA
from recon.sprites import limits
from recon.sprites.clips import HEXAGON, UNKNOWN, Cel, SpriteClip, idle_among
from recon.sprites.enlargement import find_enlargement, reduced, refuse_too_small
from recon.sprites.opacity import full_alpha
from recon.sprites.pictures import OPAQUE
from recon.sprites.reading import Reading

_NEAR_THE_FEET = 0.15  # of the figure's height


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
    if not reading.anchored and not reading.is_placed:
        sizes = [{cel.picture.size for frame in clip.frames for cel in frame.values()} for clip in reading.clips]
        reading.cropped |= any(len(found) > 1 for found in sizes)
        if len(set().union(*sizes)) > 1:  # Line them up by the middle of the bottom edge.
            drops = {} if reading.cropped else _drops(reading)
            reading.change_cels(
                lambda cel: replace(
                    cel, corner=(-(cel.picture.size[0] // 2), drops.get(cel.picture.size, 0) - cel.picture.size[1])
                )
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


def _drops(reading: Reading) -> dict[tuple[int, int], int]:
    """For each size of canvas, how far its bottom edge lies under the idle clip's.

    Canvases share their bottom, their middle or their top, whichever starts a clip on the idle one's ground.
    """

    def soles(clip: SpriteClip) -> tuple[tuple[int, int], float, float]:
        """Its size, the px under the figure in its first frame, and the figure's height."""
        pictures = [cel.picture for cel in clip.frames[clip.first_drawn].values()]
        _, top, _, bottom = np.mean([picture.box for picture in pictures if picture.box] or [(0, 0, 0, 0)], axis=0)
        return pictures[0].size, pictures[0].size[1] - bottom, bottom - top

    idle, room, height = soles(idle_among(reading.clips))
    drops, found = {idle: 0}, [soles(clip) for clip in reading.clips]
    for size in sorted({size for size, _, _ in found} - {idle}):
        wanted, taller = float(np.median([own for other, own, _ in found if other == size])) - room, size[1] - idle[1]
        nearest = min((0, taller // 2, taller), key=lambda drop: abs(drop - wanted))
        drops[size] = nearest if abs(nearest - wanted) <= _NEAR_THE_FEET * height else round(wanted)
    note = "its clips' canvases differ, and were lined up by their middles and the figure's feet"
    reading.findings["canvases"] = Finding([f"{across}x{down}" for across, down in drops], ESTIMATED, note)
    return drops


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


def settle_directions(reading: Reading, stated: Collection[str]) -> None:
    """Accept one, two or three views, or a full turn of evenly spaced ones. Anything else has lost a direction."""
    found = reading.directions
    if found == set(HEXAGON):
        if set(stated) == set(HEXAGON.values()):
            reading.change_frames(lambda frame: {HEXAGON.get(name, name): cel for name, cel in frame.items()})
        reading.may_be_hexagon = not stated
        return
    if len(fullest := max((clip.directions for clip in reading.clips), key=len)) > 3 and _is_whole(fullest):
        return  # Other clips may be drawn from fewer sides, or from others.
    if _is_whole(found):
        return
    full = next((evenly_spaced(count) for count in (8, *COUNTS, 12) if found <= set(evenly_spaced(count))), None)
    if full is None or (stated and not found <= set(COMPASS)):
        return  # Angles that the user spelt out are taken as they are.
    missing = [name for name in full if name not in found]
    verb, them = ("is", "it") if len(missing) == 1 else ("are", "them")
    mend = f"add {them}" + (" or pass --mirror" if all(mirrored(name) in found for name in missing) else "")
    raise ReconError(
        f"{reading.source}: found {len(found)} of {len(full)} directions ({', '.join(missing)} {verb} missing); {mend}"
    )


def _is_whole(directions: Collection[str]) -> bool:
    turns = sorted(map(turn_of, directions))
    return len(turns) <= 3 or all(
        abs(turn - turns[0] - 360 * step / len(turns)) < 0.1 for step, turn in enumerate(turns)
    )
