"""One view of a frame to its shape."""

from collections.abc import Mapping

import numpy as np

from recon.anatomy.body import Body
from recon.anatomy.shape import BACK, Shape
from recon.anatomy.table import PLANS, joint_names
from recon.base.arrays import Array, dot
from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding
from recon.bodies import relief
from recon.bodies.back_view import placed_behind
from recon.bodies.choice import SURE, choose, is_poor
from recon.bodies.evidence import Evidence
from recon.bodies.fitting import Fitter
from recon.bodies.fusing import fuse
from recon.bodies.search import Candidate, polish, search
from recon.bodies.settling import settled_by
from recon.geometry.camera import UP, Camera
from recon.geometry.compass import COMPASS, turn_of
from recon.geometry.field import cell_for
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import bounds, height_of, overlap
from recon.settings.groups import FitOptions
from recon.settings.options import DEFAULT, ESTIMATED, FROM_METADATA
from recon.sprites.clips import UNKNOWN
from recon.views.aloft import shadow_below
from recon.views.view import Matte, View

_AIRBORNE = 0.2  # of its height: with no ground contact, a figure this far above the pivot is flying
_SAME_FIGURE = 0.92  # overlap: a mask that settling changed by more is fitted afresh
_PIN_MISS = 2.0  # px


def fitted_shape(
    source: str, frame: Mapping[str, Matte], options: FitOptions, idle: Shape | None, back: Matte | None = None
) -> Shape:
    """A signed distance field, in px, for one view, or for two from opposite sides.

    A plan's round cones are fitted to the outline and the inner edges by Levenberg-Marquardt, from many stances,
    and then fused with a relief of what they leave. `idle` is the character's standing frame, whose type, camera
    and proportions every other frame keeps.
    """
    named, *behind = sorted(frame, key=lambda name: name != UNKNOWN and abs(180 - turn_of(name)), reverse=True)
    matte = frame[named]
    if idle is None:
        direction = options.facing or (None if named == UNKNOWN else named)
        candidate, findings, warnings = _first_fit(source, matte, options, direction)
        if candidate is not None:
            guess, matte = matte, settled_by(matte, candidate)
            if overlap(guess.body, matte.body) < _SAME_FIGURE:
                candidate, findings, warnings = _first_fit(source, matte, options, direction)
                matte = settled_by(matte, candidate) if candidate else matte
        view, placing = _first_view(matte, options, direction, candidate)
        findings |= placing
    else:
        candidate, findings, warnings = _next_fit(matte, options, idle), dict(idle.findings), []
        matte = settled_by(matte, candidate) if candidate else matte
        view = View(idle.views[0].direction, idle.views[0].camera, matte)
    camera = view.camera
    # A prop is not fitted afresh, so that a flame or a flag does not move it about.
    point = (
        candidate.ground_point
        if candidate
        else relief.base_of((idle.views[0].matte if idle else matte).body, camera.elevation)
    )
    standing = _standing(camera, point, matte, options)
    body = Body("prop") if candidate is None else candidate.body(camera, standing)
    floor = float(standing[1]) if camera.elevation >= LOWEST_ELEVATION else None
    # Fitting takes far longer than meshing, so only a draft has a coarser grid than the best.
    cell = cell_for(1.15 * view.matte.body.sum(), options.triangles, "draft" if options.quality == "draft" else "best")
    field = fuse(view, body.solids, cell, float(dot(standing, camera.front)), floor)
    if idle is None:
        warnings += _missed_pins(body, camera, options)
    views: tuple[View, ...] = (view,) if back is None else (view, placed_behind(BACK, back, view, field))
    for name in behind:  # The opposite view shows no more of the depth, but it paints the far side.
        views = (*views, placed_behind(name, frame[name], view, field))
    return Shape(views, field, findings, tuple(warnings), body)


def _first_fit(
    source: str, matte: Matte, options: FitOptions, direction: str | None
) -> tuple[Candidate | None, dict[str, Finding], list[str]]:
    pins = _checked_pins(source, matte, options)
    evidence, turn = Evidence.of(matte), None if direction is None else turn_of(direction)

    def fitted(kind: str) -> Candidate:
        fitter = Fitter(PLANS[kind], evidence, options.elevation, pins, free_yaw=turn is None, pivot=options.pivot)
        return search(fitter, turn)

    if options.type is None:
        candidate, sureness, reason = choose({kind: fitted(kind) for kind in PLANS})
        finding = Finding(candidate.kind if candidate else "prop", ESTIMATED, f"{sureness:.0%} sure; {reason}")
        unsure = [f"the type is unclear, so it was built as a prop: {reason}"] * (candidate is None and sureness < SURE)
        return candidate and polish(candidate), {"type": finding}, unsure
    finding = Finding(options.type, options.origin("type"))
    candidate = None if options.type == "prop" else polish(fitted(options.type))
    if candidate is None or not is_poor(candidate) or pins:
        return candidate, {"type": finding}, []
    reason = f"the best {options.type} body fits poorly (its parts match {candidate.overlap:.0%} of the outline)"
    warning = f"{reason}, so it was built as a prop; check --type and --facing, or pin joints in the settings file"
    return None, {"type": Finding("prop", ESTIMATED, reason)}, [warning]


def _checked_pins(source: str, matte: Matte, options: FitOptions) -> Mapping[str, tuple[float, float]]:
    if not options.joints:
        return {}
    if options.type is None or options.type == "prop":
        raise ReconError(f"{source}: joints are pinned, which needs a body; set type to humanoid, robed or quadruped")
    known = joint_names(options.type)
    low, high = np.reshape(bounds(matte.body), (2, 2))
    for name, place in options.joints.items():
        if (np.abs(place - (low + high) / 2) > (high - low) / 2 + 0.25 * (high - low).max()).any():
            raise ReconError(
                f"{source}: joint '{name}' is pinned far from the figure; give [column, row] in the picture's "
                "pixels, counted from its top left"
            )
        if name not in known:
            raise ReconError(f"{source}: a {options.type} body has no joint '{name}'; {suggest(name, known)}")
    return dict(sorted(options.joints.items()))


def _missed_pins(body: Body, camera: Camera, options: FitOptions) -> list[str]:
    pins = options.joints or {}
    misses = {name: float(np.hypot(*(camera.project(body.joints[name])[:2] - pins[name]))) for name in sorted(pins)}
    missed = [f"{name} by {miss:.1f} px" for name, miss in misses.items() if miss > _PIN_MISS]
    return (
        [f"the body cannot reach every pinned joint and misses {', '.join(missed)}; move or remove them"]
        if missed
        else []
    )


def _first_view(
    matte: Matte, options: FitOptions, direction: str | None, candidate: Candidate | None
) -> tuple[View, dict[str, Finding]]:
    if direction is not None:
        turn, facing = turn_of(direction), Finding(direction, options.origin("facing"))
        facing = facing if options.facing else Finding(direction, FROM_METADATA, "from its name")
    elif candidate is not None:
        turn, direction = round(candidate.turn, 1), COMPASS[round(candidate.turn / 45) % 8]
        facing = Finding(
            direction, ESTIMATED, f"turned {turn:.0f} degrees, taken to show its face; --facing settles it"
        )
    else:
        turn, direction, facing = 0.0, "S", Finding("S", DEFAULT, "a prop has no front of its own")
    if options.pivot is not None:
        pivot, found = options.pivot, Finding(list(options.pivot), options.origin("pivot"))
    else:
        column, row = candidate.ground_point if candidate else relief.base_of(matte.body, options.elevation)
        note = "the ground under the " + ("fitted body" if candidate else "base")
        if below := shadow_below(matte):
            row, note = below[1], f"{note}, in the middle row of its shadow"
        pivot = (round(column, 2), round(row, 2))
        found = Finding(list(pivot), ESTIMATED, note)
    return View(direction, Camera(turn, options.elevation, pivot), matte), {"facing": facing, "pivot": found}


def _next_fit(matte: Matte, options: FitOptions, idle: Shape) -> Candidate | None:
    if idle.body is None or idle.body.fit is None:
        return None
    free_yaw = idle.findings["facing"].origin == ESTIMATED
    fitter = Fitter(PLANS[idle.body.kind], Evidence.of(matte), options.elevation, {}, free_yaw=free_yaw)
    return polish(Candidate(fitter, fitter.improve(idle.body.fit, 8, keep_proportions=True)), keep_proportions=True)


def _standing(camera: Camera, point: tuple[float, float], matte: Matte, options: FitOptions) -> Array:
    """Where the figure's ground point lies in model space: on the ground, unless that cannot be."""
    overhead = camera.onto_plane(np.array(point), camera.front, 0.0)
    may_fly = not options.ground or (options.origin("ground") == DEFAULT and shadow_below(matte) is not None)
    is_flying = may_fly and overhead[1] > _AIRBORNE * height_of(matte.body)
    if is_flying or camera.elevation < LOWEST_ELEVATION:
        return overhead
    return camera.onto_plane(np.array(point), UP, 0.0) * (1, 0, 1)
