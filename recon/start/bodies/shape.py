"""One view of a frame to its shape."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, dot
from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding, Notice
from recon.figure.body import Body
from recon.figure.plans.table import PLANS, joint_names
from recon.geometry.camera import UP, Camera
from recon.geometry.compass import turn_of
from recon.geometry.field import cell_for
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import bounds, height_of, overlap
from recon.observe.aloft import shadow_below
from recon.observe.casting import Casting
from recon.observe.view import Matte, View
from recon.settings.groups import FitOptions
from recon.settings.options import DEFAULT, ESTIMATED, FROM_METADATA
from recon.sprites.clips import UNKNOWN
from recon.sprites.turns import Opinion, opinion_of
from recon.start.bodies import relief
from recon.start.bodies.back_view import placed_behind
from recon.start.bodies.choice import Choice, choose, found_facing, is_poor, likely_turns
from recon.start.bodies.evidence import Evidence
from recon.start.bodies.fitting import Fitter
from recon.start.bodies.fusing import fuse
from recon.start.bodies.lamp import Lamp
from recon.start.bodies.search import Candidate, polish, search
from recon.start.bodies.settling import settled_by
from recon.start.bodies.skirts import HEM, hem_of, with_skirt
from recon.start.forms.shape import found_form, likeness_of, next_form, trimmed
from recon.start.shape import BACK, Shape

_AIRBORNE = 0.2  # of its height: with no ground contact, a figure this far above the pivot is flying
_SAME_FIGURE = 0.92  # overlap: a mask that settling changed by more is fitted afresh
_PIN_MISS = 2.0  # px


def fitted_shape(
    source: str,
    frame: Mapping[str, Matte],
    options: FitOptions,
    idle: Shape | None,
    back: Matte | None = None,
    *,
    is_passing: bool = False,
) -> Shape:
    """A signed distance field, in px, for one view, or for two from opposite sides.

    A plan's round cones are fitted to the outline, the inner edges and the shadow by Levenberg-Marquardt, from many
    stances, and then fused with a relief of what they leave. `idle` is the character's standing frame, whose type,
    camera and proportions every other frame keeps. `is_passing` is for a frame of a carved character that is drawn from
    one side, such as its death: no option could settle that frame alone, so where no body is sure it is a relief.
    """
    named, *behind = sorted(frame, key=lambda name: name != UNKNOWN and abs(180 - turn_of(name)), reverse=True)
    matte, casting, faults, form = frame[named], None, list[str](), None
    if idle is None:
        of_form: dict[str, Finding] = {}
        direction = options.facing or (None if named == UNKNOWN else named)
        is_prop = options.type == "prop" or (options.type is None and options.form is not None)
        is_open = not is_prop and (options.type is None or direction is None)
        shown = _figure_in(matte)
        opinion = opinion_of([shown]) if is_open else None
        choice = _first_fit(source, matte, options, direction, opinion)
        if not (choice.is_sure or is_passing):
            raise choice.question(source, shown)
        candidate = choice.candidate if choice.is_sure else None
        if candidate is not None:
            candidate, matte, casting = _refined(candidate, matte)
            if is_poor(candidate) and not options.joints:
                faults += [] if is_passing else [_poor_fit(candidate)]
                candidate, matte, casting = None, frame[named], None
        facing = (
            found_facing(source, candidate.turn, opinion, shown) if candidate and opinion and not direction else None
        )
        if candidate is None and not is_passing:
            loose = Camera(turn_of(direction or "S"), options.elevation)
            form, found = found_form(View(named, loose, matte), options.form)
            origin = options.origin("form") if options.form == found.value else found.origin
            of_form = {"form": replace(found, origin=origin)}
            faults += [_no_such_form(options.form)] if options.form and options.form != found.value else []
        if candidate is not None:
            point = candidate.ground_point
        elif form is not None:
            column, row, _ = loose.project(form.base).tolist()
            point = column, row
        else:
            point = relief.base_of(matte.body, options.elevation)
        view, findings = _first_view(matte, options, direction, candidate, facing, point)
        origin = ESTIMATED if choice.reason else options.origin("type" if options.type else "form")
        kind = Finding(candidate.kind if candidate else "prop", origin, choice.reason, choice.margin)
        findings = {"type": kind, **of_form, **findings}
    else:
        candidate, findings = _next_fit(matte, options, idle), dict(idle.findings)
        matte = settled_by(matte, candidate)[0] if candidate else matte
        view = View(idle.views[0].direction, idle.views[0].camera, matte)
        form = idle.form and next_form(idle.form, view)
        # A relief is not placed afresh, so that a flame or a flag does not move it about.
        point = candidate.ground_point if candidate else relief.base_of(idle.views[0].matte.body, options.elevation)
    camera = view.camera
    standing = _standing(camera, point, matte, options)
    body = Body("prop") if candidate is None else candidate.body(camera, standing)
    if body.kind == "humanoid":
        body = with_skirt(body, idle.body.proportions.get(HEM, 0.0) if idle and idle.body else hem_of(body, view))
    floor = float(standing[1]) if camera.elevation >= LOWEST_ELEVATION else None
    # Fitting takes far longer than meshing, so only a draft has a coarser grid than the best.
    cell = cell_for(1.15 * view.matte.body.sum(), options.triangles, "draft" if options.quality == "draft" else "best")
    if form is not None and idle is None:
        form = form.moved(standing - form.base)
    surface = None if form is None else trimmed(form, view, options.triangles)
    field = (
        likeness_of(surface) if surface else fuse(view, body.solids, cell, float(dot(standing, camera.front)), floor)
    )
    if idle is None:
        faults += _missed_pins(body, camera, options)
    views: tuple[View, ...] = (view,) if back is None else (view, placed_behind(BACK, back, view, field))
    for name in behind:  # The opposite view shows no more of the depth, but it paints the far side.
        views = (*views, placed_behind(name, frame[name], view, field))
    return Shape(views, field, findings, body=body, form=form, surface=surface, casting=casting, faults=tuple(faults))


def _figure_in(matte: Matte) -> Array:
    """RGBA, with no shadow."""
    return np.dstack([matte.colour, np.uint8(255) * matte.body])


def _first_fit(
    source: str, matte: Matte, options: FitOptions, direction: str | None, opinion: Opinion | None
) -> Choice:
    pins, evidence = _checked_pins(source, matte, options), Evidence.of(matte)
    turns = [turn_of(direction)] if direction else likely_turns(opinion) if opinion else [0.0]

    def fitted(kind: str, pivot: tuple[float, float] | None) -> Candidate:
        return search(
            Fitter(PLANS[kind], evidence, options.elevation, pins, free_yaw=not direction, pivot=pivot), turns
        )

    if kind := options.type or (options.form and "prop"):
        return Choice(None if kind == "prop" else fitted(kind, options.pivot))
    assert opinion is not None
    choice = choose({kind: fitted(kind, options.pivot) for kind in PLANS}, opinion)
    if not choice.is_sure and options.pivot is not None:
        # A game's anchor may lie well off the feet, which counts against the right type and suits a wrong one.
        return choose({kind: fitted(kind, None) for kind in PLANS}, opinion)
    return choice


def _no_such_form(form: str) -> str:
    return Notice(f"no {form} fits inside its outline; check --elevation, or drop --form", "form")


def _poor_fit(fit: Candidate) -> str:
    return Notice(
        f"no {fit.kind} body fits it (the best matches {fit.overlap:.0%} of its outline); check --type and --facing, "
        "pin joints in the settings file, or pass --type prop",
        "type",
        "facing",
    )


def _refined(rough: Candidate, guess: Matte) -> tuple[Candidate, Matte, Casting | None]:
    """The finished fit, the matte as it settles it, and the projection of the shadow. Each is found from the others."""
    matte, casting = settled_by(guess, rough)
    lamp = Lamp.of(matte, casting, rough.fitter.elevation)
    is_changed = overlap(guess.body, matte.body) < _SAME_FIGURE
    if lamp is not None or is_changed:
        fitter = rough.fitter.against(Evidence.of(matte) if is_changed else rough.fitter.evidence, lamp)
        rough = search(fitter, [float(rough.fit.turns[0])])
    candidate = polish(rough)
    return candidate, settled_by(matte if is_changed else guess, candidate)[0], casting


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
        [
            Notice(
                f"the body cannot reach every pinned joint and misses {', '.join(missed)}; move or remove them",
                "joints",
            )
        ]
        if missed
        else []
    )


def _first_view(
    matte: Matte,
    options: FitOptions,
    direction: str | None,
    candidate: Candidate | None,
    found: Finding | None,
    point: tuple[float, float],
) -> tuple[View, dict[str, Finding]]:
    if direction is not None:
        turn, facing = turn_of(direction), Finding(direction, options.origin("facing"))
        facing = facing if options.facing else Finding(direction, FROM_METADATA, "from its name")
    elif candidate is not None and found is not None:
        turn, direction, facing = round(candidate.turn, 1), str(found.value), found
    else:
        turn, direction, facing = 0.0, "S", Finding("S", DEFAULT, "a prop has no front of its own")
    if options.pivot is not None:
        pivot, found = options.pivot, Finding(list(options.pivot), options.origin("pivot"))
    else:
        column, row = point
        note = "the ground under the " + ("fitted body" if candidate else "base")
        if below := shadow_below(matte):
            row, note = below[1], f"{note}, in the middle row of its shadow"
        pivot = (round(column, 2), round(row, 2))
        found = Finding(list(pivot), ESTIMATED, note)
    return View(direction, Camera(turn, options.elevation, pivot), matte), {"facing": facing, "pivot": found}


def _next_fit(matte: Matte, options: FitOptions, idle: Shape) -> Candidate | None:
    if idle.body is None or idle.body.fit is None:
        return None
    free_yaw, lamp = idle.findings["facing"].origin == ESTIMATED, Lamp.of(matte, idle.casting, options.elevation)
    fitter = Fitter(PLANS[idle.body.kind], Evidence.of(matte), options.elevation, {}, free_yaw=free_yaw, lamp=lamp)
    return polish(Candidate(fitter, fitter.improve(idle.body.fit, 8, keep_proportions=True)), keep_proportions=True)


def _standing(camera: Camera, point: tuple[float, float], matte: Matte, options: FitOptions) -> Array:
    """Where the figure's ground point lies in model space: on the ground, unless that cannot be."""
    overhead = camera.onto_plane(np.array(point), camera.front, 0.0)
    may_fly = not options.ground or (options.origin("ground") == DEFAULT and shadow_below(matte) is not None)
    is_flying = may_fly and overhead[1] > _AIRBORNE * height_of(matte.body)
    if is_flying or camera.elevation < LOWEST_ELEVATION:
        return overhead
    return camera.onto_plane(np.array(point), UP, 0.0) * (1, 0, 1)
