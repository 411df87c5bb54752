"""The light that the fit found, in words; and the sprites with it taken out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, dot, length, unit
from recon.base.findings import Finding
from recon.figure.figure import Figure
from recon.figure.light import AMBIENT
from recon.observe.observation import GAMMA, Observation
from recon.observe.view import View
from recon.render.drawing import Drawing, cast_shadows
from recon.settings.options import ESTIMATED

_SAME_LAMP = 0.9  # the cosine between two that are told as one
_WEAK = 0.08  # of all the light: a lamp with less is not told of
_FAINT_SHADING = 0.06  # the spread of brightness, in its logarithm, under which a light shows nothing
_LIT = 80  # the percentile of the light in which a colour is taken to be its own
_DEEPEST_SHADE = 0.1  # of that light: what is darker is not brightened any further


def light_found(figure: Figure, observations: Sequence[Observation]) -> Finding:
    """Its value is "camera", "figure" or "flat": what the lamps stay with, if there are any."""
    normals, white = figure.normals.of_vertices[:, :3], replace(figure, albedo=0 * figure.albedo)
    levels = np.log([Drawing.of(white, seen.camera, (1, 1)).colours[:, 0] + 1e-3 for seen in observations])
    weights = np.maximum([dot(normals, seen.camera.toward) for seen in observations], 0) + 1e-9
    turning = levels - np.average(levels, axis=0, weights=weights)
    if np.average(turning**2, weights=weights) ** 0.5 > _FAINT_SHADING:
        return Finding("camera", ESTIMATED, f"the lamps stay with the camera: {_lamps(figure)}")
    sideways = normals[:, ::2] - normals[:, ::2].mean(axis=0)
    slopes = np.einsum("v,vk->k", figure.albedo.mean(axis=1), sideways) / (sideways**2).sum(axis=0)
    if float(length(slopes)) > 3 * _FAINT_SHADING:
        bearing = np.degrees(np.arctan2(*slopes)) % 360
        return Finding("figure", ESTIMATED, f"it turns with the figure, {bearing:.0f} degrees round to its left")
    return Finding("flat", ESTIMATED, "the sprites show no shading to go by")


def _lamps(figure: Figure) -> str:
    lamps: list[Array] = []
    for lamp in sorted(figure.light.lamps, key=lambda lamp: -length(lamp)):
        twin = next((at for at, other in enumerate(lamps) if dot(unit(lamp), unit(other)) > _SAME_LAMP), None)
        lamps = [*lamps, lamp] if twin is None else [other + lamp * (at == twin) for at, other in enumerate(lamps)]
    ambient = figure.light.numbers[AMBIENT]
    total, told = ambient + sum(map(length, lamps)), []
    for across, down, toward in (lamp for lamp in lamps if length(lamp) > _WEAK * total):
        aside, up = np.degrees([np.arctan2(across, toward), np.arctan2(-down, np.hypot(across, toward))])
        side, level = "left" if aside < 0 else "right", "down" if up < 0 else "up"
        where = f"{abs(aside):.0f} degrees {side} and {abs(up):.0f} {level}"
        told.append(f"{np.linalg.norm((across, down, toward)) / total:.0%} from {where}")
    return ", ".join([f"{ambient / total:.0%} ambient", *told])


def unlit_colours(figure: Figure, views: Sequence[View]) -> list[Array]:
    """Each view's picture (rows, columns, 3), from 0 to 255, as it would be under an even light."""
    shadings = [_shading(figure, view) for view in views]
    full = np.percentile(
        np.concatenate([shade[view.matte.body] for view, (shade, _) in zip(views, shadings, strict=True)]), _LIT
    )
    unlit = []
    for view, (shade, shine) in zip(views, shadings, strict=True):
        linear = (view.matte.spread_colour / 255) ** GAMMA
        matt = np.maximum(linear - shine[..., None], linear / 2)
        plain = matt / np.maximum(shade / (full + 1e-9), _DEEPEST_SHADE)[..., None]
        unlit.append(255 * plain.clip(0, 1) ** (1 / GAMMA))
    return unlit


def _shading(figure: Figure, view: View) -> tuple[Array, Array]:
    """For each pixel, the light on white paint and the highlight. They are carried on past the figure's outline."""
    shape, shadows = view.matte.body.shape, cast_shadows(figure, view.camera)
    white, black = (
        Drawing.of(replace(figure, albedo=np.full_like(figure.albedo, level)), view.camera, shape, shadows).picture
        for level in (0.0, -np.inf)
    )
    nearest = tuple(ndimage.distance_transform_edt(white[..., 3] < 0.3, return_distances=False, return_indices=True))
    cover = np.maximum(white[..., 3][nearest], 0.3)
    return (white - black)[..., 0][nearest] / cover, black[..., 0][nearest] / cover
