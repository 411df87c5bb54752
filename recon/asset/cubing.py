"""A painted part made of cubes, each of one colour."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.asset.part import Part
from recon.base.arrays import Array, distinct_rows
from recon.figure.skeleton import Skin
from recon.figure.skinning import heaviest
from recon.finish.surface.cubes import MOST_CUBES, Cubes, Lattice, Panel, mesh_of, panels_of, scene_of
from recon.finish.texture.atlas import packed
from recon.finish.texture.labels import UNSEEN
from recon.finish.texture.paint import Paint
from recon.geometry.field import HALF_AROUND
from recon.geometry.mesh import Mesh
from recon.geometry.raster import texels

_UNRELATED = 0.05  # the weight that two cubes have in common, under which they move apart
_WEIGHT_STEPS = 4  # Faces are merged only if their cubes' weights are the same to so many steps, so joints still bend.
_INSET = 0.01  # texels by which a panel's places keep inside its own


@dataclass(frozen=True, eq=False)
class Nearest:
    """For each of some cubes, the nearest point of a part's surface."""

    part: Part
    faces: Array
    shares: Array  # (cubes, 3) of each corner

    @classmethod
    def of(cls, part: Part, lattice: Lattice, mask: Array) -> "Nearest":
        centres = lattice.places(np.argwhere(mask) + 0.5)
        found = scene_of(part.mesh).compute_closest_points(centres.astype(np.float32))
        shares = found["primitive_uvs"].numpy()
        return cls(part, found["primitive_ids"].numpy(), np.column_stack([1 - shares.sum(axis=1), shares]))

    def texels(self, picture: Array) -> Array:
        """Of a picture that is laid out as the part's atlas is."""
        return texels(picture, np.einsum("nc,nck->nk", self.shares, self.part.paint.uv[self.faces]))

    def weights(self, skin: Skin) -> Array:
        """(cubes, bones)."""
        own = np.zeros((len(skin.bones), int(skin.bones.max()) + 1), np.float32)
        np.add.at(own, (np.arange(len(own))[:, None], skin.bones), skin.weights)
        mixed: Array = np.einsum("nc,ncb->nb", self.shares, own[self.part.mesh.faces[self.faces]])
        return mixed


def outermost(solid: Array) -> Array:
    """The cubes that touch the outside, if only in a corner."""
    outer: Array = solid & ~ndimage.binary_erosion(solid, np.ones((3, 3, 3)))
    return outer


def cubed(part: Part, lattice: Lattice) -> Part:
    """Each cube takes the colour, and any weights, of the nearest point of the part."""
    lattice = lattice.coarser(max(float(np.ptp(part.mesh.vertices, axis=0).max()) / MOST_CUBES, 1.0))
    cubes = Cubes.filling(part.mesh, lattice)
    cubes = (cubes if part.skin is None else _parted(cubes, part, part.skin)).sound()
    outer = outermost(cubes.solid)
    nearest, numbers = Nearest.of(part, cubes.lattice, outer), _numbered(outer)
    kinds, weights = None, None if part.skin is None else nearest.weights(part.skin)
    if weights is not None:
        kinds = 1 + distinct_rows(np.rint(_WEIGHT_STEPS * weights).astype(float))[1][numbers]
    panels = panels_of(cubes.solid, kinds)
    mesh, owners = mesh_of(panels, outer.shape)
    uv, atlas_cubes = _laid_out(panels, mesh, owners, numbers)
    sources = np.where(atlas_cubes < 0, UNSEEN, nearest.texels(part.paint.sources)[atlas_cubes]).astype(np.int8)
    paint = Paint(uv, nearest.texels(part.paint.atlas)[atlas_cubes], sources, part.paint.is_blended)
    skin = None if weights is None else heaviest(_at_vertices(mesh, numbers, weights))
    return Part(Mesh(cubes.lattice.places(mesh.vertices), mesh.faces), paint, skin, cube=lattice.side)


def swollen(part: Part, by: float) -> Part:
    """A part of cubes with its sides and tops moved out `by` px, so that one under it does not flicker through."""
    mesh = part.bound_mesh
    outward = np.sign(mesh.vertex_normals.round(6))
    outward[:, 1] = outward[:, 1].clip(0)
    vertices = mesh.vertices + by * outward
    return replace(part, mesh=mesh.at(vertices)) if part.stored is None else replace(part, stored=vertices)


def _numbered(mask: Array) -> Array:
    """Each cube's number among those of the mask, or -1."""
    return np.where(mask, np.cumsum(mask).reshape(mask.shape) - 1, -1)


def _parted(cubes: Cubes, part: Part, skin: Skin) -> Cubes:
    """A slit between an arm and the trunk is thinner than a cube. There the bulkier side gives up a layer."""
    solid = cubes.solid
    places, numbers, weights = (
        np.argwhere(solid),
        _numbered(solid),
        Nearest.of(part, cubes.lattice, solid).weights(skin),
    )
    beside = np.concatenate([numbers[tuple((places + step).T)] for step in HALF_AROUND])
    pairs = np.column_stack([np.tile(np.arange(len(places)), len(HALF_AROUND)), beside])[beside >= 0]
    pairs = pairs[np.minimum(weights[pairs[:, 0]], weights[pairs[:, 1]]).sum(axis=1) < _UNRELATED]
    if not len(pairs):
        return cubes
    starts, ends = cubes.lattice.places(places[pairs.T] + 0.5)
    rays = np.hstack([starts, ends - starts]).astype(np.float32)
    pairs = pairs[scene_of(part.mesh).cast_rays(rays)["t_hit"].numpy() < 1]
    bones = weights.argmax(axis=1)
    bulk = np.bincount(bones)[bones] + bones / len(weights.T)  # The bone's number settles a tie.
    return cubes.without(places[np.where(bulk[pairs[:, 0]] > bulk[pairs[:, 1]], *pairs.T)])


def _laid_out(panels: list[Panel], mesh: Mesh, owners: Array, numbers: Array) -> tuple[Array, Array]:
    """The mesh's places in an atlas with a texel for each bare face, and the cube of each texel there, or -1."""
    sizes = np.array([panel.size for panel in panels])
    corners, shape = packed(sizes + 2)
    cubes = np.full(shape, -1)
    for panel, (column, row) in zip(panels, corners, strict=True):
        own = np.pad(numbers[panel.cubes].transpose(panel.axis, *panel.spans[::-1])[0], 1, mode="edge")
        cubes[row : row + len(own), column : column + len(own.T)] = own
    firsts, spans = np.array([panel.first for panel in panels]), np.array([panel.spans for panel in panels])
    within = np.take_along_axis(mesh.corners - firsts[owners, None], spans[owners, None], axis=2)
    return (corners[owners, None] + 1 + within.clip(_INSET, sizes[owners, None] - _INSET)) / shape[::-1], cubes


def _at_vertices(mesh: Mesh, numbers: Array, weights: Array) -> Array:
    """The summed weights of the cubes round each vertex."""
    sums = np.zeros((len(mesh.vertices), weights.shape[1]))
    for corner in np.ndindex(2, 2, 2):
        own = numbers[tuple((mesh.vertices + np.array(corner) / 2 - 0.25).astype(int).T)]
        sums += weights[own] * (own >= 0)[:, None]
    shares: Array = sums / sums.sum(axis=1, keepdims=True)
    return shares
