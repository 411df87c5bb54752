"""Which held things can share a bone. A game may sling its large weapons where it still holds its small ones."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, transform
from recon.geometry.camera import pixel_centres
from recon.geometry.contour import contour
from recon.geometry.masks import grown, stamp
from recon.sprites.layers import Layer
from recon.wardrobe.held import held_solid
from recon.wardrobe.layer_frames import LayerFrame

_SOLID = 160  # alpha: over that of a soft shadow
_FRAMES_A_CLIP = 2
_ALONGSIDE = 0.05  # of the larger thing's span: how near to it the smaller one's pixels must lie
_APART = 0.65  # of the share that does so in their best clip, under which they part in another
_ASKEW = 30.0  # degrees: so do two that cross at this angle in one clip, and are in line in another
_FILLED = 0.8  # the coverage of a pixel that is surely the thing's
_WORST_FRAMES, _CARRIED = 3, 0.9  # as many as a short clip has; and the share of their pixels that it must cover

Pixels = dict[str, dict[tuple[int, str], Array]]  # by clip, and then by frame and direction


def held_alike(layers: Sequence[Layer]) -> list[list[Layer]]:
    """The layers in groups, within which the smaller of any two lies along the larger in every clip."""
    pixels = {layer: _pixels_of(layer) for layer in layers}
    groups: list[list[Layer]] = []
    for layer in layers:
        alike = (group for group in groups if not any(_part(pixels[layer], pixels[other]) for other in group))
        if (group := next(alike, None)) is None:
            groups.append([layer])
        else:
            group.append(layer)
    return groups


def is_carried(layer_frames: Sequence[LayerFrame], track: Array, place: Array) -> bool:
    """Whether a thing covers its pixels in every frame, on a bone with that `track` that holds it at `place`."""
    if not layer_frames or (field := held_solid(layer_frames, track, place, is_rough=True)) is None:
        return not layer_frames
    vertices, counts = contour(field).vertices, np.ones((len(layer_frames), 2))
    for count, layer_frame in zip(counts, layer_frames, strict=True):
        places = transform(vertices, track[layer_frame.frame, :, :3]) + track[layer_frame.frame, :, 3]
        for picture in layer_frame.observations:
            is_filled = picture.coverage > _FILLED
            is_near = grown(stamp(picture.camera.project(places), is_filled.shape))
            count += (is_filled & is_near).sum(), is_filled.sum()
    worst = np.argsort(counts[:, 0] / counts[:, 1], kind="stable")[:_WORST_FRAMES]
    covered, filled = counts[worst].sum(axis=0)
    return bool(covered >= _CARRIED * filled)


def _pixels_of(layer: Layer) -> Pixels:
    return {
        clip.name: {
            (frame, direction): points
            for frame in range(len(clip.frames))[:: -(len(clip.frames) // _FRAMES_A_CLIP or 1)]
            for direction, cel in clip.frames[frame].items()
            if len(points := pixel_centres(cel.picture.rgba[..., 3] >= _SOLID) + cel.corner)
        }
        for clip in layer.clips
    }


def _part(one: Pixels, other: Pixels) -> bool:
    shares, angles = [], []
    for clip in one.keys() & other.keys():
        pairs = [sorted((one[clip][key], other[clip][key]), key=len) for key in one[clip].keys() & other[clip].keys()]
        if pairs:
            reach = 1 + _ALONGSIDE * max(np.ptp(large, axis=0).max() for _, large in pairs)
            shares.append(np.concatenate([cKDTree(large).query(small)[0] <= reach for small, large in pairs]).mean())
            angles.append(np.median([_angle(small, large) for small, large in pairs]))
    return bool(shares and (min(shares) < _APART * max(shares) or min(angles) < _ASKEW / 3 < _ASKEW < max(angles)))


def _angle(one: Array, other: Array) -> float:
    """The degrees between the long axes of two sets of pixels."""
    # Squared, a pixel's place has twice its bearing, and so is the same at both ends of an axis.
    first, second = ((((points - points.mean(axis=0)) * (1, 1j)).sum(axis=1) ** 2).sum() for points in (one, other))
    return float(abs(np.degrees(np.angle(first * np.conj(second)))) / 2)
