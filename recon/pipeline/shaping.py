"""From a frame's pictures to its shape: masks, cameras, and carving or fitting."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from recon.base.errors import ReconError
from recon.base.findings import Finding, Notice
from recon.geometry.compass import COMPASS, turn_of
from recon.observe.ink import is_inked, kind_of_line, without_ink
from recon.observe.separate import as_found, as_marked, separate
from recon.observe.view import Line, Matte, View
from recon.pipeline.recipe import Basis, Cels, Recipe
from recon.settings.options import DEFAULT
from recon.sprites.clips import UNKNOWN, on_canvas
from recon.sprites.sprite_set import SpriteSet
from recon.start.calibration.cameras import calibrate, needs_every_frame
from recon.start.carve.shape import carved_shape, stood_up
from recon.start.hull.agreement import find_casting
from recon.start.shape import BACK, Shape

_MOST_CALIBRATION_FRAMES = 40
_DRAWN_ELEVATION = 10.0  # degrees: a figure that is drawn from four sides is drawn nearly square on, whatever the floor
_STEEPEST_DRAWN = 22.5  # degrees: a steeper camera only hides more of what such views disagree on


def idle_frames(sprites: SpriteSet, recipe: Recipe) -> list[Cels]:
    """The idle clip's frame at rest, and as many of its others as there is a use for."""
    clip, first = sprites.idle_frame
    frames: list[Cels] = [sprites.cels(clip, first)]
    if shows_depth(list(frames[0])):
        count = len(clip.frames)
        others = [*range(first + 1, count), *range(clip.first_drawn, first)][:: count // _MOST_CALIBRATION_FRAMES + 1]
        # The shadow's projection is found from the first frame and the middle one.
        for frame in others if needs_every_frame(recipe.camera, recipe.hints) else others[len(others) // 2 :][:1]:
            with contextlib.suppress(ReconError):  # A bad frame is reported when it is built.
                frames.append(sprites.cels(clip, frame))
    return frames


def shape_idle(recipe: Recipe, frames: Sequence[Cels]) -> tuple[Shape, Basis]:
    """The shape of the first of `idle_frames`, and the basis of every other frame."""
    first = mattes_of(recipe, frames[0])
    line = next(iter(first.values())).line
    basis = Basis(recipe)
    if shows_depth(list(first)):
        whole = [first]
        for cels in (cels for cels in frames[1:] if len(cels) == len(first)):
            with contextlib.suppress(ReconError):
                whole.append(mattes_of(recipe, cels, line))
        measured = whole if needs_every_frame(recipe.camera, recipe.hints) else whole[:1]
        hints = recipe.hints
        if line != "none" and set(first) <= set(COMPASS[::2]):
            hints = replace(
                hints, usual_elevation=min(hints.usual_elevation, _DRAWN_ELEVATION), steepest=_STEEPEST_DRAWN
            )
        cameras = calibrate(recipe.source, [_to_measure(frame) for frame in measured], recipe.camera, hints)
        sampled = whole[:1] + ([] if cameras.cropped or cameras.is_drawn else whole[1:][len(whole[1:]) // 2 :][:1])
        casting = find_casting([cameras.views(frame, is_idle=True) for frame in sampled])
        basis = replace(basis, cameras=cameras, casting=casting)
    shape = shape_of(basis, first, hollows=recipe.carve.is_fitted)
    return shape, replace(basis, idle=shape.summary())


def _to_measure(mattes: Mapping[str, Matte]) -> Mapping[str, Matte]:
    """Marks have a say in the cameras, and so in other pictures, only if all of a frame's pictures have some."""
    is_marked = all(matte.picture.marks is not None for matte in mattes.values())
    return {name: as_marked(matte) for name, matte in mattes.items()} if is_marked else mattes


def mattes_of(recipe: Recipe, cels: Cels, line: Line | None = None) -> dict[str, Matte]:
    """`line` is what was found for the character's idle frame, if it is known. Carving applies the marks itself."""
    pictures = {name: picture.made_opaque() for name, picture in recipe.window.pictures(cels).items()}
    if not shows_depth(list(pictures)):
        return separate(pictures, recipe.masks.shadow)
    mattes, art = as_found(pictures, recipe.masks.shadow), recipe.masks.art
    if line is None:
        has_ink = art == "drawn" or (art == "auto" and is_inked(mattes))
        line = kind_of_line(mattes) if has_ink else "none"
    return mattes if line == "none" else {name: without_ink(matte, line) for name, matte in mattes.items()}


def shape_frame(basis: Basis, cels: Cels, *, hollows: bool = False) -> Shape:
    """Any frame, once the idle one has given the basis."""
    line = basis.idle.views[0].matte.line if basis.idle and basis.cameras else None
    return shape_of(basis, mattes_of(basis.recipe, cels, line), hollows=hollows)


def on_the_canvas(shape: Shape, recipe: Recipe, cels: Cels) -> Shape:
    """A shape that was made in the window, with its views as the user has them."""
    window, pictures = recipe.window, on_canvas(cels, recipe.canvas)

    def restored(view: View) -> View:
        layers = {
            name: window.on_canvas(getattr(view.matte, name), recipe.canvas)
            for name in ("colour", "coverage", "shadow", "doubtful", "ink")
            if getattr(view.matte, name) is not None
        }
        matte = replace(view.matte, picture=pictures[view.matte.label], **layers)  # type: ignore[arg-type]
        return replace(view, matte=matte, camera=replace(view.camera, pivot=window.outside(view.camera.pivot)))

    findings = dict(shape.findings)
    if "pivot" in findings and isinstance(pivot := findings["pivot"].value, list):
        findings["pivot"] = replace(findings["pivot"], value=list(window.outside(pivot)))
    return replace(
        shape,
        views=tuple(view if view.direction == BACK else restored(view) for view in shape.views),
        findings=findings,
        unexplained=tuple(window.on_canvas(mask, recipe.canvas) for mask in shape.unexplained),
    )


def shape_of(basis: Basis, mattes: Mapping[str, Matte], *, hollows: bool) -> Shape:
    return _carved(basis, mattes, hollows) if shows_depth(list(mattes)) else _fitted(basis, mattes)


def _carved(basis: Basis, mattes: Mapping[str, Matte], hollows: bool) -> Shape:
    recipe = basis.recipe
    idle = basis.idle if basis.cameras else None  # An idle clip drawn from one side has no cameras to lend.
    cameras = basis.cameras or calibrate(recipe.source, [_to_measure(mattes)], recipe.camera, recipe.hints)
    views = cameras.views(mattes, is_idle=idle is None)
    try:
        shape = carved_shape(recipe.source, views, recipe.carve, idle, basis.casting, hollows=hollows)
    except ReconError as error:
        if not cameras.causes:
            raise
        raise ReconError(f"{recipe.source}: its views have no volume in common, and {cameras.causes[0]}") from error
    if cameras.cropped and idle is not None and shape.field.lowest < 0:
        shape = stood_up(shape)
    findings = {**cameras.findings, **shape.findings}
    if shape.lift and isinstance(pivot := findings["pivot"].value, list):
        row = pivot[1] + shape.lift * float(shape.views[0].camera.up[1])
        findings["pivot"] = replace(findings["pivot"], value=[pivot[0], round(row, 2)])
    if recipe.fit.type is not None:
        note = "" if shape.is_built else "several views are carved whatever the type"
        findings["type"] = Finding(recipe.fit.type, recipe.fit.origin("type"), note)
    for_one_view = {"facing": recipe.fit.facing, "joints": recipe.fit.joints, "back": recipe.back}
    doubts = [Notice(f"{cause}; the values in force were kept", *cause.options) for cause in cameras.causes]
    ignored = [
        f"ignored '{name}', which applies to a single view only"
        for name, value in for_one_view.items()
        if value is not None
    ]
    return replace(shape, findings=findings, warnings=(*doubts, *ignored, *shape.warnings), causes=cameras.causes)


def _fitted(basis: Basis, mattes: Mapping[str, Matte]) -> Shape:
    from recon.start.bodies.shape import fitted_shape  # Carving need not wait for this import.

    recipe, options, idle = basis.recipe, basis.recipe.fit, basis.idle
    if idle is not None and idle.body is None:  # A frame of a carved character that is drawn from one side only.
        camera, facing = idle.views[0].camera, "S" if UNKNOWN in mattes else None
        options = replace(options, pivot=camera.pivot, elevation=camera.elevation, facing=facing, joints=None)
        return fitted_shape(recipe.source, mattes, options, None, is_passing=True)
    if options.origin("elevation") == DEFAULT:
        options = replace(options, elevation=recipe.hints.usual_elevation)
    back = None
    if recipe.back is not None:
        back = separate({BACK: recipe.back.made_opaque()}, "off" if recipe.masks.shadow == "off" else "auto")[BACK]
    return fitted_shape(recipe.source, mattes, options, idle, back)


def shows_depth(directions: Sequence[str]) -> bool:
    """Whether views can be carved. One alone cannot, and nor can two from opposite sides."""
    if len(directions) == 2:
        return abs(turn_of(directions[0]) - turn_of(directions[1])) != 180
    return len(directions) > 2
