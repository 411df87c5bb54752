"""What an asset shows at each step of a clip, for formats that hold no bones."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from recon.asset.asset import Asset
from recon.asset.part import Part, joined
from recon.base.arrays import Array
from recon.figure.clip import NOTHING, SKINNED, Clip, Keys
from recon.figure.skeleton import Skeleton
from recon.figure.skinning import skinned
from recon.geometry.mesh import Mesh


def steps_of(asset: Asset, clip: Clip) -> list[Part | None]:
    """In the colours that are delivered; None where nothing shows."""
    if clip.keys is None:
        return [None if number == NOTHING else asset.parts[number].recoloured(asset.swap) for number in clip.parts]
    assert asset.skeleton is not None
    poses = poses_of(asset.skeleton, clip.keys)[: -1 : 2 if clip.frames else 1]
    shown, effects = clip.parts if clip.frames else [SKINNED] * len(poses), clip.effects
    worn, scale = [part for part in asset.parts if part.skin and part.is_worn], np.array(asset.placing.scale)
    worn = [part for part in worn if clip.name not in part.absent_in] or worn
    found: list[Part | None] = []
    for pose, number, effect in zip(poses, shown, effects or [NOTHING] * len(poses), strict=True):
        if number == SKINNED:
            moved = [replace(part, mesh=posed_mesh(part, pose, scale)) for part in worn]
            found.append(joined(moved if effect == NOTHING else [*moved, asset.parts[effect]]))
        else:
            found.append(None if number == NOTHING else asset.parts[number])
    return [part and part.recoloured(asset.swap) for part in found]


def frames_of(asset: Asset) -> dict[tuple[str, int], Part | None]:
    """What shows for each of the sprites' frames that was built, by clip and number."""
    found: dict[tuple[str, int], Part | None] = {}
    for clip in asset.sprite_clips:
        shown = dict(zip(clip.frames, steps_of(asset, clip), strict=True))
        found |= {(clip.name, frame): shown[frame] for frame in sorted(shown)}
    return found or {(asset.placing.clip, asset.placing.frame): asset.rest}


def posed_mesh(part: Part, pose: Array, scale: Array) -> Mesh:
    assert part.skin is not None
    return part.mesh.at(skinned(part.mesh.vertices / scale, part.skin, pose) * scale)


def poses_of(skeleton: Skeleton, keys: Keys) -> Array:
    """(keys, bones, 3, 4): each bone's map from rest."""
    turns = Rotation.from_quat(keys.rotations.reshape(-1, 4)).as_matrix().reshape(len(keys.times), -1, 3, 3)
    heads = np.zeros(turns.shape[:3])
    for bone, parent in enumerate(skeleton.parents[1:], 1):
        offsets = np.broadcast_to(keys.translations.get(bone, skeleton.offsets[bone]), heads[:, bone].shape)
        heads[:, bone] = heads[:, parent] + np.einsum("kij,kj->ki", turns[:, parent], offsets)
        turns[:, bone] = np.einsum("kij,kjl->kil", turns[:, parent], turns[:, bone])
    return np.concatenate([turns, (heads - np.einsum("kbij,bj->kbi", turns, skeleton.heads))[..., None]], axis=3)
