"""The joints that the user pinned in a skinned clip's frames as the tracker's pins, and those that it missed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from recon.base.findings import Notice
from recon.motion.pins import Pin, misses
from recon.motion.scan import Scan
from recon.motion.timeline import REST
from recon.pipeline.flipbook import look_of
from recon.pipeline.tracking import Tracker
from recon.sprites.corrections import corrected_picture
from recon.sprites.sprite_set import SpriteSet

_MISS = 2.0  # px


def pins_of(sprites: SpriteSet, numbers: Mapping[str, int], scans: Sequence[Scan]) -> dict[int, list[Pin]]:
    """By the number of the frame among `scans`. `numbers` are by look."""
    found: dict[int, list[Pin]] = defaultdict(list)
    for correction in (correction for correction in sprites.settings.corrections or () if correction.joints):
        clip, direction = corrected_picture(sprites, correction)
        if (look := look_of(clip.frames[correction.frame])) not in numbers:
            continue
        seen = next(seen for seen in scans[numbers[look]].observations if seen.label == direction)
        camera, frame = seen.camera.shifted(seen.corner), f"frame {correction.frame} of clip '{clip.name}'"
        for bone, (column, row) in sorted(correction.joints.items()):
            place = sprites.window.inside((column / sprites.enlargement, row / sprites.enlargement))
            found[numbers[look]].append(Pin(bone, camera, place, frame))
    return dict(found)


def missed_pins(tracker: Tracker) -> list[str]:
    faults = []
    for number, pins in tracker.pins.items():
        apart = np.hypot(*misses(tracker.template, tracker.found[number].pose, pins).T)
        missed = ", ".join(
            f"{pin.bone} by {miss:.1f} px" for pin, miss in zip(pins, apart, strict=True) if miss > _MISS
        )
        if number == REST:
            faults.append(f"joints cannot be pinned in {pins[0].frame}, since the mesh rests in that pose; remove them")
        elif missed:
            faults.append(
                Notice(f"the pose of {pins[0].frame} misses the pinned joints {missed}; move or remove them", "joints")
            )
    return faults
