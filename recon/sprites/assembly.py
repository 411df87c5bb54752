"""The checks that every reader's clips pass on their way into a SpriteSet."""

from collections.abc import Sequence

from recon.compass import COMPASS
from recon.errors import ReconError
from recon.settings.options import Settings
from recon.sprites.sprite_set import UNKNOWN, Clip, SpriteSet

LARGEST_CANVAS = 4096  # px a side


def assemble(source: str, clips: Sequence[Clip], settings: Settings, warnings: Sequence[str] = ()) -> SpriteSet:
    frames = [frame for clip in clips for pose in clip.poses for frame in pose.values()]
    if all(frame.picture.is_empty for frame in frames):
        raise ReconError(f"{source}: every frame is empty; check that the right pictures were exported")
    loose = [frame.picture for frame in frames if not frame.picture.trimmed]
    for picture in loose:
        if picture.size != loose[0].size:
            raise ReconError(
                "{}: is {} x {} px, but {} is {} x {}; put every frame on the same canvas".format(
                    picture.source, *picture.size, loose[0].source, *loose[0].size
                )
            )
    width, height = (max(frame.corner[axis] + frame.picture.size[axis] for frame in frames) for axis in (0, 1))
    if max(width, height) > LARGEST_CANVAS:
        raise ReconError(
            f"{source}: its frames span {width} x {height} px, over the limit of {LARGEST_CANVAS}; "
            "scale them down or, for a sheet, pass --cell"
        )
    if settings.mask is not None and all(frame.picture.mask is None for frame in frames):
        raise ReconError(f"{settings.mask}: holds no mask for {source}; name each mask like its picture")
    sprites = SpriteSet(source, tuple(clips), (width, height), settings, tuple(warnings))
    _require_one_or_eight(sprites)
    return sprites


def _require_one_or_eight(sprites: SpriteSet) -> None:
    found = sprites.directions
    if len(found) == 1 or found == COMPASS:
        return
    if UNKNOWN in found:
        raise ReconError(f"{sprites.source}: a view without a direction must be the only one; name its direction")
    missing = [direction for direction in COMPASS if direction not in found]
    verb, them = ("is", "it") if len(missing) == 1 else ("are", "them")
    raise ReconError(
        f"{sprites.source}: found {len(found)} of 8 directions ({', '.join(missing)} {verb} missing); "
        f"add {them}, or give one view alone"
    )
