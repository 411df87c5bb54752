"""The colour of each vertex under a light, in linear light; and the derivatives of that.

The paint is lit by ambient light and by lamps, after Lambert, and one white highlight is added, after Blinn.
"""

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.figure.light import AMBIENT, CONTRAST, FIRST_LAMP, FIRST_SHADE, GLOSS, HIGHLIGHT, LAMPS

_SHININESS = 16


@kernel
def shaded(normals: Array, paint: Array, light: Array, axes: Array, shadows: Array) -> Array:
    """(vertices, 3). `axes` (3, 3) are the camera's, and `shadows` (vertices, lamps) is 1 where a lamp is hidden."""
    colours = np.empty((len(paint), 3))
    hx, hy, hz, _ = _highlight(light)
    for at in range(len(paint)):
        x, y, z = _turned(normals, at, axes)
        total = _irradiance(x, y, z, light, shadows, at)
        shine = light[GLOSS] * max(x * hx + y * hy + z * hz, 0.0) ** _SHININESS
        for part in range(3):
            colours[at, part] = paint[at, part] * total * (1 + light[CONTRAST] * total) + shine
    return colours


@kernel
def through_shading(
    normals: Array,
    paint: Array,
    light: Array,
    axes: Array,
    shadows: Array,
    by_colours: Array,
    by: tuple[Array, Array, Array],
) -> None:
    """Add to `by` the derivatives by the normals, by the paint's logarithm, and by the light."""
    by_normals, by_albedo, by_light = by
    hx, hy, hz, scale = _highlight(light)
    for at in range(len(paint)):
        by_shine = by_colours[at, 0] + by_colours[at, 1] + by_colours[at, 2]
        if by_shine == 0:
            continue
        x, y, z = _turned(normals, at, axes)
        total, by_level = _irradiance(x, y, z, light, shadows, at), 0.0
        for part in range(3):
            by_level += by_colours[at, part] * paint[at, part]
            by_albedo[at, part] += by_colours[at, part] * paint[at, part] * total * (1 + light[CONTRAST] * total)
        by_total = by_level * (1 + 2 * light[CONTRAST] * total)
        by_light[AMBIENT] += by_total
        by_light[CONTRAST] += by_level * total * total
        cosine = max(x * hx + y * hy + z * hz, 0.0)
        steep = by_shine * cosine ** (_SHININESS - 1)
        by_light[GLOSS] += steep * cosine
        steep *= _SHININESS * light[GLOSS]
        by_light[HIGHLIGHT] += steep * scale * (x - cosine * hx)
        by_light[HIGHLIGHT + 1] += steep * scale * (y - cosine * hy)
        by_light[HIGHLIGHT + 2] += steep * scale * (z - cosine * hz)
        by_x, by_y, by_z = steep * hx, steep * hy, steep * hz
        for lamp in range(LAMPS):
            first = FIRST_LAMP + 3 * lamp
            facing = max(x * light[first] + y * light[first + 1] + z * light[first + 2], 0.0)
            pull = by_total * (facing > 0) * (1 - light[FIRST_SHADE + lamp] * shadows[at, lamp])
            by_light[FIRST_SHADE + lamp] -= by_total * facing * shadows[at, lamp]
            by_light[first] += pull * x
            by_light[first + 1] += pull * y
            by_light[first + 2] += pull * z
            by_x, by_y, by_z = (
                by_x + pull * light[first],
                by_y + pull * light[first + 1],
                by_z + pull * light[first + 2],
            )
        for axis in range(3):
            by_normals[at, axis] += by_x * axes[0, axis] + by_y * axes[1, axis] + by_z * axes[2, axis]


@helper
def _turned(normals: Array, at: int, axes: Array) -> tuple[float, float, float]:
    x, y, z = normals[at, 0], normals[at, 1], normals[at, 2]
    return (
        axes[0, 0] * x + axes[0, 1] * y + axes[0, 2] * z,
        axes[1, 0] * x + axes[1, 1] * y + axes[1, 2] * z,
        axes[2, 0] * x + axes[2, 1] * y + axes[2, 2] * z,
    )


@helper
def _irradiance(x: float, y: float, z: float, light: Array, shadows: Array, at: int) -> float:
    total = light[AMBIENT]
    for lamp in range(LAMPS):
        first = FIRST_LAMP + 3 * lamp
        facing = max(x * light[first] + y * light[first + 1] + z * light[first + 2], 0.0)
        total += facing * (1 - light[FIRST_SHADE + lamp] * shadows[at, lamp])
    return float(total)


@helper
def _highlight(light: Array) -> tuple[float, float, float, float]:
    """Its unit normal, and one over the length of the one that is stored."""
    x, y, z = light[HIGHLIGHT], light[HIGHLIGHT + 1], light[HIGHLIGHT + 2]
    scale = 1 / np.sqrt(x * x + y * y + z * z)
    return x * scale, y * scale, z * scale, scale
