"""Measure the warrior's recovered motion against the model that he was drawn from: `python -m scripts.tracking`."""

import time
from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

import recon
from fixtures.truth import surface_score
from fixtures.warrior import warrior, warrior_joints
from recon.asset.asset import Asset
from recon.base.arrays import Array, length
from recon.batch.scene import town_folder
from recon.checking.animation import Animation, glb_tree
from recon.export.glb import asset_glb
from recon.geometry.mesh import Mesh
from recon.pipeline.building import asset_steps
from recon.tasks.task import run_here

_OUTSIDE = 1.0  # px from our mesh at rest, within which a true vertex is taken to be on the surface


@dataclass(frozen=True)
class Tracking:
    """One clip's, as means over its frames."""

    surface: float  # the F-score at 1 px
    track: float  # px between true vertices and the points of ours that were nearest to them at rest
    joints: float  # px between the true shoulders, elbows and knees and the bones' heads


def measure(asset: Asset) -> dict[str, Tracking]:
    """`asset` is the skinned warrior. His GLB is played to each frame."""
    assert asset.skeleton is not None
    glb, scale = asset_glb(asset), asset.placing.scale
    played = Animation(glb, glb_tree(glb, asset.name))
    node = next(number for number, node in enumerate(played.tree["nodes"]) if "skin" in node)
    gaps, twins = cKDTree(asset.mesh.corners.reshape(-1, 3)).query(_true_vertices("idle", 0))
    found = {}
    for clip in asset.sprite_clips:
        rows = []
        for frame, seconds in zip(clip.frames, clip.times.tolist(), strict=False):
            corners = played.corners(node, (clip.name, seconds)) * scale
            apart = length(corners.reshape(-1, 3)[twins] - _true_vertices(clip.name, frame))[gaps < _OUTSIDE]
            heads = played.joints((clip.name, seconds))[:, :3, 3] * scale
            true = warrior_joints(clip.name, frame)
            misses = [length(heads[asset.skeleton.names.index(bone)] - place) for bone, place in true.items()]
            rows.append((surface_score(Mesh.welded(corners), warrior(clip.name, frame)), apart.mean(), np.mean(misses)))
        found[clip.name] = Tracking(*np.array(rows).mean(axis=0).tolist())
    return found


def _true_vertices(clip: str, frame: int) -> Array:
    return np.vstack([part.vertices for part in warrior(clip, frame)])


def main() -> None:
    start = time.perf_counter()
    asset = run_here(asset_steps(recon.load(town_folder() / "warrior.png", animation="skinned")))
    print(f"{time.perf_counter() - start:.0f} s on one core, {len(asset_glb(asset)) / 1000:.0f} kB\n")
    print("| Clip | Surface | Track, px | Joints, px |\n|---|---|---|---|")
    for clip, found in measure(asset).items():
        print(f"| {clip} | {found.surface:.2f} | {found.track:.2f} | {found.joints:.1f} |")


if __name__ == "__main__":
    main()
