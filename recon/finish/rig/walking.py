"""Readying a figure that was only drawn standing for gaits: its skeleton, with its limbs cut free."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np

from recon.base.arrays import Array
from recon.base.findings import Finding, Notice
from recon.base.questions import Answer, QuestionError
from recon.figure.armature import Armature
from recon.figure.body import Body
from recon.figure.plans.table import armature_of
from recon.figure.skeleton import HIPS, Skeleton
from recon.figure.skinning import by_bone, heaviest
from recon.finish.rig.bind_pose import swung_arms, with_bind_pose
from recon.finish.rig.cutting import parted
from recon.finish.rig.kinds import Choice, choice_in
from recon.finish.rig.posing import Poses, about
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skeletons import rigging_of
from recon.finish.rig.skinning import bound
from recon.finish.rig.solid_fit import fit_solid
from recon.geometry.contour import contour
from recon.geometry.mesh import Mesh
from recon.observe.observation import Observation
from recon.settings.groups import RigOptions
from recon.settings.options import ESTIMATED
from recon.start.shape import Shape

_LEAST_OVERLAP, _MOST_COST = 0.45, 700.0  # of a stated body in a carving, if it is to walk with no frames to go by
_ROBE_MARGIN = 1.35  # A robe can pass for any pair of legs, so it must fit clearly better.
_STRIDE = 40.0  # degrees to either side, for which the legs are cut free
_ANKLE = 0.3  # of the lower leg's height: the band above the ankle over which the foot takes over
_SKIRT = 3.0  # times the distance between the hips: the width over which a skirt passes from one foot to the other


class UnriggedError(Exception):
    """The message says why, and what to try."""


def ready_to_walk(source: str, shape: Shape, options: RigOptions) -> tuple[Shape, Rigging | None]:
    """The shape and its rigging; or, if no skeleton fits it, the shape with a fault."""
    kind = options.type
    try:
        body, findings = _body_of(source, shape, kind)
        rigging = rigging_of(shape.field, body, float(np.sqrt(contour(shape.field).areas.sum())))
        armature = armature_of(body.kind)
        for leg in armature.legs if body.kind != "robed" else ():
            if armature.names.index(leg.lower) not in rigging.owners:
                name = leg.lower.removesuffix("LowerLeg")
                raise UnriggedError(
                    f"no skeleton fits it (its {name} leg was not found); try another --frame or --type"
                )
    except UnriggedError as error:
        fault = Notice(f"it cannot be rigged, because {error}, or drop --rig", "type")
        return replace(shape, faults=(*shape.faults, fault)), None
    is_robed = body.kind == "robed" or (shape.body is None and kind is None and _wears_robe(shape, body))
    rigging = with_bind_pose(_freed(rigging, armature, is_robed=is_robed), options)
    return replace(shape, findings={**shape.findings, **findings}), rigging


def free_poses(skeleton: Skeleton) -> Array:
    """Each takes one limb as far as any gait will."""
    armature, strides = armature_of(skeleton.kind), []
    for leg, sign in product(armature.legs, (1, -1)):
        poses = Poses(skeleton, np.zeros((1, 3)))
        poses.turn(leg.upper, about(0, sign * _STRIDE))
        strides.append(poses.maps[0])
    return np.array([*strides, *swung_arms(skeleton)])


def _body_of(source: str, shape: Shape, kind: str | None) -> tuple[Body, dict[str, Finding]]:
    if kind == "prop" or (shape.body is not None and shape.body.kind == "prop"):
        raise UnriggedError("a prop has no skeleton; if it is a creature, pass --type")
    if shape.body is not None:
        if "seat" in shape.body.solids.names:
            raise UnriggedError("it is sitting, and its seat would walk with it; rig a standing picture")
        return shape.body, {}
    if kind is None:
        choice = choice_in(shape.field, [Observation.of(view) for view in shape.views])
    else:
        choice = Choice(fit_solid(shape.field, kind), is_plausible=True)
    fit = choice.fit
    note = f"a {fit.body.kind} body matches {fit.overlap:.0%} of its volume"
    if (kind or choice.body is None) and (fit.overlap < _LEAST_OVERLAP or fit.cost > _MOST_COST):
        raise UnriggedError(f"no skeleton fits it (at best, {note}); try another --clip, --frame or --type")
    if not choice.is_clear:
        pictures = {view.direction: view.matte.picture.rgba for view in shape.views[:4]}
        meanings = {"humanoid": "two legs", "quadruped": "four legs"}
        answers = [Answer({"type": kind}, meaning, pictures) for kind, meaning in meanings.items()]
        raise QuestionError.of(source, "two legs fit it about as well as four", answers)
    return fit.body, {"rig": Finding(fit.body.kind, ESTIMATED, note)}


def _wears_robe(shape: Shape, body: Body) -> bool:
    if body.kind != "humanoid":
        return False
    return _ROBE_MARGIN * fit_solid(shape.field, "robed").cost < fit_solid(shape.field, "humanoid").cost


def _freed(rigging: Rigging, armature: Armature, *, is_robed: bool) -> Rigging:
    """A person's legs stay joined to a skirt that hangs over them, and under a robe to each other."""
    skeleton, legs = rigging.skeleton, [armature.chain(leg) for leg in armature.legs]
    webs = {(HIPS, bone) for leg in legs for bone in leg} if armature.arms else set()
    if is_robed:
        chest = skeleton.names.index("Chest")
        webs |= set(combinations(np.flatnonzero(~skeleton.families[chest]).tolist(), 2))
    cut = parted(replace(rigging, webs=frozenset(webs)), free_poses(skeleton))
    mesh = contour(cut.field)
    weights = by_bone(bound(mesh, replace(cut, webs=frozenset(), is_whole=False)), len(skeleton.names))
    _give_to_feet(weights, mesh, skeleton, armature)
    return replace(cut, known=(mesh.bare(), heaviest(weights)))


def _give_to_feet(weights: Array, mesh: Mesh, skeleton: Skeleton, armature: Armature) -> None:
    """Soles go wholly with their feet, and a skirt more with the feet the lower it hangs. Neither can then sink."""
    heights, heads = mesh.vertices[:, 1] - mesh.lowest, skeleton.heads
    legs = np.array([armature.chain(leg) for leg in armature.legs])
    for upper, lower, foot in legs:
        ankle = max(heads[foot, 1] - mesh.lowest, 0.0)
        span = max(_ANKLE * (heads[lower, 1] - heads[foot, 1]), 1e-3)
        moved = weights[:, [upper, lower]] * np.clip((ankle + span - heights) / span, 0, 1)[:, None]
        weights[:, [upper, lower]] -= moved
        weights[:, foot] += moved.sum(axis=1)
    if len(legs) == 2:
        trunk = [skeleton.names.index(bone) for bone in armature.trunk]
        left, right = heads[legs[:, 0], 0]
        share = np.clip(0.5 + (mesh.vertices[:, 0] - (left + right) / 2) / (_SKIRT * abs(left - right) + 1e-3), 0, 1)
        hanging = np.clip(1 - heights / max(heads[trunk[0], 1] - mesh.lowest, 1e-3), 0, 1)
        moved = weights[:, trunk] * hanging[:, None]
        weights[:, trunk] -= moved
        weights[:, legs[:, 2]] += moved.sum(axis=1, keepdims=True) * np.column_stack([share, 1 - share])
