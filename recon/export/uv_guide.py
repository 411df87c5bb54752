"""Each atlas as a picture to paint on, and its layout as another to lay over it."""

import cv2
import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.asset.repainting import atlas_name, paintable
from recon.base.arrays import Array
from recon.export.written import Export
from recon.sprites.pictures import encode_png

_LEAST_SIDE = 1024  # px, at which the edges of the faces can be told apart
_EDGE, _SEAM = (255, 255, 255, 130), (255, 60, 60, 255)
_FRACTION = 4  # bits, of the places that OpenCV draws at


def write(asset: Asset, stem: str) -> Export:
    made = Export()
    for part in paintable(asset, "--uv-guide"):
        atlas, guide = (atlas_name(asset, part, stem, kind) for kind in ("atlas", "uv"))
        made.files.update({atlas: encode_png(part.recoloured(asset.swap).paint.atlas), guide: encode_png(_guide(part))})
        made.notes[guide] = f"the layout of {atlas}; paint on that, and pass it as --texture"
        made.starters.add(atlas)
    return made


def _guide(part: Part) -> Array:
    """Lines on a clear picture that is a whole number of times as large as the atlas. Seams are red."""
    mesh, size = part.mesh.bare(), np.array(part.paint.sources.shape[::-1])
    size *= -(-_LEAST_SIDE // size.max())
    edges = np.stack([part.paint.uv, np.roll(part.paint.uv, -1, axis=1)], axis=2).reshape(-1, 2, 2)
    is_seam = ~np.isclose(edges, edges[mesh.twins, ::-1]).all(axis=(1, 2))
    faces, others = np.arange(len(edges)) // 3, mesh.twins // 3
    is_diagonal = (faces < 2 * mesh.quads) & (faces // 2 == others // 2)
    picture, lines = np.zeros((*size[::-1], 4), np.uint8), np.rint((edges * size - 0.5) * 2**_FRACTION).astype(np.int32)
    for which, colour in ((~is_diagonal, _EDGE), (is_seam, _SEAM)):
        cv2.polylines(picture, list(lines[which]), False, colour, shift=_FRACTION)
    return picture
