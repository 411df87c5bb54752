"""What a frame shows beside the figure, such as an arrow, a flash or drops of blood."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.geometry.field import Field
from recon.geometry.filters import blurred
from recon.geometry.masks import grown, lookup
from recon.geometry.raster import silhouette
from recon.motion.scan import Scan
from recon.observe.observation import Observation

_CLEAR = 2  # px from the figure, from which a pixel is no error of its pose
_LEAST = 0.015  # of a usual view's pixels, that must lie so far off
_MISPLACED = 0.5  # of those: if the figure covers as many where nothing is, they are a limb that was lost
_WITNESSES = 0.4  # of the views, that must show a point clear of the figure
_REACH = 3.0  # px, by which what they show is grown back towards the figure
_FEWEST_VIEWS = 3


def effect_in(scan: Scan, figure: Array) -> tuple[Field, list[Observation]] | None:
    """What of the frame's solid the `figure`'s posed faces leave out, and the pictures of that alone; if any."""
    pictures = [seen for seen in scan.observations if seen.weight == 1]
    drawn = [silhouette(seen.camera.project(figure), seen.body.shape) for seen in pictures]
    apart = [seen.body & (seen.certainty == 1) & ~grown(own, _CLEAR) for seen, own in zip(pictures, drawn, strict=True)]
    missing = np.median([mask.sum() for mask in apart])
    surplus = np.median([(own & ~grown(seen.body, _CLEAR)).sum() for seen, own in zip(pictures, drawn, strict=True)])
    area = np.median([seen.body.sum() for seen in pictures])
    if len(pictures) < _FEWEST_VIEWS or missing < _LEAST * area or surplus > _MISPLACED * missing:
        return None
    field = scan.field
    is_solid = field.values < 0
    is_seed = np.zeros_like(is_solid)
    is_seed[is_solid] = _votes(field.points(is_solid), pictures, apart) >= max(_WITNESSES * len(pictures), 2)
    if not is_seed.any():
        return None
    is_free = np.zeros_like(is_solid)
    is_free[is_solid] = _votes(field.points(is_solid), pictures, [~own for own in drawn]) > 0
    is_kept = ndimage.binary_dilation(is_seed, np.ones((3, 3, 3)), round(_REACH / field.cell), mask=is_free)
    room = field.cell * (0.3 - blurred(ndimage.binary_dilation(is_kept).astype(np.float32), 0.6)) * 2
    effect = field.with_values(np.maximum(field.values, room)).trimmed(0.0)
    alone = [replace(seen, coverage=seen.coverage * ~own) for seen, own in zip(pictures, drawn, strict=True)]
    return (effect, alone) if (effect.values < 0).any() else None


def _votes(points: Array, pictures: Sequence[Observation], masks: Sequence[Array]) -> Array:
    votes: Array = np.sum(
        [lookup(mask, seen.camera.project(points)) for seen, mask in zip(pictures, masks, strict=True)], axis=0
    )
    return votes
