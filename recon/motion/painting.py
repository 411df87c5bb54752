"""Painting the rest mesh from every frame: an arm that swings away shows the ribs, and a fall shows the soles."""

from dataclasses import replace

import numpy as np

from recon.anatomy.shape import Shape
from recon.anatomy.skeleton import Skin
from recon.base.arrays import Array, dot, unit
from recon.geometry.mesh import Mesh
from recon.geometry.raster import Raster
from recon.motion.skin import skinned
from recon.motion.voting import Jury
from recon.texture.blending import consensus
from recon.texture.labels import UNSEEN
from recon.texture.paint import Paint, paint
from recon.texture.sight import Sight

_SQUARENESS = 1.5  # the power of how squarely a view sees a point, in its weight
_LEAST_FACING = 0.15
_SHARP = 0.25  # px from a pixel's centre, within which it speaks for a texel; the frames' pixels fall all over


def painted(mesh: Mesh, skin: Skin, rest: Shape, jury: Jury) -> Paint:
    """Views that agree are blended. Drawn and palette art keeps its own pixels, and other frames only fill the gaps."""
    if rest.body is not None:  # Its other frames only guess at its far side.
        return paint(mesh, rest)
    blends = not rest.is_tolerant and rest.views[0].matte.picture.shadow_index is None

    def retouch(raster: Raster, sources: Array, colours: Array) -> None:
        wanted = np.flatnonzero(blends | (sources == UNSEEN))
        looks, squarest = [], np.zeros(len(wanted))
        for capture, pose in zip(jury.captures, jury.poses, strict=True):
            moved = Mesh(skinned(mesh.vertices, skin, pose), mesh.faces)
            places = raster.blend(moved.corners)[wanted]
            normals = unit(raster.blend(moved.vertex_normals[mesh.faces])[wanted])
            for view, snapshot in enumerate(capture.snapshots[: len(rest.views)]):
                facing, found = Sight(snapshot, moved, 2).look(places, normals)
                seen = np.flatnonzero(facing > _LEAST_FACING).astype(np.int32)
                aside = snapshot.camera.project(places[seen])[:, :2] % 1 - 0.5
                nearness = np.exp(-dot(aside, aside) / (2 * _SHARP**2))
                looks.append((seen, nearness * (facing[seen] * snapshot.weight) ** _SQUARENESS, found[seen]))
                better = seen[facing[seen] > squarest[seen]]
                squarest[better], sources[wanted[better]], colours[wanted[better]] = facing[better], view, found[better]
        if blends:
            mixed, is_known = consensus(
                [(seen, weights, found.astype(np.float32)) for seen, weights, found in looks], len(wanted)
            )
            colours[is_known] = mixed[is_known]

    return paint(mesh, replace(rest, blends=blends), retouch)
