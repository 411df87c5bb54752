"""Trim: what a picture shows beside its form, such as a chimney, a beam's end or a flag.

Each piece is its own outline, drawn out along the line of sight by its width, where the form is nearest to it. So the
projection is the sprite's.
"""

import numpy as np
from scipy import ndimage
from skimage.measure import find_contours

from recon.base.arrays import Array
from recon.geometry.booleans import prism
from recon.geometry.masks import carried_on, distance_to, grown, pieces
from recon.geometry.mesh import Mesh
from recon.geometry.raster import front_depths
from recon.observe.view import View
from recon.start.forms.profiles import corners_of

_ROOT = 1  # px by which a piece reaches into the form
_SMALLEST = 3  # pixels
_TOLERANCES = (0.55, 0.9, 1.5, 2.5)  # px, to which its outline is drawn: the first that the budget allows
_THINNEST = 0.7  # px either side
_CLEAR = 0.11  # px above the form's base, so that no face of a piece lies in that


def trim_of(form: Mesh, view: View, triangles: int, *, with_slivers: bool) -> list[Mesh]:
    """Pieces of about that many triangles in all. Those that fill the most for each come first.

    A sliver is what lies all along the form, a pixel wide.
    """
    body, camera = np.pad(view.matte.body, 2), view.camera.shifted((2, 2))
    depths = front_depths(camera.project(form.corners), body.shape)
    covered = np.isfinite(depths)
    if not covered.any():
        return []
    depths = ndimage.gaussian_filter(carried_on(depths, covered), 1.5)
    widths = distance_to(~(body & ~covered))
    is_left = body & ~covered
    is_left &= with_slivers or grown(is_left & ~grown(covered))
    found = sorted((own for own in pieces(is_left) if len(own) >= _SMALLEST), key=len, reverse=True)
    made: list[tuple[float, Mesh]] = []
    for tolerance in _TOLERANCES:
        made = []
        for number, piece in enumerate(found):
            mask = np.zeros_like(body)
            mask[tuple(piece.T)] = True
            half = max(float(widths[mask].max()), _THINNEST)
            # No two pieces have a face or an edge in common, if each is shifted by a little of its own.
            outlines = [own + 0.01 * np.sin([number + 1, 2 * number + 1]) for own in _outlines(mask, body, tolerance)]
            if outlines and (plate := prism(outlines, np.eye(3), -half, half)):
                pixels = plate.vertices[:, :2]
                deep = ndimage.map_coordinates(depths, pixels[:, ::-1].T - 0.5, order=1, mode="nearest") - half / 2
                if camera.toward[1] > 0.1:
                    sunk = form.lowest + _CLEAR - camera.unproject(pixels, deep - half)[:, 1]
                    deep += np.maximum(sunk, 0) / camera.toward[1]
                mesh = Mesh(camera.unproject(pixels, deep + plate.vertices[:, 2]), plate.faces[:, ::-1].copy())
                made.append((len(piece) / len(mesh.faces), mesh))
        if 2 * sum(len(mesh.faces) for _, mesh in made) <= triangles:  # A union cuts about as many more.
            break
    made.sort(key=lambda own: -own[0])
    counts = 2 * np.cumsum([len(mesh.faces) for _, mesh in made])
    return [mesh for (_, mesh), count in zip(made, counts, strict=True) if count <= triangles]


def _outlines(piece: Array, body: Array, tolerance: float) -> list[Array]:
    """As (column, row)."""
    traced = find_contours(grown(piece, _ROOT) & body, 0.5, fully_connected="high")
    outlines = [own[corners_of(own, tolerance)[:-1], ::-1] + 0.5 for own in traced]
    return [own for own in outlines if len(own) > 2]
