"""A humanoid bound afresh in a T-pose, with clips that play as they did."""

from dataclasses import replace

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.asset.steps import posed_mesh, poses_of
from recon.asset.tracked import SKINNED, TrackedClip
from recon.base.arrays import Array, length
from recon.figure.skeleton import HIPS
from recon.figure.skinning import posed
from recon.finish.rig.clip import BoneClip
from recon.finish.rig.t_pose import t_pose
from recon.finish.surface.soundness import examine
from recon.finish.surface.untangling import untangled
from recon.motion.keys import local_keys, moving_bones

_STRADDLES = (3.0, 8.0, 13.0)  # degrees: thick legs need more room than Unity's own three, and it allows fifteen more
_MOST_SHIFT = 0.35  # px, on average


def in_t_pose(asset: Asset) -> Asset | None:
    """None if its mesh would pass through itself, or not come back as it was. Layers take the bare figure's pose."""
    assert asset.skeleton is not None
    figure, scale = asset.bare or asset.parts[SKINNED], np.array(asset.placing.scale)
    for straddle in _STRADDLES:
        pose = t_pose(asset.skeleton, straddle)
        pose[HIPS:, 1, 3] += figure.mesh.lowest / scale[1] - posed_mesh(figure, pose, scale).lowest / scale[1]
        if (whole := _sound(figure, pose, scale)) is None:
            continue
        if not _comes_back(figure, whole, pose, scale):
            return None
        if asset.bare is None:
            return _rebound(replace(asset, parts=(whole, *asset.parts[1:])), pose)
        found = {part: _sound(part, pose, scale) for part in asset.parts}
        parts = tuple(sound or _moved(part, pose, scale) for part, sound in found.items())
        warnings = [f"layer '{part.name}' passes through itself in the T-pose" for part in found if not found[part]]
        return _rebound(replace(asset, parts=parts, clip_warnings=(*asset.clip_warnings, *warnings)), pose)
    return None


def _comes_back(drawn: Part, bound: Part, pose: Array, scale: Array) -> bool:
    """Skinning into a pose and out of it shrinks whatever two bones share, the more the further they turn."""
    back = posed_mesh(bound, _inverse(pose)[:, :3], scale)
    return float(length(back.vertices - drawn.mesh.vertices).mean()) <= _MOST_SHIFT


def _inverse(pose: Array) -> Array:
    return np.linalg.inv(np.concatenate([pose, np.tile((0.0, 0, 0, 1), (len(pose), 1, 1))], axis=1))


def _moved(part: Part, pose: Array, scale: Array) -> Part:
    return replace(
        part, mesh=posed_mesh(part, pose, scale), lower=tuple(_moved(level, pose, scale) for level in part.lower)
    )


def _sound(part: Part, pose: Array, scale: Array) -> Part | None:
    """The part and its lower levels in the pose, if all of them can be sound there."""
    mesh = untangled(posed_mesh(part, pose, scale))
    if mesh is None or examine(mesh.corners / scale).faults:
        return None
    lower = tuple(sound for level in part.lower if (sound := _sound(level, pose, scale)))
    return replace(part, mesh=mesh, lower=lower) if len(lower) == len(part.lower) else None


def _rebound(asset: Asset, pose: Array) -> Asset:
    drawn = asset.skeleton
    assert drawn is not None
    sockets = {name: (bone, pose[bone] @ [*place, 1]) for name, (bone, place) in drawn.sockets.items()}
    skeleton = replace(drawn, heads=posed(pose, np.arange(len(pose)), drawn.heads), sockets=sockets)
    back = _inverse(pose)
    keys = [
        local_keys(skeleton, np.einsum("kbij,bjl->kbil", poses_of(drawn, clip), back), (1, 1, 1))
        for clip in asset.bone_clips
    ]
    moving = moving_bones(skeleton, [places for _, places in keys], asset.placing.scale)
    clips: list[BoneClip | TrackedClip] = []
    for clip, bones, (rotations, places) in zip(asset.clips, asset.bone_clips, keys, strict=True):
        rekeyed = replace(bones, rotations=rotations, translations={bone: places[:, bone] for bone in moving})
        clips.append(replace(clip, bones=rekeyed) if isinstance(clip, TrackedClip) else rekeyed)
    return replace(asset, skeleton=skeleton, clips=tuple(clips))
