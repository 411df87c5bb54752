"""Painting a mesh from any number of pictures of it, in any poses."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.anatomy.shape import Shape
from recon.base.arrays import Array, dot, transform, unit
from recon.geometry.mesh import Mesh
from recon.geometry.raster import Raster
from recon.texture.blending import consensus
from recon.texture.labels import UNSEEN
from recon.texture.light import Look, without_light
from recon.texture.paint import Paint, paint
from recon.texture.sight import Sight, Snapshot

_SQUARENESS = 1.5  # the power of how squarely a view sees a point, in its weight
_LEAST_FACING = 0.15
_SHARP = 0.25  # px from a pixel's centre, within which it speaks for a texel; the frames' pixels fall all over

Frames = Sequence[tuple[Array, Sequence[Snapshot]]]  # for each, where it has the mesh's vertices, and its pictures


def gathered(mesh: Mesh, rest: Shape, frames: Frames, *, delight: bool) -> Paint:
    """Views that agree are blended. Drawn and palette art keeps its own pixels, and other frames only fill the gaps.

    `delight` takes the painted light out, and so blends any art.
    """
    if rest.body is not None:  # One view shows no light turning, and its other frames only guess at its far side.
        return paint(mesh, rest)
    blends = delight or (not rest.is_tolerant and rest.views[0].matte.picture.shadow_index is None)

    def retouch(raster: Raster, sources: Array, colours: Array) -> None:
        wanted = np.flatnonzero(blends | (sources == UNSEEN))
        looks, squarest = [], np.zeros(len(wanted))
        for vertices, snapshots in frames:
            moved = Mesh(vertices, mesh.faces)
            places = raster.blend(moved.corners)[wanted]
            normals = unit(raster.blend(moved.vertex_normals[mesh.faces])[wanted])
            for view, snapshot in enumerate(snapshots[: len(rest.views)]):
                facing, found = Sight(snapshot, moved, 2).look(places, normals)
                seen = np.flatnonzero(facing > _LEAST_FACING).astype(np.int32)
                aside = snapshot.camera.project(places[seen])[:, :2] % 1 - 0.5
                weights = np.exp(-dot(aside, aside) / (2 * _SHARP**2)) * (facing[seen] * snapshot.weight) ** _SQUARENESS
                turned = transform(normals[seen if delight else seen[:0]], snapshot.camera.matrix[:, :3])
                looks.append(Look(seen, weights, found[seen], turned.astype(np.float32)))
                better = seen[facing[seen] > squarest[seen]]
                squarest[better], sources[wanted[better]], colours[wanted[better]] = facing[better], view, found[better]
        if blends:
            plain = without_light(looks, len(wanted)) if delight else [look.colours for look in looks]
            votes = [(look.points, look.weights, own) for look, own in zip(looks, plain, strict=True)]
            mixed, is_known = consensus(votes, len(wanted))
            colours[is_known] = mixed[is_known]

    return paint(mesh, replace(rest, blends=blends), retouch)
