"""The stages in order: masks, camera, field, mesh, texture, ground contact."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from recon.asset.flipbook import Pose
from recon.asset.reconstruction import Reconstruction, Shape
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry import ground
from recon.pipeline.finishing import Surface
from recon.pipeline.shaping import Shaper, shape_idle
from recon.rig.gaits import rigged
from recon.settings.options import ESTIMATED, FROM_METADATA
from recon.sprites.clips import Cel, SpriteClip, on_canvas
from recon.sprites.sprite_set import SpriteSet
from recon.views.separate import separate
from recon.views.view import View


def least_outline(findings: Mapping[str, Finding]) -> float:
    """The overlap with its outlines under which a model is poor. Views that disagree cannot all be met."""
    return 0.75 if "carving" in findings and findings["carving"].value == "tolerant" else 0.85


@dataclass(frozen=True, eq=False)
class Basis:
    """All that the frames of a character share, and all that it takes to build one of them."""

    shaper: Shaper
    canvas: tuple[int, int]
    reference: str
    translation: Array


def build_pose(basis: Basis, frames: Mapping[str, Cel]) -> Pose:
    """One frame of a flipbook."""
    settings = basis.shaper.settings
    surface = Surface.of(basis.shaper.shape(separate(on_canvas(frames, basis.canvas), settings.shadow)), settings)
    views = surface.shape.own_views
    reference = next((view for view in views if view.direction == basis.reference), views[0])
    return surface.placed(basis.translation, reference, settings, f"{basis.shaper.source}: its mesh")[0]


class Character:
    """Builds poses. All share the pivot, the proportions and the translation of the idle clip's first frame."""

    def __init__(self, sprites: SpriteSet) -> None:
        self.sprites = sprites
        self.settings = sprites.settings.in_force(sprites.enlargement)
        self._idle_shape, self._shaper = shape_idle(sprites, self.settings)

    def selected(self) -> Reconstruction:
        return self.pose(*self.sprites.selection())

    def pose(self, clip: SpriteClip, frame: int) -> Reconstruction:
        surface = self._surface(clip, frame)
        return self._grounded(surface, clip, frame, self._reference(surface.shape))

    def pose_by_reference(self, clip: SpriteClip, frame: int) -> dict[str, Reconstruction]:
        """The pose as it would be with each direction as the reference view, the one in force first."""
        surface = self._surface(clip, frame)
        references = dict.fromkeys([self._reference(surface.shape), *surface.shape.own_views])
        return {view.direction: self._grounded(surface, clip, frame, view) for view in references}

    @property
    def basis(self) -> Basis:
        reference = self._reference(self._idle.shape)
        # Which clip was asked for makes no difference to a frame, so it should not to the cache.
        origins = {name: origin for name, origin in self.settings.origins.items() if name not in ("clip", "frame")}
        shaper = replace(self._shaper, settings=replace(self.settings, clip=None, frame=0, origins=origins))
        return Basis(shaper, self.sprites.canvas, reference.direction, self._contact(reference).translation)

    @cached_property
    def _idle(self) -> Surface:
        return self._meshed(self._idle_shape, *self.sprites.idle_frame)

    def _surface(self, clip: SpriteClip, frame: int) -> Surface:
        if (clip, frame) == self.sprites.idle_frame:
            return self._idle
        shape = self._shaper.shape(separate(self.sprites.pictures(clip, frame), self.settings.shadow))
        return self._meshed(shape, clip, frame)

    def _meshed(self, shape: Shape, clip: SpriteClip, frame: int) -> Surface:
        if self.settings.rig and (clip, frame) == self.sprites.selection():
            from recon.rig.preparing import prepared_for_rig  # Other builds need not wait for this import.

            shape = prepared_for_rig(shape, self.settings.type)
        return Surface.of(shape, self.settings)

    def _contact(self, reference: View) -> ground.Contact:
        lowest = self._idle.mesh.lowest if self.settings.ground else 0.0
        return ground.find_contact(lowest, reference.camera)

    def _grounded(self, surface: Surface, clip: SpriteClip, frame: int, reference: View) -> Reconstruction:
        contact, shape = self._contact(reference), surface.shape
        label = f"{self.sprites.source}: the mesh of frame {frame} of clip '{clip.name}'"
        pose, soundness = surface.placed(contact.translation, reference, self.settings, label)
        rig = None if shape.rigging is None else rigged(shape.rigging, pose, contact.translation, self.settings.scale)
        warnings = (*self.sprites.warnings, *shape.warnings, *self._warnings(surface, contact))
        return Reconstruction(
            name=self.sprites.name,
            source=self.sprites.source,
            settings=self.settings,
            clip=clip.name,
            frame=frame,
            sets_ground=surface is self._idle,
            views=shape.views,
            own_views=shape.own_views,
            reference=reference,
            mesh=pose.mesh,
            paint=surface.paint,
            decal=pose.decal,
            contact=contact,
            soundness=soundness,
            body=shape.body,
            findings=self._findings(shape, reference),
            conflicts=shape.conflicts,
            warnings=warnings + (rig.warnings if rig else ()),
            field=shape.field,
            contacts={view.direction: self._contact(view) for view in shape.own_views},
            rig=rig,
            pose=pose,
        ).swapped(self.sprites.swap)

    def _reference(self, shape: Shape) -> View:
        wanted = self.settings.reference_view
        is_odd_one_out = shape.body is not None and self._idle_shape.body is None  # It has no other view to offer.
        for view in shape.own_views:
            if wanted in (None, view.direction) or is_odd_one_out:
                return view
        raise ReconError(
            f"{self.sprites.source}: has no view that faces {wanted}, so that cannot be the reference view; "
            "drop --reference-view or, to say which way a lone picture faces, pass --facing"
        )

    def _findings(self, shape: Shape, reference: View) -> dict[str, Finding]:
        origin = self.settings.origin
        kind = reference.matte.kind
        told = origin("mask") if kind == "masked" else origin("shadow") if self.settings.shadow != "auto" else ESTIMATED
        findings = {
            **self.sprites.findings,
            "elevation": Finding(reference.camera.elevation, origin("elevation")),
            **shape.findings,
            "shadow": Finding(kind, told),
            "reference_view": Finding(reference.direction, origin("reference_view")),
        }
        if mirrored := [view.direction for view in shape.views if view.matte.picture.mirrored]:
            findings["mirrored"] = Finding(
                mirrored,
                origin("mirror") if self.settings.mirror else FROM_METADATA,
                "flipped copies of the other side",
            )
        if self.settings.pixel_aspect != 1:
            findings["pixel_aspect"] = Finding(self.settings.pixel_aspect, origin("pixel_aspect"))
        for name in {"pivot", "offsets"} & set(findings):  # Users count in the pixels of their files.
            findings[name] = findings[name].times(self.sprites.enlargement)
        return findings

    def _warnings(self, surface: Surface, contact: ground.Contact) -> list[str]:
        warnings, mesh = [], surface.mesh
        if contact.slide > ground.LONGEST_QUIET_SLIDE:
            warnings.append(
                f"the body was moved {contact.slide:.1f} px to reach the ground, which takes it out of the other "
                "views; check the row of --pivot or, for a flying figure, pass --no-ground"
            )
        if abs(contact.picture_shift) >= 0.05:
            warnings.append(
                f"under {ground.LOWEST_ELEVATION:g} degrees the body is moved vertically, which shifts it "
                f"{abs(contact.picture_shift):.1f} px {'down' if contact.picture_shift > 0 else 'up'} in the picture"
            )
        sunk = -(mesh.lowest + contact.translation[1])
        if self.settings.ground and sunk > ground.DEEPEST_SINKING:
            warnings.append(f"this pose reaches {sunk:.1f} px under the ground that the idle clip stands on")
        if len(mesh.faces) > self.settings.triangles:
            warnings.append(f"the mesh needs {len(mesh.faces)} triangles to stay sound; raise --triangles to that")
        if surface.shape.body is None and (match := surface.outline_match) < least_outline(surface.shape.findings):
            warnings.append(
                f"the views disagree: the mesh matches only {match:.0%} of their outlines; check --pivot, "
                "--elevation and that each picture is named for the way it faces"
            )
        return warnings
