"""Several views of a frame to its shape."""

from collections.abc import Sequence

from recon.anatomy.shape import Shape
from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.carve.consensus import consensus
from recon.carve.rounding import rounded_hull, settled
from recon.geometry.field import cell_for
from recon.hull.agreement import settle
from recon.hull.cones import carve_hull, grazing_rays, unexplained
from recon.hull.silhouettes import Silhouettes
from recon.settings.groups import CarveOptions
from recon.settings.options import ESTIMATED
from recon.views.view import View

_CONSISTENT = 0.95  # the share of the outlines that a strict hull must fill
_LIKE_IDLE = 2  # A frame whose outlines are within this factor of the idle frame's gets its grid.


def carved_shape(source: str, views: Sequence[View], options: CarveOptions, idle: Shape | None) -> Shape:
    """A signed distance field, in px, that fills the outlines of views which lie on one canvas.

    Views that agree give their visual hull (Laurentini, 1994), rounded while every outline stays filled. Views
    that do not are balanced against each other. `idle` is the character's standing frame: every frame gets its
    grid, and its tolerant carving if it needed that.
    """
    lift = 0.0 if idle is None else idle.lift
    views = settle(_lifted(views, lift))
    silhouettes = Silhouettes.of(views, fine=options.quality != "draft")
    # On one grid, the parts that a clip leaves still come out the same in every frame.
    is_like_idle = idle is not None and 1 / _LIKE_IDLE < silhouettes.area / idle.area < _LIKE_IDLE
    area = idle.area if idle and is_like_idle else silhouettes.area
    hull = carve_hull(silhouettes, cell_for(area, options.triangles, options.quality))
    rays = grazing_rays(hull, silhouettes)
    missed = unexplained(hull, silhouettes, rays)
    share = 1 - missed.sum() / silhouettes.bodies.sum()
    is_needed = 0 < share < _CONSISTENT or (idle is not None and idle.is_tolerant)
    is_tolerant = options.carving == "tolerant" or (options.carving == "auto" and is_needed)
    if is_tolerant:
        is_guessed, field = options.pivot is None, None
        if found := consensus(silhouettes, hull.cell, may_shift=is_guessed and options.offsets is None):
            views = [view.shifted(shift) for view, shift in zip(views, found[1], strict=True)]
            # The pivot's row was guessed from a strict hull, which may have lost the feet.
            field, lifted = settled(found[0], Silhouettes.of(views), may_lift=idle is None and is_guessed)
            views, lift = _lifted(views, lifted), lift + lifted
    else:
        field = rounded_hull(hull, silhouettes, rays, views, options.quality)
    if field is None:
        raise ReconError(
            f"{source}: its views have no volume in common; check --pivot, --elevation and that each picture is "
            "named for the way it faces"
        )
    origin = ESTIMATED if options.carving == "auto" else options.origin("carving")
    note = f"the views agree on {share:.0%} of their outlines" if is_tolerant or share < _CONSISTENT else ""
    findings = {"carving": Finding("tolerant" if is_tolerant else "strict", origin, note)}
    warnings = []
    if len(views) < 4:
        warnings.append(
            f"{len(views)} views leave much of the shape open, so it may be too thick; add more, or pass --mirror"
        )
    # A palette swap needs the palette's own colours, which a blend would lose.
    blends = options.quality == "best" and not is_tolerant and views[0].matte.picture.shadow_index is None
    canvas = views[0].matte.body.shape
    conflicts = tuple(silhouettes.on_canvas(mask, canvas) for mask in missed) if note else ()
    return Shape(
        tuple(views),
        field,
        findings,
        tuple(warnings),
        conflicts=conflicts,
        lift=lift,
        area=silhouettes.area,
        blends=blends,
    )


def _lifted(views: Sequence[View], height: float) -> list[View]:
    """The views with their pivots lower in the picture, so that all that they show is higher by `height`."""
    return [view.shifted((0, height * view.camera.up[1])) for view in views]
