"""Time each stage of a draft beside Open3D: `python -m diagnostics.benchmark [INPUT...]`.

Both get the same masks and the same tight 1 px grid for carving. A whole frame uses its own.
"""

import os
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import open3d as o3d
from skimage.measure import marching_cubes

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.batch.scene import town_folder
from recon.finish.surface.soundness import examine
from recon.finish.texture.paint import paint
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.simplify import simplify
from recon.observe.view import View
from recon.pipeline.frames import build_part, find_faults, meshes_of
from recon.pipeline.recipe import Cels
from recon.pipeline.shaping import mattes_of, shape_of
from recon.pipeline.still import Still, still_steps
from recon.readers.loading import load
from recon.sprites.sprite_set import SpriteSet
from recon.start.hull.cones import carve_hull, fill_hull
from recon.start.hull.silhouettes import Silhouettes
from recon.tasks.task import run_here

_ROUNDS = 7
_FAR = 1e6  # px: Open3D's camera is a pinhole, which from this far is as good as orthographic


def measure(sprites: SpriteSet) -> dict[str, float]:
    """Median milliseconds by stage. The two sides take turns, so that a busy machine slows both."""
    draft = run_here(still_steps(sprites.with_options({"quality": "draft"}), *sprites.selection()))
    built, basis, cels = draft.asset, draft.basis, sprites.cels(*sprites.selection())
    views, triangles = built.own_views, basis.recipe.surface.triangles
    if built.body is not None:
        raise ReconError(f"{sprites.source}: has one view, so nothing is carved; pass sprites with several directions")
    grid, times = _tight_grid(views), defaultdict(list)

    def timed(stage: str, work: Callable[..., Any], *arguments: object) -> Any:
        start = time.perf_counter()
        result = work(*arguments)
        times[stage].append(1000 * (time.perf_counter() - start))
        return result

    for _ in range(_ROUNDS + 1):
        voxels = timed("Open3D carve", _open3d_carve, views, grid)
        timed("carve", lambda: fill_hull(grid, Silhouettes.of(views, fine=False)))
        theirs = timed("Open3D cubes", marching_cubes, np.pad(voxels, 1).astype(np.float32), 0.5)
        timed("Open3D decimate", _open3d_decimate, *theirs[:2], triangles)
        mattes = timed("masks", mattes_of, basis.recipe, cels)
        shape = timed("field", partial(shape_of, hollows=False), basis, mattes)
        mesh = timed("simplify", simplify, timed("cubes", contour, shape.field), triangles)
        timed("paint", paint, mesh, shape, None)
        timed("check", examine, mesh.corners)
        timed("draft", _whole_frame, draft, cels)
    medians = {stage: statistics.median(taken[1:]) for stage, taken in times.items()}
    return medians | {"Open3D whole": sum(taken for stage, taken in medians.items() if stage.startswith("Open3D"))}


def _whole_frame(still: Still, cels: Cels) -> None:
    """All that a flipbook does for one frame."""
    placing = still.asset.placing
    part = build_part(still.basis, cels, still.decal_from).moved(placing.contact.translation)
    find_faults([meshes_of(part)], placing.scale)


def _tight_grid(views: Sequence[View]) -> Field:
    hull = carve_hull(Silhouettes.of(views), 1.0)
    cells = np.argwhere(hull.values < 0)
    low, high = cells.min(axis=0) - 1, cells.max(axis=0) + 2
    return replace(hull, values=np.zeros(high - low, np.float32), origin=hull.origin + low)


def _open3d_carve(views: Sequence[View], grid: Field) -> Array:
    voxels = o3d.geometry.VoxelGrid.create_dense(grid.origin - 0.5, np.ones(3), 1.0, *map(float, grid.values.shape))
    for view in views:
        camera, pinhole = view.camera, o3d.camera.PinholeCameraParameters()
        centre = (camera.pivot[0] - 0.5, camera.pivot[1] - 0.5)
        pinhole.intrinsic = o3d.camera.PinholeCameraIntrinsic(*view.matte.picture.size, _FAR, _FAR, *centre)
        pinhole.extrinsic = np.array([[*camera.right, 0], [*-camera.up, 0], [*-camera.toward, _FAR], [0, 0, 0, 1]])
        voxels.carve_silhouette(o3d.geometry.Image(view.matte.body.astype(np.float32)), pinhole)
    inside = np.zeros(grid.values.shape, bool)
    inside[tuple(np.array([voxel.grid_index for voxel in voxels.get_voxels()]).T)] = True
    return inside


def _open3d_decimate(vertices: Array, faces: Array, triangles: int) -> None:
    vectors = o3d.utility.Vector3dVector(vertices.astype(float)), o3d.utility.Vector3iVector(faces.astype(np.int32))
    o3d.geometry.TriangleMesh(*vectors).simplify_quadric_decimation(triangles)


def table(results: dict[str, dict[str, float]]) -> str:
    """Markdown: milliseconds by stage, and then how many times as fast as Open3D carving and a draft are."""
    rows = [["ms", *results], ["---"] * (len(results) + 1)]
    rows += [[stage, *(f"{found[stage]:.1f}" for found in results.values())] for stage in next(iter(results.values()))]
    for ours, theirs in (("carve", "Open3D carve"), ("draft", "Open3D whole")):
        rows.append([f"{theirs} / {ours}", *(f"{found[theirs] / found[ours]:.2f}" for found in results.values())])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    try:
        paths = [Path(name) for name in sys.argv[1:]] or [town_folder() / "warrior.png", town_folder() / "cow"]
        print(table({os.path.relpath(path): measure(load(path)) for path in paths}))
    except ReconError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
