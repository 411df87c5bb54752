"""Whether a character's file is right: every frame of it, played and held against the sprites."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from recon.asset.asset import Asset
from recon.checking import shadow
from recon.checking.animation import Animation, Moment, moments_of
from recon.checking.check import FAILED, Check, worst
from recon.checking.engine_file import check_engine_file
from recon.checking.frame import Frame, playback
from recon.checking.wardrobe import check_wardrobe
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.export.written import Export
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, result_of


@dataclass(frozen=True)
class FrameVerdict:
    clip: str
    frame: int
    checks: list[Check]
    outlines: Mapping[str, float]  # by direction, the overlap with the sprite's


@dataclass(frozen=True)
class Verdict:
    whole: list[Check]  # of the file as a whole
    frames: list[FrameVerdict]
    causes: tuple[str, ...]  # what is known to be amiss with the input, each with its mend

    @property
    def failure(self) -> str:
        """What is worst, its likely cause and the mend; "" if all passed."""
        return failure_of(self.whole, self.frames, self.causes)


def failure_of(whole: Sequence[Check], frames: Sequence[FrameVerdict], causes: Sequence[str]) -> str:
    if failed := [check for check in whole if check.status == FAILED]:
        return " ".join(f"{check.figure}. {check.advice}".rstrip() for check in failed[:3])
    if not (bad := [frame for frame in frames if worst(frame.checks) == FAILED]):
        return ""
    frame = min(bad, key=lambda frame: min(frame.outlines.values(), default=0.0))
    check = next(check for check in frame.checks if check.status == FAILED)
    where = f"frame {frame.frame} of clip '{frame.clip}'"
    if check.key == "build":
        return f"{where} could not be built: {check.figure}."
    where += f", from {min(frame.outlines, key=frame.outlines.__getitem__)}" if frame.outlines else ""
    count = f" in {len(bad)} of {len(frames)} frames, worst" if len(bad) > 1 else ""
    mend = f"The likely cause is that {causes[0]}." if causes else check.advice
    return f"the model is unlike its sprites{count} in {where} ({check.heading.lower()}: {check.figure}). {mend}"


def checked_steps(sprites: SpriteSet, asset: Asset, stem: str, formats: Sequence[str]) -> Steps[tuple[Export, Verdict]]:
    """The character's files, and the verdict on its GLB. With no GLB among them, one is made for the purpose."""
    layered = sprites if asset.bare is not None else None
    checked: tuple[Export, Verdict] = yield from result_of(Task(checked_export, (asset, stem, formats, layered)))
    return checked


def checked_export(
    asset: Asset, stem: str, formats: Sequence[str], layered: SpriteSet | None
) -> tuple[Export, Verdict]:
    made = export(asset, stem, formats)
    return made, verdict_of(asset, made.files.get(f"{stem}.glb"), layered)


def verdict_of(asset: Asset, glb: bytes | None = None, layered: SpriteSet | None = None) -> Verdict:
    """`layered` are the sprites of an asset whose parts are layers. An engine's file is held against a plain one."""
    whole = [Check("whole", "Nothing is left out", FAILED, fault) for fault in asset.faults]
    plain = glb if glb and asset.writing.is_plain else asset_glb(asset)
    if glb and not asset.writing.is_plain:
        whole.append(check_engine_file(glb, plain, asset.placing.scale, is_t_pose=asset.writing.is_t_pose))
    file = Animation.of(plain, asset.source)
    if layered is not None:
        whole += check_wardrobe(layered, asset, file)
    frames = [FrameVerdict(*at, [Check("build", "Builds", FAILED, cause)], {}) for at, cause in asset.unbuilt.items()]
    known: dict[object, FrameVerdict] = {}
    for (clip, number), target in asset.targets.items():
        moments = moments_of(asset, clip, number)
        states = tuple(file.bodies(moment) for moment in moments)
        played = playback(tuple(tuple(file.name_of(nodes[0]) for nodes in state) for state in states))
        if played.status == FAILED:
            frames.append(FrameVerdict(clip, number, [played], {}))
            continue
        key = (clip, number) if asset.is_tracked else (target, states[-1])  # A flipbook's frames may share a part.
        found = known[key] = known.get(key) or _frame_verdict(asset, file, clip, number, moments[-1])
        frames.append(FrameVerdict(clip, number, [played, *found.checks], found.outlines))
    return Verdict(whole, frames, asset.shape.causes)


def _frame_verdict(asset: Asset, file: Animation, clip: str, number: int, moment: Moment) -> FrameVerdict:
    placing, target, (nodes,) = asset.placing, asset.targets[clip, number], file.bodies(moment)
    is_at_rest = (clip, number) == (placing.clip, placing.frame)
    corners = np.vstack([file.corners(node, moment) for node in nodes]) * placing.scale
    unposed = np.vstack([file.unposed(node) for node in nodes]) * placing.scale if asset.is_tracked else None
    frame = Frame(corners, target, placing, is_at_rest and placing.is_idle, unposed)
    checks = frame.checks
    if is_at_rest or not asset.is_tracked:
        labels = tuple(view.label for view in target.views)
        checks.append(frame.directions(labels, tuple(file.extras["views"]) if is_at_rest else None))
    if is_at_rest:
        checks.append(shadow.check(asset.shape, frame.unmoved))
    return FrameVerdict(clip, number, checks, frame.outlines)
