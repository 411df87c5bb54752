"""Whether a file that was written for an engine shows what the plain one does, which all other checks measure."""

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, length
from recon.checking.animation import Animation, Moment
from recon.checking.check import Check, judged
from recon.finish.surface.soundness import examine

_MEAN_SHIFT = 0.1  # px
_MOMENTS_A_CLIP = 4
_SPECK = 1e-3  # square px: a smaller face has been hidden
_LEVEL_ARMS = 5.0  # degrees
_ARMS = (("UpperArm", "LowerArm", "Hand"), ("Arm", "ForeArm", "Hand"))  # as we name them, and as Mixamo does


def check_engine_file(delivered: bytes, plain: bytes, scale: tuple[float, float, float], *, is_t_pose: bool) -> Check:
    """`scale` is the px to an output unit."""
    ours, theirs = (Animation.of(glb, "the file") for glb in (delivered, plain))
    faults = [fault for node in _bodies(ours) for fault in examine(ours.stored(node)).faults]
    moments: list[tuple[Moment, Moment]] = [] if theirs.samplers else [(None, None)]
    for name, clip in zip(ours.samplers, theirs.samplers, strict=True):
        times = np.linspace(0, theirs.seconds(clip), _MOMENTS_A_CLIP + 1)[:-1] + 1e-4
        moments += [((name, at), (clip, at)) for at in times]
    shift = max(_apart(_shown(ours, one, scale), _shown(theirs, other, scale)) for one, other in moments)
    figure = f"the file for its engine plays within {shift:.2f} px of the plain file"
    passed = shift <= _MEAN_SHIFT and not faults
    if is_t_pose and ours.tree.get("skins", [{}])[0].get("name") == "humanoid":
        slant = _slant_of_arms(ours)
        figure += f", and its arms are bound within {slant:.1f} degrees of level"
        passed &= slant <= _LEVEL_ARMS
    advice = "Build it with another --triangles, or without --engine and pose it in the editor."
    return judged("engine", "Fit for its engine", passed, ", but has ".join([figure, *faults[:1]]), advice)


def _bodies(file: Animation) -> list[int]:
    nodes = enumerate(file.tree["nodes"])
    return [
        number for number, node in nodes if "skin" in node or ("mesh" in node and not node["name"].startswith("shadow"))
    ]


def _shown(file: Animation, moment: Moment, scale: tuple[float, float, float]) -> Array:
    """The middles of the faces that can be seen, in px from the root."""
    found = [np.zeros((0, 3))]
    for node in _bodies(file):
        is_skinned = "skin" in file.tree["nodes"][node]
        if is_skinned or file.size(node, moment) > 0.01:
            root = file.value(file.tree["skins"][0]["joints"][0], "translation", moment) if is_skinned else 0
            corners = (file.corners(node, moment) - root) * scale
            areas = length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
            found.append(corners.mean(axis=1)[areas > _SPECK])
    return np.vstack(found)


def _apart(one: Array, other: Array) -> float:
    if not (len(one) and len(other)):
        return 0.0 if len(one) == len(other) else np.inf
    return max(float(cKDTree(goal).query(points)[0].mean()) for points, goal in ((one, other), (other, one)))


def _slant_of_arms(file: Animation) -> float:
    names = [file.name_of(node).rpartition(":")[2] for node in file.tree["skins"][0]["joints"]]
    heads: dict[str, Array] = dict(zip(names, file.joints(None)[:, :3, 3], strict=True))
    bones = next(bones for bones in _ARMS if f"Left{bones[0]}" in heads)
    arms = [
        sign * np.diff([heads[side + bone] for bone in bones], axis=0) for side, sign in (("Left", 1), ("Right", -1))
    ]
    spans = np.vstack(arms)
    return float(np.degrees(np.arctan2(length(spans[:, 1:]), spans[:, 0])).max())
