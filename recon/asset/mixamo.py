"""A person's skeleton as Mixamo has it: under its names, and with a third bone in the spine."""

from dataclasses import replace

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.figure.clip import Keys
from recon.figure.plans.table import armature_of
from recon.figure.skinning import by_bone, heaviest

PREFIX, UPPER_CHEST = "mixamorig:", "UpperChest"
_WORDS = {
    **{"UpperChest": "Spine2", "Chest": "Spine1", "Toes": "ToeBase"},
    **{"UpperArm": "Arm", "LowerArm": "ForeArm", "UpperLeg": "UpLeg", "LowerLeg": "Leg"},
}


def mixamo_name(bone: str) -> str:
    """The root, and a bone that no plan has, keep their own."""
    if bone not in (*armature_of("humanoid").names[1:], UPPER_CHEST):
        return bone
    word = next((word for word in _WORDS if bone.endswith(word)), "")
    return PREFIX + bone.removesuffix(word) + _WORDS.get(word, "")


def with_upper_chest(asset: Asset) -> Asset:
    """The chest's upper half gets a bone of its own, which moves with the chest in every clip."""
    old = asset.skeleton
    assert old is not None
    chest, new = old.names.index("Chest"), old.names.index("Chest") + 1
    rise = (old.heads[old.names.index("Neck")] - old.heads[chest]) / 2
    copied = [*range(new), chest, *range(new, len(old.names))]  # the old bone that each moves as

    def number(bone: int) -> int:
        """Whatever hung from the chest hangs from the new bone."""
        return bone + (bone >= chest)

    def weighted(part: Part) -> Part:
        if part.skin is None:
            return part
        weights = by_bone(part.skin, len(old.names))[:, copied]
        heights = (part.mesh.vertices / asset.placing.scale - old.heads[chest]) @ rise / (rise @ rise + 1e-12)
        weights[:, new] *= np.clip(heights - 0.5, 0, 1)
        weights[:, chest] -= weights[:, new]
        return replace(part, skin=heaviest(weights), lower=tuple(map(weighted, part.lower)))

    def keyed(keys: Keys) -> Keys:
        moves = {
            bone + (bone > chest): places - rise * (old.parents[bone] == chest)
            for bone, places in keys.translations.items()
        }
        return replace(keys, rotations=np.insert(keys.rotations, new, (0, 0, 0, 1), axis=1), translations=moves)

    parents = [number(parent) for parent in old.parents]
    skeleton = replace(
        old,
        names=(*old.names[:new], UPPER_CHEST, *old.names[new:]),
        parents=(*parents[:new], chest, *parents[new:]),
        heads=np.insert(old.heads, new, old.heads[chest] + rise, axis=0),
        sockets={name: (number(bone), place) for name, (bone, place) in old.sockets.items()},
        bind=None if old.bind is None else old.bind[copied],
    )
    clips = tuple(replace(clip, keys=clip.keys and keyed(clip.keys)) for clip in asset.clips)
    return replace(asset, skeleton=skeleton, parts=tuple(map(weighted, asset.parts)), clips=clips)
