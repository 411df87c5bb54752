"""Several views of a frame to its shape."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry.field import Field, cell_for
from recon.geometry.ground import LONGEST_QUIET_SLIDE
from recon.geometry.islands import Phantoms, tidy
from recon.geometry.masks import distance_to
from recon.observe.casting import Casting
from recon.observe.separate import as_marked
from recon.observe.view import View, lifted
from recon.settings.groups import CarveOptions
from recon.settings.options import ESTIMATED
from recon.start.carve.compromise import by_balance, by_body
from recon.start.carve.rounding import VIEWS_FOR_HOLLOWS, rounded_hull, stood
from recon.start.carve.strict import CONSISTENT, strict_hull
from recon.start.forms.building import building_of, is_prop
from recon.start.hull.agreement import settle
from recon.start.shape import Shape

_ONE_BODY = 0.7  # of the outlines: if a strict hull fills less, the views show no one pose for a body to take
_THIN = 2.0  # px from the deepest pixel to the outside: a figure under this falls through a coarse grid
# px across the square root of an outline's area, past which the body's network would lose too much detail.
_LARGEST_INKED, _LARGEST_PLAIN = 80, 40
_LIKE_IDLE = 2  # A frame whose outlines are within this factor of the idle frame's gets its grid.


def carved_shape(
    source: str,
    views: Sequence[View],
    options: CarveOptions,
    idle: Shape | None,
    casting: Casting | None,
    *,
    hollows: bool,
) -> Shape:
    """A signed distance field, in px, that fills the outlines of views which lie on one canvas.

    Views that agree give their visual hull (Laurentini, 1994), rounded while every outline stays filled. Pixel art
    gets its likeliest body, and other views that disagree are balanced against each other. `idle` is the character's
    standing frame: every frame gets its grid, and is carved in the same way. Finding `hollows` takes ten times as long.
    """
    lift = 0.0 if idle is None else idle.lift
    unsettled = lifted(views, lift)
    views, casting = settle(unsettled, casting)
    views, unsettled = _marked(views), _marked(unsettled)
    is_thin = max(float(distance_to(~view.matte.body).max()) for view in views) < _THIN
    quality = "standard" if is_thin and options.quality == "draft" else options.quality
    is_guessed = options.pivot is None
    own_area = float(np.mean([view.matte.body.sum() for view in views]))
    # On one grid, the parts that a clip leaves still come out the same in every frame.
    area = idle.area if idle and 1 / _LIKE_IDLE < own_area / idle.area < _LIKE_IDLE else own_area
    cell = cell_for(area, options.triangles, quality)
    may_reduce = options.carving != "strict" and not (idle and idle.is_learnt)
    strict = strict_hull(views, cell, fine=quality != "draft", is_thin=is_thin, may_reduce=may_reduce)
    silhouettes, share = strict.silhouettes, strict.share
    is_needed = 0 < share < CONSISTENT or (idle is not None and idle.is_tolerant)
    is_tolerant = options.carving == "tolerant" or (options.carving == "auto" and is_needed)
    art = _pixel_art(views, own_area, options, is_tolerant) if idle is None else idle.findings.get("art")
    may_lift, field, building, is_built = idle is None and is_guessed, None, None, False
    suits_a_body = options.carving != "strict" and area < _LARGEST_INKED**2 and share > _ONE_BODY
    has_body = idle.is_learnt if idle else art is not None and suits_a_body
    if has_body or is_tolerant:
        found = by_body(views, silhouettes, cell, may_lift=may_lift) if has_body else None
        may_shift = is_guessed and options.offsets is None
        found = found or by_balance(views, strict.cell, is_pixel_art=bool(art), may_shift=may_shift, may_lift=may_lift)
        if found is not None:
            field, views, lift, is_tolerant = found.field, found.views, lift + found.lift, True
    else:
        is_built = is_prop(views, options) if idle is None else idle.is_built
        if (
            is_built
            and len(views) < VIEWS_FOR_HOLLOWS
            and (building := building_of(unsettled, strict.cell, options.form))
        ):
            views = building.views
            field = tidy(building.field, Phantoms(silhouettes.cameras, silhouettes.bodies).is_needed).cut_below(0.0)
        else:
            field = rounded_hull(strict.hull, silhouettes, strict.rays, quality, views if hollows else ())
        # The pivot's row was guessed before it was known where black or thin feet end, or which line is ink.
        if field is not None and may_lift and not building and _misses_the_ground(field):
            field, lift = stood(field)
            views = lifted(views, lift)
    if field is None:
        raise ReconError(
            f"{source}: its views have no volume in common; check --pivot, --elevation and that each picture is "
            "named for the way it faces"
        )
    origin = ESTIMATED if options.carving == "auto" else options.origin("carving")
    is_disputed = share < CONSISTENT or (is_tolerant and not has_body)
    note = f"the views agree on {share:.0%} of their outlines" if is_disputed else ""
    findings = {"carving": Finding("tolerant" if is_tolerant else "strict", origin, note)}
    if art is not None:
        findings["art"] = art
    if building is not None:
        findings["form"] = Finding(building.form, options.origin("form") if options.form else ESTIMATED)
    if is_built and options.type is None and options.form is None:
        findings["type"] = Finding("prop", ESTIMATED, "it looks built, so its faces were made flat; --type settles it")
    warnings = []
    if len(views) < 4:
        warnings.append(
            f"{len(views)} views leave much of the shape open, so it may be too thick; add more, or pass --mirror"
        )
    return Shape(
        tuple(views),
        field,
        findings,
        tuple(warnings),
        unexplained=strict.conflicts(views[0].matte.body.shape) if note else (),
        surface=building.surface if building else None,
        is_built=is_built,
        lift=lift,
        area=own_area,
        casting=casting,
    )


def _marked(views: Sequence[View]) -> list[View]:
    return [replace(view, matte=as_marked(view.matte)) for view in views]


def stood_up(shape: Shape) -> Shape:
    """The shape on the ground, for a frame whose height in its picture says nothing."""
    field, lift = stood(shape.field)
    return replace(shape, field=field, views=tuple(lifted(shape.views, lift)))


def _misses_the_ground(field: Field) -> bool:
    return field.cell / 4 < abs(field.lowest - field.cell / 2) < LONGEST_QUIET_SLIDE


def _pixel_art(views: Sequence[View], area: float, options: CarveOptions, is_tolerant: bool) -> Finding | None:
    """The finding that the views are drawn, if they are."""
    origin = ESTIMATED if options.art == "auto" else options.origin("art")
    if any(view.matte.ink is not None for view in views):
        return Finding("drawn", origin, "its outline was taken for ink and left out; --art settles it")
    is_crisp = not any((view.matte.coverage % 1).any() or view.matte.picture.shadow_index is not None for view in views)
    if options.art == "auto" and is_tolerant and is_crisp and area < _LARGEST_PLAIN**2:
        return Finding("drawn", origin, "it is small and hard-edged, and its views disagree; --art settles it")
    return None
