"""The job that makes one frame into an asset: built, stood on the ground, proved sound and perhaps rigged."""

from dataclasses import dataclass, replace
from functools import cached_property

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.asset.placing import Placing
from recon.asset.repainting import repainted
from recon.base.errors import ReconError
from recon.base.findings import Finding, Notice
from recon.export.table import refuse_unknown_formats
from recon.finish.surface.cubes import MOST_CUBES
from recon.geometry.ground import DEEPEST_SINKING, LONGEST_QUIET_SLIDE, LOWEST_ELEVATION, find_contact
from recon.observe.view import View
from recon.pipeline.flight import flight_steps
from recon.pipeline.frames import Built, find_faults, frame_steps, idle_frame_steps, meshes_of, unsound, with_decal
from recon.pipeline.keying import with_invented_clips
from recon.pipeline.recipe import Basis, Recipe
from recon.pipeline.shaping import idle_frames, on_the_canvas, shape_frame
from recon.readers.loading import with_paintings
from recon.settings.groups import RigOptions, WriteOptions
from recon.settings.options import DEFAULT, ESTIMATED, FROM_METADATA, STATED, Settings
from recon.sprites.clips import SpriteClip
from recon.sprites.sprite_set import SpriteSet
from recon.start.shape import Shape
from recon.tasks.task import Steps, run_here

_VISIBLE_SHIFT = 0.05  # px


@dataclass(frozen=True, eq=False)
class Still:
    """A frame as an asset, and what it takes to add the character's other frames."""

    asset: Asset
    basis: Basis
    decal_from: str | None
    shape: Shape  # the asset's, as it is in the window, which may be far smaller than the canvas


def still_steps(sprites: SpriteSet, clip: SpriteClip, frame: int) -> Steps[Still]:
    """One frame as an asset with no flipbook. Only the tasks build anything; scale and ground contact come after."""
    settings = sprites.settings.in_force(sprites.enlargement)
    refuse_unknown_formats(settings.format, sprites.source)
    if settings.type == "effect":
        raise ReconError(
            f"{sprites.source}: an effect has no solid to show; use `recon build` or `report`, or drop type"
        )
    recipe, is_idle = Recipe.of(sprites), (clip, frame) == sprites.idle_frame
    rig = RigOptions.of(settings) if settings.rig and (clip, frame) == sprites.selection() else None
    frames = idle_frames(sprites, recipe)
    idle, basis = yield from idle_frame_steps(recipe, frames, rig if is_idle else None)
    built = idle if is_idle else (yield from frame_steps(basis, sprites.cels(clip, frame), rig))

    reference = _reference_view(sprites.source, idle.shape, settings.reference_view)
    flight = None
    if settings.origin("ground") == DEFAULT:
        flight = yield from flight_steps(sprites, idle, basis)
    lowest = idle.part.mesh.lowest if settings.ground and flight is None else 0.0
    shape = on_the_canvas(built.shape, recipe, sprites.cels(clip, frame))
    placing = Placing(
        clip=clip.name,
        frame=frame,
        reference=built.shape.view_facing(reference.direction).direction,
        cameras={view.direction: view.camera for view in shape.own_views},
        contact=find_contact(lowest, reference.camera),
        contacts={view.direction: find_contact(lowest, view.camera) for view in built.shape.own_views},
        is_grounded=settings.ground,
        is_flying=flight is not None,
        is_idle=is_idle,
        enlargement=sprites.enlargement,
        pixels_per_unit=settings.pixels_per_unit,
        pixel_aspect=settings.pixel_aspect,
    )
    decal_from = reference.direction if settings.shadow_decal else None
    part = with_decal(built, decal_from).moved(placing.contact.translation)
    if faults := find_faults([meshes_of(part)], placing.scale)[0]:
        raise unsound(f"{sprites.source}: the mesh of frame {frame} of clip '{clip.name}'", faults)

    left_out = sprites.left_out if settings.clip is None and settings.origin("frame") == DEFAULT else ()
    asset = Asset(
        name=sprites.name,
        source=sprites.source,
        parts=(part,),
        placing=placing,
        findings=_findings(sprites, shape, placing) | ({"flying": flight} if flight else {}),
        shape=shape,
        writing=WriteOptions.of(settings),
        kind=built.shape.body.kind if built.shape.body else settings.type,
        opacity=sprites.opacity,
        swap=sprites.swap,
        variants=sprites.variants,
        lump_names={(own.name, number): name for own in sprites.clips for number, name in enumerate(own.lump_names)},
        hover=_hover(sprites, placing),
        rest_warnings=(*sprites.warnings, *built.shape.warnings, *_warnings(built, placing, settings)),
        faults=(*left_out, *built.shape.faults, *_too_many_triangles(sprites.source, part, sprites.settings)),
        targets={(clip.name, frame): built.shape.target},
    )
    if built.rigging is not None:
        skeleton = built.rigging.skeleton.placed(placing.contact.translation, placing.scale)
        asset = replace(asset, kind=skeleton.kind, skeleton=skeleton)
        asset = yield from with_invented_clips(asset, (), is_robed=built.rigging.is_robed)
        asset = replace(asset, rest_warnings=asset.warnings, clip_warnings=())
    return Still(asset, basis, decal_from, built.shape)


class Stills:
    """Builds a character's frames as stills, in this process. What they share is built once."""

    def __init__(self, sprites: SpriteSet, memory: dict[str, object] | None = None) -> None:
        """`memory` holds the results of tasks, if they are to be shared with other builds."""
        self.sprites, self._memory = with_paintings(sprites), {} if memory is None else memory

    def of(self, clip: SpriteClip, frame: int, reference_view: str | None = None) -> Asset:
        settings = self.sprites.settings
        settings = replace(settings, reference_view=reference_view or settings.reference_view)
        still = run_here(still_steps(replace(self.sprites, settings=settings), clip, frame), self._memory)
        return repainted(still.asset, self.sprites.textures)

    @cached_property
    def _idle(self) -> Still:
        return run_here(still_steps(self.sprites, *self.sprites.idle_frame), self._memory)

    def observed(self, clip: SpriteClip, frame: int) -> Asset:
        """The idle frame's mesh, with this frame's masks and cameras. That takes a twentieth as long as to build it."""
        idle, cels = self._idle, self.sprites.cels(clip, frame)
        shape = on_the_canvas(shape_frame(idle.basis, cels), idle.basis.recipe, cels)
        reference = shape.view_facing(idle.asset.placing.reference).direction
        placing = replace(idle.asset.placing, clip=clip.name, frame=frame, reference=reference, is_idle=False)
        return replace(idle.asset, shape=shape, placing=placing)

    def selected(self) -> Asset:
        return self.of(*self.sprites.selection())


def _hover(sprites: SpriteSet, placing: Placing) -> float:
    """Feet that hang under the anchor are on the ground; a sprite that is above it floats."""
    if sprites.hints.anchor_row is None or not sprites.idle_clip.lump_names:
        return 0.0
    ground = placing.cameras[placing.reference].project(-placing.contact.translation)[1]
    return max(round(sprites.hints.anchor_row - float(ground)), 0)


def _reference_view(source: str, idle: Shape, wanted: str | None) -> View:
    for view in idle.own_views:
        if wanted in (None, view.direction):
            return view
    raise ReconError(
        f"{source}: has no view that faces {wanted}, so that cannot be the reference view; "
        "drop --reference-view or, to say which way a lone picture faces, pass --facing"
    )


def _findings(sprites: SpriteSet, shape: Shape, placing: Placing) -> dict[str, Finding]:
    settings, reference = sprites.settings, shape.view_facing(placing.reference)
    origin, shadow = settings.origin, reference.matte.kind
    told = ESTIMATED if settings.shadow == "auto" else origin("shadow")
    if shadow == "masked":
        told = origin("mask" if settings.mask or not settings.marks else "marks")
    findings = {
        **sprites.findings,
        "elevation": Finding(reference.camera.elevation, origin("elevation")),
        **shape.findings,
        "shadow": Finding(shadow, told),
        "reference_view": Finding(reference.direction, origin("reference_view")),
    }
    if mirrored := [view.direction for view in shape.views if view.matte.picture.mirrored]:
        told = origin("mirror") if settings.mirror else FROM_METADATA
        findings["mirrored"] = Finding(mirrored, told, "flipped copies of the other side")
    if settings.pixel_aspect != 1:
        findings["pixel_aspect"] = Finding(settings.pixel_aspect, origin("pixel_aspect"))
    for name in {"pivot", "offsets"} & set(findings):  # Users count in the pixels of their files.
        findings[name] = findings[name].times(sprites.enlargement)
    return findings


def _warnings(built: Built, placing: Placing, settings: Settings) -> list[str]:
    warnings, mesh, contact = list[str](), built.part.mesh, placing.contact
    if contact.slide > LONGEST_QUIET_SLIDE:
        warnings.append(
            Notice(
                f"the body was moved {contact.slide:.1f} px to reach the ground, which takes it out of the other "
                "views; check the row of --pivot or, for a flying figure, pass --no-ground",
                "pivot",
                "ground",
            )
        )
    if abs(contact.picture_shift) >= _VISIBLE_SHIFT:
        warnings.append(
            f"under {LOWEST_ELEVATION:g} degrees the body is moved vertically, which shifts it "
            f"{abs(contact.picture_shift):.1f} px {'down' if contact.picture_shift > 0 else 'up'} in the picture"
        )
    sunk = -(mesh.lowest + contact.translation[1])
    if placing.is_grounded and sunk > DEEPEST_SINKING:
        warnings.append(
            Notice(f"this pose reaches {sunk:.1f} px under the ground that the idle clip stands on", "pivot")
        )
    if settings.delight and built.shape.body is not None:
        warnings.append("its painted light was left in, because delight needs several directions to find it")
    if built.part.cube > 1:
        warnings.append(f"it is over {MOST_CUBES} px long, so each cube is {built.part.cube:.2f} px")
    return warnings


def _too_many_triangles(source: str, part: Part, settings: Settings) -> list[str]:
    """A limit in the settings file is one for smooth meshes."""
    if settings.origin("triangles") == DEFAULT or (count := len(part.mesh.faces)) <= settings.triangles:
        return []
    if part.cube and settings.origin("triangles") == STATED:
        raise ReconError(f"{source}: takes {count} triangles as cubes, however few are asked for; drop --triangles")
    fault = Notice(f"the mesh needs {count} triangles to stay sound; raise --triangles to that", "triangles")
    return [] if part.cube else [fault]
