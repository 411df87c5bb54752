"""The job that builds each layer as a part of its own. The motion is the bare figure's, whichever are chosen."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.asset.asset import Asset
from recon.asset.cubing import swollen
from recon.asset.naming import layer_node
from recon.asset.part import Part
from recon.asset.standing import standing
from recon.base.arrays import Array
from recon.base.digests import fingerprint
from recon.base.errors import ReconError
from recon.pipeline.finishing import Finisher
from recon.pipeline.flipbook import look_of
from recon.pipeline.frames import find_faults, frame_steps, meshes_of, target_of
from recon.pipeline.keying import listed
from recon.pipeline.layering import Drawn, LayerSetup, held_part, is_carried_by, layer_cover, layers_grip, worn_part
from recon.pipeline.recipe import Cels
from recon.pipeline.shaping import on_the_canvas
from recon.pipeline.skinned import Solved, idle_steps, moving_asset, solved_steps
from recon.sprites.clips import SpriteClip
from recon.sprites.layers import Layer, Stack
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, required, result_of
from recon.wardrobe.gripping import Grip
from recon.wardrobe.layer_frames import Staging
from recon.wardrobe.sharing import held_alike
from recon.wardrobe.wearer import Wearer
from recon.wardrobe.worn import Neighbours

_GUIDES = 3  # things whose pictures pose a grip's bone; one alone may be too round to show a turn
_SOLE = 1.0  # px from the ground, within which a worn layer is set down on it as the body is
_COAT = 0.02  # px by which a layer of cubes stands off each that it is worn over

Hold = tuple[str, ...]  # the layers that share a bone


@dataclass(frozen=True, eq=False)
class _Room:
    """What the steps share. `key` stands for `setup`, so that no task need be keyed by it."""

    stack: Stack
    setup: LayerSetup
    key: str
    drawn: Mapping[str, Drawn]  # by layer
    unexplained: Sequence[int]

    def trusted(self, layer: Layer) -> Drawn:
        """Its frames, less those in which the body could not be posed."""
        return {frame: cels for frame, cels in self.drawn[layer.name].items() if frame not in self.unexplained}

    def task(self, function: Callable[..., object], *arguments: object, work: int = 0) -> Task:
        return Task(function, (self.setup, *arguments), (self.key, arguments), work)


def dressed_steps(sprites: SpriteSet, clips: Sequence[SpriteClip]) -> Steps[Asset]:
    """`sprites` have a wardrobe."""
    stack = sprites.wardrobe
    assert stack is not None
    if len(sprites.directions) < 3:
        raise ReconError(
            f"{sprites.source}: is drawn from too few sides to tell its layers' shapes apart; drop --parts"
        )
    solved = yield from solved_steps(sprites, clips, (yield from idle_steps(sprites)), must=True)
    room = yield from _room(solved, stack)
    grips = yield from _grips(room)
    motion, tracker = solved.motion(()), solved.tracker
    for grip in grips.values():
        poses = np.concatenate([motion.poses, grip.track[:, None]], axis=1)
        motion = replace(motion, skeleton=grip.added_to(motion.skeleton), poses=poses)
    outcomes = {look: solved.part if clip.is_drawn(frame) else None for (clip, frame), look in solved.looks.items()}
    asset = yield from moving_asset(solved, outcomes, motion, [*tracker.rough, *tracker.unexplained], {})
    parts, faults = yield from _parts(solved, room, grips)
    shape, targets = asset.shape, {}
    if stack.is_dressed:  # The report shows it beside the sprites that it should look like.
        outfit = sprites.dressed()
        cels, basis = outfit.cels(*outfit.idle_frame), solved.still.basis
        built = yield from frame_steps(basis, cels)
        shape = on_the_canvas(built.shape, basis.recipe, cels)
        dressed = {clip.name: clip for clip in outfit.clips}
        found = yield [Task.cached(target_of, basis, outfit.cels(dressed[name], at)) for name, at in asset.targets]
        targets = dict(zip(asset.targets, map(required, found), strict=True))
    return replace(
        asset,
        parts=parts,
        bare=solved.part,
        shape=shape,
        clip_warnings=(*asset.clip_warnings, *_mismatches(stack, clips)),
        faults=(*asset.faults, *faults, *_unposed(clips, motion.frames)),
        targets=targets,
    )


def _room(solved: Solved, stack: Stack) -> Steps[_Room]:
    tracker, rest, recipe = solved.tracker, solved.still.asset.shape, solved.still.basis.recipe
    key, matte = solved.key, rest.views[0].matte
    frames = [scan.observations for scan in tracker.timeline.scans]
    figure = yield from result_of(Task(Wearer.of, (solved.rigging, tracker.poses, frames), key))
    staging = Staging((recipe.window.left, recipe.window.top), matte.kind, matte.shadow_colour)
    setup = LayerSetup(figure, staging, Finisher.of(solved.still.shape, recipe.surface))
    drawn = {layer.name: _by_pose(solved, layer) for layer in stack.layers}
    return _Room(stack, setup, fingerprint(key, staging), drawn, tracker.unexplained)


def _by_pose(solved: Solved, layer: Layer) -> Drawn:
    found: dict[int, Cels] = {}
    for clip in (solved.sprites.idle_clip, *solved.sprites.studied_clips):
        for own, cels in zip(clip.frames, layer.frames_like(clip), strict=False):
            if cels and (number := solved.numbers.get(look_of(own))) is not None:
                found.setdefault(number, cels)
    return found


def _grips(room: _Room) -> Steps[dict[Hold, Grip]]:
    """Each is posed by the largest things of the whole wardrobe that are held so. One that it misses gets its own."""
    kinds: dict[tuple[str, str], list[Layer]] = defaultdict(list)
    for layer in room.stack.layers:
        if layer.grip is not None and layer.name not in room.stack.bare:
            kinds[layer.slot, layer.grip].append(layer)
    holds = [tuple(layer.name for layer in group) for own in kinds.values() for group in held_alike(own)]
    grips = yield from _posed_grips(room, holds)
    sharers = [(name, grip) for hold, grip in grips.items() for name in hold if len(hold) > 1]
    results = yield [room.task(is_carried_by, room.drawn[name], grip) for name, grip in sharers]
    strays = [name for (name, _), result in zip(sharers, results, strict=True) if not required(result)]
    kept = {tuple(name for name in hold if name not in strays): grip for hold, grip in grips.items()}
    kept.pop((), None)
    return kept | (yield from _posed_grips(room, [(name,) for name in strays]))


def _posed_grips(room: _Room, holds: Sequence[Hold]) -> Steps[dict[Hold, Grip]]:
    results = yield [room.task(layers_grip, _guides([room.drawn[name] for name in hold])) for hold in holds]
    return {hold: grip for hold, grip in zip(holds, map(required, results), strict=True) if grip}


def _guides(things: Sequence[Drawn]) -> list[Drawn]:
    """The largest few, and any other that is drawn in a frame in which they are not."""
    sizes = [
        {frame: sum(cel.picture.solid_pixels for cel in cels.values()) for frame, cels in drawn.items()}
        for drawn in things
    ]
    guides: list[Drawn] = []
    covered: set[int] = set()
    for drawn, own in sorted(zip(things, sizes, strict=True), key=lambda pair: -sum(pair[1].values())):
        frames = {frame for frame, size in own.items() if size}
        if len(guides) < _GUIDES or frames - covered:
            guides.append(drawn)
            covered |= frames
    return guides


def _parts(solved: Solved, room: _Room, grips: Mapping[Hold, Grip]) -> Steps[tuple[tuple[Part, ...], list[str]]]:
    """The chosen layers' parts, on the ground and proved sound, with those that are worn first; and faults."""
    stack, placing = room.stack, solved.still.asset.placing
    bare, chosen = stack.only(stack.bare).layers, stack.only(stack.chosen).layers
    results = yield [room.task(layer_cover, room.trusted(layer)) for layer in bare]
    covers = {layer: cover for layer, cover in zip(bare, map(required, results), strict=True) if cover is not None}
    bones = {hold: bone for bone, hold in enumerate(grips, len(solved.tracker.template.skeleton.names))}
    tasks = []
    for layer in chosen:
        if hold := next((hold for hold in grips if layer.name in hold), None):
            tasks.append(room.task(held_part, room.drawn[layer.name], grips[hold], bones[hold], work=1))
        else:
            neighbours = _neighbours(stack, layer, covers)
            tasks.append(room.task(worn_part, room.trusted(layer), neighbours, layer in bare, work=1))
    has_soles = placing.is_grounded and not placing.is_flying
    parts, left_out, depths = [], [], sorted(set(map(stack.depth_of, stack.layers)))
    for layer, part in zip(chosen, map(required, (yield tasks)), strict=True):
        if part is None:
            cause = "its frames agree on no shape" if room.drawn[layer.name] else "it has none of the body's clips"
            left_out.append(f"layer '{layer.name}' could not be built, because {cause}; leave it out of --layers")
            continue
        part = replace(part, name=layer_node(layer.name), slot=layer.slot, is_worn=layer.name in stack.worn)
        part = replace(part, absent_in=_absences(layer, solved.clips)).moved(placing.contact.translation)
        if part.cube:
            part = swollen(part, _COAT * depths.index(stack.depth_of(layer)))
        elif has_soles and layer.grip is None and abs(part.mesh.lowest) < _SOLE:
            part = standing(part, solved.rigging.skeleton.bind)
        if faults := find_faults([meshes_of(part)], placing.scale)[0]:
            left_out.append(f"the mesh of layer '{layer.name}' has {faults}; try another --triangles")
        else:
            parts.append(part)
    if not parts:
        raise ReconError(f"{solved.sprites.source}: no layer could be built: {left_out[0]}")
    first, *others = sorted(parts, key=lambda part: not part.is_worn)
    return (replace(first, decal=solved.part.decal, is_worn=True), *others), left_out


def _neighbours(stack: Stack, layer: Layer, covers: Mapping[Layer, Array]) -> Neighbours:
    others = [(stack.depth_of(other), cover) for other, cover in covers.items() if other.slot != layer.slot]
    under = [cover for depth, cover in others if depth < stack.depth_of(layer)]
    over = [cover for depth, cover in others if depth > stack.depth_of(layer)]
    return Neighbours(np.max(list(covers.values()), axis=0), under, over)


def _absences(layer: Layer, clips: Sequence[SpriteClip]) -> tuple[str, ...]:
    """The clips in which the sprites do not show it."""
    return tuple(
        clip.name
        for clip in clips
        if all(cel.picture.is_empty for frame in layer.frames_like(clip) for cel in frame.values())
        and len(next((own for own in layer.clips if own.name == clip.name), clip).frames) == len(clip.frames)
    )


def _mismatches(stack: Stack, clips: Sequence[SpriteClip]) -> list[str]:
    warnings = []
    for layer in stack.only(stack.chosen).layers:
        counts = {clip.name: len(clip.frames) for clip in layer.clips}
        if absences := _absences(layer, clips):
            warnings.append(
                f"layer '{layer.name}' is not drawn in {', '.join(map(repr, absences))}, so it is hidden there"
            )
        warnings += [
            f"layer '{layer.name}' has {counts[clip.name]} frame(s) of '{clip.name}' where the body has "
            f"{len(clip.frames)}; there it only follows the body"
            for clip in clips
            if counts.get(clip.name, len(clip.frames)) != len(clip.frames)
        ]
    return warnings


def _unposed(clips: Sequence[SpriteClip], poses: Mapping[str, Sequence[int | None]]) -> list[str]:
    found = {
        clip.name: [frame for frame, pose in enumerate(poses[clip.name]) if pose is None and clip.is_drawn(frame)]
        for clip in clips
    }
    return [
        f"{listed(frames)} of clip '{name}' cannot be carved; draw every direction, or leave the clip out of --clip"
        for name, frames in found.items()
        if frames
    ]
