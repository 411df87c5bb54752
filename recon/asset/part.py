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
    stored: Array | None = None  # its vertices in the skeleton's bind pose, if that is not the pose at rest
    decal: Decal | None = None  # the shadow that shows with it
    lower: tuple["Part", ...] = ()  # the levels of detail under this one
    error: float = 0.0  # for such a level: the furthest that it and the full mesh lie apart
    name: str = "body"
    slot: str | None = None  # where it is worn, if it is a layer's
    is_worn: bool = True  # whether a layer's shows at first
    absent_in: tuple[str, ...] = ()  # the clips in which its layer is not drawn
    cube: float = 0.0  # the side of the cubes that it is made of, if it is
    target: Target | None = None  # what its frame looks like, if it shows just one

    @property
    def bound_mesh(self) -> Mesh:
        """As a GLB stores it."""
        return self.mesh.at(self.mesh.vertices if self.stored is None else self.stored)

    def moved(self, translation: Array) -> "Part":
        """The decal stays where it is, on the ground."""
        lower = tuple(level.moved(translation) for level in self.lower)
        stored = None if self.stored is None else self.stored + translation
        return replace(self, mesh=self.mesh.moved(translation), stored=stored, lower=lower)

    def at_level(self, level: int) -> "Part":
        """The part with less detail. The first level under the full one is 1."""
        own = self.lower[level - 1]
        kept = {name: getattr(self, name) for name in ("decal", "name", "slot", "is_worn", "absent_in")}
        return replace(own, **kept)

    def recoloured(self, swap: Swap | None) -> "Part":
        if swap is None:
            return self
        lower = tuple(level.recoloured(swap) for level in self.lower)
        return replace(self, paint=replace(self.paint, atlas=swap(self.paint.atlas)), lower=lower)


def joined(parts: Sequence[Part]) -> Part:
    """The parts as one, with one atlas, for what cannot hold several. It is no longer skinned."""
    if len(parts) == 1:
        return parts[0]
    starts = np.cumsum([0, *(len(part.mesh.vertices) for part in parts)])
    faces = [part.mesh.faces + start for part, start in zip(parts, starts, strict=False)]
    mesh = Mesh(np.vstack([part.mesh.vertices for part in parts]), np.vstack(faces), parts[0].mesh.quads)
    pictures = [
        np.dstack([part.paint.atlas, part.paint.sources.view(np.uint8), part.paint.normal_map]) for part in parts
    ]
    pages = onto_pages(pictures, [part.paint.uv for part in parts], largest=sys.maxsize)
    (page,), uv = pages.pictures, np.vstack([uv for _, uv in pages.places])
    relief = page[..., 4:].copy() if any(part.paint.relief is not None for part in parts) else None
    is_blended = any(part.paint.is_blended for part in parts)
    paint = Paint(uv, page[..., :3].copy(), page[..., 3].astype(np.int8), is_blended, relief)
    return Part(mesh, paint, decal=parts[0].decal, cube=parts[0].cube)
