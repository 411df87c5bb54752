"""A skinned character as one mesh, for engines that load no more.

Each part that shows only in some frames is stored as a speck inside the body, on a bone of its own that enlarges it.
"""

from dataclasses import replace

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import joined
from recon.base.arrays import length
from recon.figure.clip import SKINNED
from recon.figure.skeleton import HIPS, Skin

_ROW = 4  # specks each way, in the block that they lie in
_PITCH, _SPECK = 0.3, 0.12  # px between specks, and the radius of each


def as_one_mesh(asset: Asset) -> tuple[Asset, dict[int, tuple[int, float]]]:
    """And by the number that each other part had, its bone and the scale at which that shows it."""
    skeleton, body, scale = asset.skeleton, asset.parts[SKINNED], np.array(asset.placing.scale)
    if skeleton is None or asset.bare is not None or not 1 < len(asset.parts) <= 1 + _ROW**3:
        return asset, {}
    solid = asset.shape.field
    core = solid.points(solid.values == solid.values.min())[0] + asset.placing.contact.translation
    if skeleton.bind is not None:
        core = scale * (skeleton.bind[HIPS] @ [*(core / scale), 1])
    parts, shown, homes, middles = [replace(body, mesh=body.bound_mesh)], {}, [], {}
    for number, part in enumerate(asset.parts[1:], 1):
        bone, middle = len(skeleton.names) + number - 1, part.mesh.vertices.mean(axis=0)
        growth = float(length(part.mesh.vertices - middle).max()) / _SPECK
        homes.append(core + _PITCH * (np.array(np.unravel_index(number - 1, (_ROW,) * 3)) - _ROW // 2))
        mesh = part.mesh.at(homes[-1] + (part.mesh.vertices - middle) / growth)
        parts.append(replace(part, mesh=mesh, skin=Skin.stiff(len(mesh.vertices), bone)))
        shown[number], middles[bone] = (bone, growth), middle / scale
    skins = [part.skin for part in parts if part.skin]
    skin = Skin(np.vstack([own.bones for own in skins]), np.vstack([own.weights for own in skins]))
    still = np.tile(np.eye(3, 4), (len(homes), 1, 1))
    skeleton = replace(
        skeleton,
        names=(*skeleton.names, *(part.name for part in parts[1:])),
        parents=(*skeleton.parents, *[0] * len(homes)),
        heads=np.vstack([skeleton.heads, np.array(homes) / scale]),
        bind=None if skeleton.bind is None else np.concatenate([skeleton.bind, still]),
    )
    clips = []
    for clip in asset.clips:
        assert clip.keys is not None
        count = len(clip.keys.times)
        rotations = np.concatenate([clip.keys.rotations, np.tile((0.0, 0, 0, 1), (count, len(homes), 1))], axis=1)
        moves = {**clip.keys.translations, **{bone: np.tile(middle, (count, 1)) for bone, middle in middles.items()}}
        clips.append(replace(clip, keys=replace(clip.keys, rotations=rotations, translations=moves)))
    return replace(asset, parts=(replace(joined(parts), skin=skin),), skeleton=skeleton, clips=tuple(clips)), shown
