"""Painting a mesh from any number of pictures of it, in any poses."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, dot, transform, unit
from recon.finish.texture.blending import consensus, density
from recon.finish.texture.filling import Texels, from_surroundings
from recon.finish.texture.labels import UNSEEN
from recon.finish.texture.light import Look, without_light
from recon.finish.texture.paint import Paint, paint
from recon.finish.texture.sight import Sight, Snapshot
from recon.finish.texture.unwrapping import unwrap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import Raster, rasterize
from recon.settings.groups import SurfaceOptions
from recon.start.shape import Shape

_SQUARENESS = 1.5  # the power of how squarely a view sees a point, in its weight
_LEAST_FACING = 0.15
_SHARP = 0.25  # px from a pixel's centre, within which it speaks for a texel; the frames' pixels fall all over

Frames = Sequence[tuple[Array, Sequence[Snapshot]]]  # for each, where it has the mesh's vertices, and its pictures


def is_blended(rest: Shape, options: SurfaceOptions) -> bool:
    """Whether its views agree and its colours are not bound to a palette, or else its light is to be taken out."""
    has_palette = options.is_voxel or rest.views[0].matte.picture.shadow_index is not None
    return options.delight or not (rest.is_drawn or has_palette)


def gathered(mesh: Mesh, rest: Shape, frames: Frames, options: SurfaceOptions) -> Paint:
    """Views that agree are blended. Drawn and palette art keeps its own pixels, and other frames only fill the gaps."""
    if rest.body is not None:  # One view shows no light turning, and its other frames only guess at its far side.
        return paint(mesh, rest)
    labels = [view.matte.label for view in rest.views]
    if is_blended(rest, options):
        return unwrapped_paint(mesh, frames, labels, blends=True, delight=options.delight)

    def retouch(raster: Raster, sources: Array, colours: Array) -> None:
        wanted = sources == UNSEEN
        sources[wanted], colours[wanted], _ = _looked_at(mesh, raster, wanted, frames, labels)

    return paint(mesh, rest, retouch)


def unwrapped_paint(mesh: Mesh, frames: Frames, labels: Sequence[str], *, blends: bool, delight: bool) -> Paint:
    """Paint in a few large charts. A texel's source is the number among `labels` of the view that sees it best."""
    places, size = unwrap(mesh, density(mesh))
    raster = rasterize(places, size, reach=1.0)
    is_drawn = raster.faces >= 0
    sources, colours, looks = _looked_at(mesh, raster, np.ones(is_drawn.sum(), bool), frames, labels, delight=delight)
    if blends:
        plain = without_light(looks, len(colours)) if delight else [look.colours for look in looks]
        votes = [(look.points, look.weights, own) for look, own in zip(looks, plain, strict=True)]
        mixed, is_known = consensus(votes, len(colours))
        colours[is_known] = mixed[is_known]
    if (seen := sources != UNSEEN).any() and not seen.all():
        points = Texels(raster.blend(mesh.corners), unit(raster.blend(mesh.vertex_normals[mesh.faces])))
        colours[~seen] = from_surroundings(points[~seen], points[seen], colours[seen])
    nearest = ndimage.distance_transform_edt(~is_drawn, return_distances=False, return_indices=True)
    numbers = (np.cumsum(is_drawn) - 1).reshape(size)[tuple(nearest)]  # The margins carry on each chart's edge.
    source_map = np.where(is_drawn, sources[numbers], UNSEEN).astype(np.int8)
    return Paint(places[..., :2] / size[::-1], colours[numbers], source_map, is_blended=True)


def _looked_at(
    mesh: Mesh, raster: Raster, wanted: Array, frames: Frames, labels: Sequence[str], *, delight: bool = False
) -> tuple[Array, Array, list[Look]]:
    """For the `wanted` texels: the view that sees each most squarely, its colour there, and every look."""
    count, looks = int(wanted.sum()), []
    squarest, sources, colours = np.zeros(count), np.full(count, UNSEEN), np.zeros((count, 3), np.uint8)
    for vertices, snapshots in frames:
        moved = Mesh(vertices, mesh.faces)
        places = raster.blend(moved.corners)[wanted]
        normals = unit(raster.blend(moved.vertex_normals[mesh.faces])[wanted])
        for snapshot in (snapshot for snapshot in snapshots if snapshot.label in labels):
            facing, found = Sight(snapshot, moved, 2).look(places, normals)
            seen = np.flatnonzero(facing > _LEAST_FACING).astype(np.int32)
            aside = snapshot.camera.project(places[seen])[:, :2] % 1 - 0.5
            weights = np.exp(-dot(aside, aside) / (2 * _SHARP**2)) * (facing[seen] * snapshot.weight) ** _SQUARENESS
            turned = transform(normals[seen if delight else seen[:0]], snapshot.camera.matrix[:, :3])
            looks.append(Look(seen, weights, found[seen], turned.astype(np.float32)))
            better = seen[facing[seen] > squarest[seen]]
            squarest[better], colours[better] = facing[better], found[better]
            sources[better] = labels.index(snapshot.label)
    return sources, colours, looks
