"""The job that builds a character: first the frame at rest, and then every other frame side by side."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from recon.asset.asset import Asset
from recon.asset.flipbook import NOTHING, USUAL_FPS, FlipClip
from recon.asset.part import Part
from recon.asset.placing import Placing
from recon.base.digests import fingerprint
from recon.base.errors import ReconError, TaskLostError
from recon.base.findings import Finding
from recon.export.table import holds_clips
from recon.geometry.ground import DEEPEST_SINKING
from recon.pipeline.frames import build_part, find_faults, meshes_of, unsound
from recon.pipeline.recipe import Cels
from recon.pipeline.still import still_steps
from recon.settings.options import DEFAULT
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, required

_DISSOLVED = 0.3  # of the opaque pixels at rest: a frame with fewer, if it cannot be built, shows nothing
_PARTS_A_TASK = 16  # that are proved sound together, since one alone takes less time than sending it off

Outcome = Part | ReconError | None  # None for a frame with nothing in it


def asset_steps(sprites: SpriteSet, *, animated: bool = True) -> Steps[Asset]:
    """The character with every clip that its options ask for; or, unless `animated`, with no flipbook."""
    still = yield from still_steps(sprites, *sprites.selection())
    clips = wanted_clips(sprites) if animated and still.asset.skeleton is None else []
    if not clips:
        return still.asset
    keys = {(clip, frame): look_of(cels) for clip in clips for frame, cels in enumerate(clip.frames)}
    outcomes: dict[str, Outcome] = {keys[sprites.selection()]: still.asset.parts[0]}
    tasks, shared = {}, fingerprint(still.basis, still.decal_from)
    for (clip, frame), key in keys.items():
        if not clip.is_drawn(frame):
            outcomes.setdefault(key, None)
        elif key not in outcomes and key not in tasks:
            try:
                arguments = still.basis, sprites.cels(clip, frame), still.decal_from
                tasks[key] = Task(build_part, arguments, (shared, key), work=1)
            except ReconError as error:
                outcomes[key] = error
    outcomes |= yield from _placed(tasks, still.asset.placing)
    return _with_flipbook(still.asset, sprites, clips, keys, outcomes)


def wanted_clips(sprites: SpriteSet) -> list[SpriteClip]:
    """The clips of the flipbook; none for a still."""
    settings = sprites.settings
    clips = list(sprites.clips) if settings.clip is None else [sprites.selection()[0]]
    is_still = settings.origin("frame") != DEFAULT or sum(len(clip.frames) for clip in clips) < 2
    return [] if is_still else clips


def frame_count(sprites: SpriteSet) -> int:
    """About how many frames `asset_steps` builds."""
    with contextlib.suppress(ReconError):
        if holds_clips(sprites.settings.format) and not sprites.settings.rig:
            return len({look_of(cels) for clip in wanted_clips(sprites) for cels in clip.frames}) or 1
    return 1


def look_of(cels: Cels) -> str:
    """Equal for frames that look the same, however long they show. Such frames share one part."""
    return fingerprint([(name, cels[name].corner, replace(cels[name].picture, seconds=None)) for name in sorted(cels)])


def _placed(tasks: Mapping[str, Task], placing: Placing) -> Steps[dict[str, Outcome]]:
    """Each task's part, moved onto the ground and proved sound in the numbers that will be written."""
    outcomes: dict[str, Outcome] = dict(zip(tasks, (yield list(tasks.values())), strict=True))
    translation = placing.contact.translation
    parts = {}
    for key, outcome in outcomes.items():
        if isinstance(outcome, TaskLostError):
            raise outcome
        if isinstance(outcome, Part):
            parts[key] = outcome.moved(translation)
    keys, proofs = list(parts), []
    for start in range(0, len(keys), _PARTS_A_TASK):
        some = keys[start : start + _PARTS_A_TASK]
        identity = [tasks[key].key for key in some], translation, placing.scale
        proofs.append(Task(find_faults, ([meshes_of(parts[key]) for key in some], placing.scale), identity))
    found = [faults for result in (yield proofs) for faults in required(result)]
    for key, faults in zip(keys, found, strict=True):
        outcomes[key] = unsound("its mesh", faults) if faults else parts[key]
    return outcomes


def _with_flipbook(
    asset: Asset,
    sprites: SpriteSet,
    clips: Sequence[SpriteClip],
    keys: Mapping[tuple[SpriteClip, int], str],
    outcomes: Mapping[str, Outcome],
) -> Asset:
    built = {key: outcome for key, outcome in outcomes.items() if isinstance(outcome, Part)}
    numbers = {key: number for number, key in enumerate(built)}
    parts = tuple(replace(part, name=f"body_{number}") for number, part in enumerate(built.values()))
    rest_clip, rest_frame = sprites.selection()
    fewest = _DISSOLVED * _opaque_pixels(rest_clip.frames[rest_frame])
    flips, warnings = [], []
    for clip in clips:
        shown: list[int] = []
        for frame, cels in enumerate(clip.frames):
            if (key := keys[clip, frame]) in numbers:
                shown.append(numbers[key])
            elif _opaque_pixels(cels) <= fewest:
                shown.append(NOTHING)
            else:
                shown.append(shown[-1] if shown else 0)
                cause = str(outcomes[key]).split(": ", 1)[-1]
                warnings.append(f"frame {frame} of clip '{clip.name}' holds the pose before it, because: {cause}")
        flips.append(FlipClip.of(clip, shown, sprites.settings.fps))
        warnings += _clip_warnings(clip.name, shown, parts, asset.placing)
    findings = dict(asset.findings)
    if sprites.settings.fps is None and (untimed := [clip.name for clip in clips if not clip.seconds]):
        note = f"the source gives no timing for {', '.join(untimed)}; --fps settles it"
        findings["fps"] = Finding(USUAL_FPS, DEFAULT, note)
    return replace(asset, parts=parts, clips=tuple(flips), findings=findings, clip_warnings=tuple(warnings))


def _clip_warnings(name: str, shown: Sequence[int], parts: Sequence[Part], placing: Placing) -> list[str]:
    warnings = []
    if blank := [frame for frame, number in enumerate(shown) if number == NOTHING]:
        warnings.append(f"clip '{name}' shows nothing in {_frames(blank)}, where the figure is gone")
    depths = [0.0 if number == NOTHING else -parts[number].mesh.lowest for number in shown]
    sunk = [frame for frame, depth in enumerate(depths) if depth > DEEPEST_SINKING]
    if placing.is_grounded and sunk:
        warnings.append(f"clip '{name}' reaches up to {max(depths):.1f} px under the ground in {_frames(sunk)}")
    return warnings


def _opaque_pixels(cels: Cels) -> float:
    return sum(cel.picture.solid_pixels for cel in cels.values()) / max(len(cels), 1)


def _frames(numbers: Sequence[int]) -> str:
    return f"frame{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
