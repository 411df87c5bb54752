"""The light that the fit found, in words; and the sprites with it taken out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, dot, length, unit
from recon.base.findings import Finding
from recon.figure.figure import Figure, Topology
from recon.figure.light import AMBIENT, Light
from recon.geometry.masks import carried_on
from recon.geometry.mesh import Mesh
from recon.observe.observation import GAMMA, Observation
from recon.render.drawing import Drawing, cast_shadows
from recon.render.shading import shaded
from recon.settings.options import ESTIMATED

_SAME_LAMP = 0.9  # the cosine between two that are told as one
_WEAK = 0.08  # of all the light: a lamp with less is not told of
_FAINT_SHADING = 0.06  # the spread of brightness, in its logarithm, under which a light shows nothing
_COVERED = 0.3  # of a pixel, from which the drawing gives its light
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


def unlit_colours(light: Light, looks: Sequence[tuple[Mesh, Observation]]) -> list[Array]:
    """Each picture's colours as they would be under an even light. Each has the one mesh in its own pose."""
    topology = Topology.of(looks[0][0])
    shadings = [_shading(Figure.white(topology, mesh.vertices, light), seen) for mesh, seen in looks]
    full = np.percentile(
        np.concatenate([shade[seen.body] for (_, seen), (shade, _) in zip(looks, shadings, strict=True)]), _LIT
    )
    unlit = []
    for (_, seen), (shade, shine) in zip(looks, shadings, strict=True):
        matt = np.maximum(seen.linear - shine[..., None], seen.linear / 2)
        plain = matt / np.maximum(shade / (full + 1e-9), _DEEPEST_SHADE)[..., None]
        unlit.append(np.rint(255 * plain.clip(0, 1) ** (1 / GAMMA)).astype(np.uint8))
    return unlit


def _shading(white: Figure, seen: Observation) -> tuple[Array, Array]:
    """For each pixel, the light on white paint and the highlight. They are carried on past the figure's outline."""
    drawing = Drawing.of(white, seen.camera, seen.coverage.shape, cast_shadows(white, seen.camera))
    shine = shaded(white.normals.of_vertices, 0 * white.paint, white.light.numbers, drawing.axes, drawing.shadows)
    both = np.column_stack([drawing.colours[:, 0] - shine[:, 0], shine[:, 1:]])
    picture = drawing.raster.picture(drawing.raster.samples(both))
    picture = carried_on(picture, picture[..., 3] > _COVERED)
    shade, highlight = np.moveaxis(picture[..., :2] / np.maximum(picture[..., 3:], _COVERED), 2, 0)
    return shade, highlight
