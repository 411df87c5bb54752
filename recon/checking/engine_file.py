"""Whether a file that was written for an engine shows what the plain one does, which all other checks measure."""

import numpy as np

from recon.base.arrays import Array, length
from recon.checking.animation import Animation, Moment
from recon.checking.check import Check, judged
from recon.finish.surface.soundness import examine

_MEAN_SHIFT = 0.5  # px: skinning twice, into the T-pose and out of it, rounds the joints a little
_KEYS_A_CLIP = 8
_LEVEL_ARMS = 5.0  # degrees


def check_engine_file(delivered: bytes, plain: bytes, scale: tuple[float, float, float]) -> Check:
    """`scale` is the px to an output unit."""
    ours, theirs = (Animation.of(glb, "the file") for glb in (delivered, plain))
    nodes = [
        [
            number
            for number, node in enumerate(one.tree["nodes"])
            if "skin" in node or ("mesh" in node and node["name"].startswith("body"))
        ]
        for one in (ours, theirs)
    ]
    faults = [fault for node in nodes[0] for fault in examine(ours.stored(node)).faults]
    moments: list[tuple[Moment, Moment]] = [] if theirs.samplers else [(None, None)]
    for name, clip in zip(ours.samplers, theirs.samplers, strict=True):
        moments += [
            ((name, at), (clip, at)) for at in np.linspace(0, theirs.seconds(clip), _KEYS_A_CLIP + 1)[:-1] + 1e-4
        ]
    shift = max(
        float(length((ours.corners(node, one) - theirs.corners(twin, other)) * scale).mean())
        for node, twin in zip(*nodes, strict=True)
        for one, other in moments
    )
    figure, passed = (
        f"the file for its engine plays within {shift:.2f} px of the plain file",
        shift <= _MEAN_SHIFT and not faults,
    )
    if ours.tree.get("skins", [{}])[0].get("name") == "humanoid":
        slant = _slant_of_arms(ours)
        figure, passed = (
            f"{figure}, and its arms are bound within {slant:.1f} degrees of level",
            passed and slant <= _LEVEL_ARMS,
        )
    advice = "Build it with another --triangles, or without --engine and pose it in the editor."
    return judged("engine", "Fit for its engine", passed, ", but has ".join([figure, *faults[:1]]), advice)


def _slant_of_arms(file: Animation) -> float:
    names = [file.tree["nodes"][node]["name"] for node in file.tree["skins"][0]["joints"]]
    heads: dict[str, Array] = dict(zip(names, file.joints(None)[:, :3, 3], strict=True))
    spans = np.array(
        [
            sign * (heads[side + end] - heads[side + start])
            for side, sign in (("Left", 1), ("Right", -1))
            for start, end in (("UpperArm", "LowerArm"), ("LowerArm", "Hand"))
        ]
    )
    return float(np.degrees(np.arctan2(length(spans[:, 1:]), spans[:, 0])).max())
