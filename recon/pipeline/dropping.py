"""The job that builds a dropped item: one rigid mesh on one bone, which lies at rest as its last frame has it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import cKDTree

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.asset.placing import Placing
from recon.base.arrays import Array, transform
from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.figure.body import Body
from recon.figure.clip import SKINNED, Clip
from recon.figure.form import Form
from recon.figure.skeleton import HIPS, Skeleton, Skin
from recon.figure.skinning import composed, inverse
from recon.finish.rig.skeletons import FOUND
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.contour import contour
from recon.geometry.ground import find_contact
from recon.geometry.masks import near_overlap
from recon.geometry.raster import front_depths, texels
from recon.geometry.simplify import simplify
from recon.geometry.winding import field_of
from recon.motion.judging import LEAST_NEAR
from recon.motion.tumbling import flat_on, placed
from recon.observe.decal import shadow_decal
from recon.observe.view import View
from recon.pipeline.finishing import Finisher
from recon.pipeline.frames import find_faults, meshes_of
from recon.pipeline.keying import Motion, with_motion
from recon.pipeline.recipe import Cels, Recipe
from recon.pipeline.shaping import mattes_of, on_the_canvas
from recon.settings.groups import WriteOptions
from recon.settings.options import DEFAULT, ESTIMATED
from recon.sprites.clips import SpriteClip
from recon.sprites.falling import FALLS
from recon.sprites.sprite_set import SpriteSet
from recon.start.shape import Shape
from recon.tasks.task import Steps, Task, result_of

_TRIANGLES, _SEARCHED = 800, 300  # that it has at most, unless they were stated; and that its turns are searched with


def dropped_steps(sprites: SpriteSet, clips: Sequence[SpriteClip]) -> Steps[Asset | None]:
    """None unless one rigid thing falls."""
    settings, (clip, *_) = sprites.settings.in_force(sprites.enlargement), clips
    if FALLS not in sprites.findings or settings.type != "prop" or settings.origin("form") != ESTIMATED or settings.rig:
        return None
    recipe, last = Recipe.of(sprites), len(clip.frames) - 1
    if settings.origin("triangles") == DEFAULT:
        recipe = replace(recipe, surface=replace(recipe.surface, triangles=_TRIANGLES))
    try:
        frames = [sprites.cels(clip, frame) for frame in range(last + 1)]
    except ReconError:
        return None
    if not (found := (yield from result_of(Task.cached(build_dropped, recipe, frames)))):
        return None
    shapes, part, maps = found
    shape, contact = on_the_canvas(shapes[-1], recipe, frames[-1]), find_contact(0.0, shapes[-1].views[0].camera)
    placing = Placing(
        clip=clip.name,
        frame=last,
        reference="S",
        cameras={"S": shape.views[0].camera},
        contact=contact,
        contacts={"S": contact},
        is_grounded=settings.ground,
        is_flying=False,
        is_idle=True,
        enlargement=sprites.enlargement,
        pixels_per_unit=settings.pixels_per_unit,
        pixel_aspect=settings.pixel_aspect,
    )
    if find_faults([meshes_of(part)], placing.scale)[0]:
        return None
    note = "one rigid thing that tumbles, whose turns are inferred; --animation flipbook builds each frame alone"
    asset = Asset(
        name=sprites.name,
        source=sprites.source,
        parts=(part if settings.shadow_decal else replace(part, decal=None),),
        placing=placing,
        findings={**sprites.findings, **shape.findings, "motion": Finding("dropped", ESTIMATED, note)},
        shape=shape,
        writing=WriteOptions.of(settings),
        kind="prop",
        clips=(Clip.of(clip, [SKINNED] * len(frames), settings.fps),),
        is_joint=True,
        opacity=sprites.opacity,
        swap=sprites.swap,
        variants=sprites.variants,
        rest_warnings=sprites.warnings,
        targets={(clip.name, frame): own.target for frame, own in enumerate(shapes)},
    )
    skeleton = Skeleton(FOUND, ("Root", "Hips"), (-1, 0), np.array([np.zeros(3), maps[-1, :, 3]]))
    poses = np.stack([np.broadcast_to(np.eye(3, 4), maps.shape), composed(maps, inverse(maps[-1]))], axis=1)
    return with_motion(asset, Motion(skeleton, poses, [0.0] * len(frames), {clip.name: range(len(frames))}, {}))


def build_dropped(recipe: Recipe, frames: Sequence[Cels]) -> tuple[list[Shape], Part, Array] | bool:
    """Each frame's view as a shape; the part as it lies at last; and each frame's map of it from its own axes."""
    mattes = [next(iter(mattes_of(recipe, cels).values())) for cels in frames]
    pivot = recipe.fit.pivot or tuple(pixel_centres(mattes[-1].body).mean(axis=0).round(2).tolist())
    views = [View("S", Camera(0, recipe.fit.elevation, pivot), matte) for matte in mattes]
    face, field = flat_on(mattes)
    form = Form("relief", contour(field), np.eye(3), np.zeros(3))
    flat = Shape((face,), field, {}, body=Body("prop"), form=form)
    part = Finisher.of(flat, recipe.surface).still(flat)
    rough = simplify(part.mesh, _SEARCHED)
    colours = texels(part.paint.atlas, part.paint.uv.mean(axis=1)).astype(float)
    colours = colours[cKDTree(part.mesh.corners.mean(axis=1)).query(rough.corners.mean(axis=1))[1]]
    maps = np.array([placed(rough, colours, view, is_last=view is views[-1]) for view in views])
    maps[-1, 1, 3] -= _carried(part, maps[-1]).mesh.lowest
    for view, own in zip(views, maps, strict=True):
        drawn = front_depths(view.camera.project(_carried(part, own).mesh.corners), view.matte.body.shape)
        if near_overlap(np.isfinite(drawn), view.matte.body) < LEAST_NEAR[False]:
            return False
    part = replace(_carried(part, maps[-1]), decal=shadow_decal(views[-1]))
    findings = {
        "type": Finding("prop", recipe.fit.origin("type")),
        "elevation": Finding(recipe.fit.elevation, recipe.fit.origin("elevation")),
        "pivot": Finding(list(pivot), recipe.fit.origin("pivot") if recipe.fit.pivot else ESTIMATED),
    }
    solid = field_of(part.mesh, field.cell, 0.0)
    return [Shape((view,), solid, findings, body=Body("prop")) for view in views], part, maps


def _carried(part: Part, by: Array) -> Part:
    mesh = part.mesh.at(transform(part.mesh.vertices, by[:, :3]) + by[:, 3])
    lower = tuple(_carried(level, by) for level in part.lower)
    return replace(part, mesh=mesh, skin=Skin.stiff(len(mesh.vertices), HIPS), lower=lower)
