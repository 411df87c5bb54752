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
from recon.finish.rig.bind_pose import swung_arms, with_bind_pose, with_free_arms
from recon.finish.rig.cutting import parted
from recon.finish.rig.kinds import Choice, choice_in
from recon.finish.rig.posing import Poses, about
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skeletons import rigging_of
from recon.finish.rig.solid_fit import fit_solid
from recon.geometry.contour import contour
from recon.observe.observation import Observation
from recon.settings.groups import RigOptions
from recon.settings.options import ESTIMATED
from recon.start.shape import Shape

_LEAST_OVERLAP, _MOST_COST = 0.45, 700.0  # of a stated body in a carving, if it is to walk with no frames to go by
_ROBE_MARGIN = 1.35  # A robe can pass for any pair of legs, so it must fit clearly better.
_STRIDE = 40.0  # degrees to either side, for which the legs are cut free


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
    return parted(with_free_arms(replace(rigging, webs=frozenset(webs), is_walker=True)), free_poses(skeleton))
