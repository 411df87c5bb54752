"""One closed, painted mesh."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import Array
from recon.figure.skeleton import Skin
from recon.finish.texture.pages import onto_pages
from recon.finish.texture.paint import Paint
from recon.geometry.mesh import Mesh
from recon.observe.decal import Decal
from recon.observe.target import Target
from recon.sprites.swaps import Swap


@dataclass(frozen=True, eq=False)
class Part:
    """Lengths are in sprite pixels."""

    mesh: Mesh
    paint: Paint
    skin: Skin | None = None
    decal: Decal | None = None  # the shadow that shows with it
    lower: tuple["Part", ...] = ()  # the levels of detail under this one
    error: float = 0.0  # for such a level: the furthest that it and the full mesh lie apart
    name: str = "body"
    slot: str | None = None  # where it is worn, if it is a layer's
    is_worn: bool = True  # whether a layer's shows at first
    cube: float = 0.0  # the side of the cubes that it is made of, if it is
    target: Target | None = None  # what its frame looks like, if it shows just one

    def moved(self, translation: Array) -> "Part":
        """The decal stays where it is, on the ground."""
        lower = tuple(level.moved(translation) for level in self.lower)
        return replace(self, mesh=self.mesh.moved(translation), lower=lower)

    def at_level(self, level: int) -> "Part":
        """The part with less detail. The first level under the full one is 1."""
        return replace(self.lower[level - 1], decal=self.decal, name=self.name, slot=self.slot, is_worn=self.is_worn)

    def recoloured(self, swap: Swap | None) -> "Part":
        return self if swap is None else replace(self, paint=replace(self.paint, atlas=swap(self.paint.atlas)))


def joined(parts: Sequence[Part]) -> Part:
    """The parts as one, with one atlas, for what cannot hold several. It is no longer skinned."""
    if len(parts) == 1:
        return parts[0]
    starts = np.cumsum([0, *(len(part.mesh.vertices) for part in parts)])
    faces = [part.mesh.faces + start for part, start in zip(parts, starts, strict=False)]
    mesh = Mesh(np.vstack([part.mesh.vertices for part in parts]), np.vstack(faces))
    with_sources = [np.dstack([part.paint.atlas, part.paint.sources.view(np.uint8)]) for part in parts]
    pages = onto_pages(with_sources, [part.paint.uv for part in parts], largest=sys.maxsize)
    (page,), uv = pages.pictures, np.vstack([uv for _, uv in pages.places])
    paint = Paint(
        uv, page[..., :-1].copy(), page[..., -1].astype(np.int8), any(part.paint.is_blended for part in parts)
    )
    return Part(mesh, paint, decal=parts[0].decal, cube=parts[0].cube)
