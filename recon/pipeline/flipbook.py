"""The job that builds a flipbook: every frame as a part of its own, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.asset.placing import Placing
from recon.asset.standing import standing
from recon.base.digests import fingerprint
from recon.base.errors import ReconError, TaskLostError
from recon.base.findings import Finding, Notice
from recon.figure.clip import NOTHING, USUAL_FPS, Clip
from recon.geometry.mesh import Mesh
from recon.pipeline.frames import build_part, find_faults, meshes_of, unsound
from recon.pipeline.keying import listed, sinking
from recon.pipeline.recipe import Cels
from recon.pipeline.still import Still
from recon.settings.options import DEFAULT
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, required

_DISSOLVED = 0.3  # of the opaque pixels at rest: a frame with fewer, if it cannot be built, shows nothing
_PARTS_A_TASK = 16  # that are proved sound together, since one alone takes less time than sending it off

Outcome = Part | ReconError | None  # None for a frame with nothing in it


Frame = tuple[SpriteClip, int]


def flipbook_steps(
    sprites: SpriteSet, still: Still, clips: Sequence[SpriteClip], posed: Mapping[str, Mesh]
) -> Steps[Asset]:
    """`still` is the selected frame. `posed` has, by look, any figure that was fitted to all frames."""
    keys = looks_in(clips)
    at_rest = keys[sprites.selection()]
    known: dict[str, Outcome] = {} if at_rest in posed else {at_rest: still.asset.parts[0]}
    built = yield from parts_steps(sprites, still, {sprites.selection(): at_rest} | keys, known, posed)
    first, placing = built[at_rest], still.asset.placing
    if not isinstance(first, Part):
        built[at_rest] = still.asset.parts[0]
    elif placing.is_idle and placing.is_grounded and not placing.is_flying:
        built[at_rest] = standing(first, None)
    built = {key: built[key] for key in (at_rest, *keys.values())}
    return replace(with_steps(still.asset, sprites, clips, keys, built), is_joint=bool(posed))


def looks_in(clips: Sequence[SpriteClip]) -> dict[Frame, str]:
    return {(clip, frame): look_of(cels) for clip in clips for frame, cels in enumerate(clip.frames)}


def parts_steps(
    sprites: SpriteSet, still: Still, keys: Mapping[Frame, str], known: Mapping[str, Outcome], posed: Mapping[str, Mesh]
) -> Steps[dict[str, Outcome]]:
    """By look, what is `known` and then what comes of building each other frame."""
    outcomes = dict(known)
    tasks, shared = {}, fingerprint(still.basis, still.decal_from)
    for (clip, frame), key in keys.items():
        if not clip.is_drawn(frame):
            outcomes.setdefault(key, None)
        elif key not in outcomes and key not in tasks:
            try:
                arguments = still.basis, sprites.cels(clip, frame), still.decal_from, posed.get(key)
                tasks[key] = Task(build_part, arguments, (shared, key, posed.get(key)), work=1)
            except ReconError as error:
                outcomes[key] = error
    return outcomes | (yield from _placed(tasks, still.asset.placing))


def look_of(cels: Cels) -> str:
    """Equal for frames that look the same, however long they show. Such frames share one part."""
    return fingerprint([(name, cels[name].corner, cels[name].picture.look) for name in sorted(cels)])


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


def with_steps(
    asset: Asset,
    sprites: SpriteSet,
    clips: Sequence[SpriteClip],
    keys: Mapping[Frame, str],
    outcomes: Mapping[str, Outcome],
) -> Asset:
    """The asset with the parts among `outcomes`, and clips that show them. Looks may share a skinned part."""
    built = {key: outcome for key, outcome in outcomes.items() if isinstance(outcome, Part)}
    distinct = {part: number for number, part in enumerate(dict.fromkeys(built.values()))}
    numbers = {key: distinct[part] for key, part in built.items()}
    parts = tuple(part if part.skin else replace(part, name=f"body_{number}") for part, number in distinct.items())
    rest_clip, rest_frame = sprites.selection()
    fewest = _DISSOLVED * _opaque_pixels(rest_clip.frames[rest_frame])
    flips, warnings, unbuilt, targets = [], [], {}, dict(asset.targets)
    for clip in clips:
        shown: list[int] = []
        for frame, cels in enumerate(clip.frames):
            if (key := keys[clip, frame]) in numbers:
                shown.append(numbers[key])
                if (target := built[key].target) is not None:
                    targets[clip.name, frame] = target
            elif _opaque_pixels(cels) <= fewest:
                shown.append(NOTHING)
            else:
                shown.append(shown[-1] if shown else 0)
                unbuilt[clip.name, frame] = str(outcomes[key]).split(": ", 1)[-1]
        flips.append(Clip.of(clip, shown, sprites.settings.fps))
        warnings += _clip_warnings(clip.name, shown, parts, asset.placing)
    findings = dict(asset.findings)
    if sprites.settings.fps is None and (untimed := [clip.name for clip in clips if not clip.seconds]):
        note = f"the source gives no timing for {', '.join(untimed)}; --fps settles it"
        findings["fps"] = Finding(USUAL_FPS, DEFAULT, note)
    asset = replace(asset, parts=parts, clips=tuple(flips), findings=findings, clip_warnings=tuple(warnings))
    played = {(flip.name, frame) for flip in flips for frame in flip.frames} | {
        (asset.placing.clip, asset.placing.frame)
    }
    return replace(asset, unbuilt=unbuilt, targets={at: targets[at] for at in targets if at in played})


def _clip_warnings(name: str, shown: Sequence[int], parts: Sequence[Part], placing: Placing) -> list[str]:
    warnings = list[str]()
    if blank := [frame for frame, number in enumerate(shown) if number == NOTHING]:
        text = f"clip '{name}' shows nothing in {listed(blank)}, where the figure is gone"
        warnings.append(Notice(text, at=(name, blank[0])))
    depths = [0.0 if number == NOTHING else -parts[number].mesh.lowest for number in shown]
    return warnings + sinking(name, depths, placing)


def _opaque_pixels(cels: Cels) -> float:
    return sum(cel.picture.solid_pixels for cel in cels.values()) / max(len(cels), 1)
