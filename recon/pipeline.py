"""The stages in order: masks, camera, field, mesh, texture, ground contact."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from recon import ground
from recon.errors import ReconError, UnsoundMeshError
from recon.findings import Finding
from recon.masks import overlap
from recon.model import Model
from recon.raster import rasterize
from recon.reconstruction import Reconstruction, Shape, digest
from recon.settings.options import ESTIMATED, FROM_METADATA
from recon.shaping import Shaper
from recon.sprites.sprite_set import Clip, SpriteSet
from recon.surface.contour import contour
from recon.surface.mesh import Mesh
from recon.surface.simplify import simplify
from recon.surface.soundness import Soundness, examine
from recon.texture.paint import Skin, paint
from recon.views import View


def least_outline(findings: Mapping[str, Finding]) -> float:
    """The overlap with its outlines under which a model is poor. Views that disagree cannot all be met."""
    return 0.75 if "carving" in findings and findings["carving"].value == "tolerant" else 0.85


def reconstruct(sprites: SpriteSet, **options: object) -> Model:
    """Make the model of one pose: the first frame of the idle clip, unless `clip` or `frame` chooses another.

    `options` are those of `recon.load`, less the ones that say how files are read, and beat those given there.

    Raises ReconError if no sound model can be made.
    """
    if not isinstance(sprites, SpriteSet):
        raise ReconError(f"reconstruct was given {type(sprites).__name__}; pass what recon.load(path) returns")
    return Model(Character(sprites.with_options(options)).selected())


@dataclass(frozen=True, eq=False)
class _Surface:
    """A pose before ground contact."""

    shape: Shape
    mesh: Mesh
    examined: dict[bytes, Soundness] = field(default_factory=dict)  # by translation

    @cached_property
    def skin(self) -> Skin:
        return paint(self.mesh, self.shape.views, self.shape.fill)

    @cached_property
    def outline_match(self) -> float:
        views, corners = [view for view in self.shape.own_views if view.weight == 1], self.mesh.corners
        drawn = [rasterize(view.camera.project(corners), view.layers.body.shape).faces >= 0 for view in views]
        return float(np.mean([overlap(mask, view.layers.body) for mask, view in zip(drawn, views, strict=True)]))

    @cached_property
    def digests(self) -> dict[str, str]:
        views, grid = self.shape.views, self.shape.field
        return {
            "pixels": digest(*(view.layers.picture.rgba for view in views)),
            "masks": digest(*(view.layers.coverage for view in views)),
            "camera": digest(*(view.camera.matrix for view in views)),
            "field": digest(grid.values, grid.origin),
            "mesh": digest(self.mesh.vertices, self.mesh.faces),
            "texture": digest(self.skin.uv, self.skin.atlas),
        }


class Character:
    """Builds poses. All share the pivot, the proportions and the translation of the idle clip's first frame."""

    def __init__(self, sprites: SpriteSet) -> None:
        self.sprites = sprites
        self.settings = sprites.settings.reduced(sprites.enlargement)
        self._shaper = Shaper(sprites, self.settings)

    def selected(self) -> Reconstruction:
        return self.pose(*self.sprites.selection())

    def pose(self, clip: Clip, frame: int) -> Reconstruction:
        surface = self._surface(clip, frame)
        return self._grounded(surface, clip, frame, self._reference(surface.shape))

    def pose_by_reference(self, clip: Clip, frame: int) -> dict[str, Reconstruction]:
        """The pose as it would be with each direction as the reference view, the one in force first."""
        surface = self._surface(clip, frame)
        references = dict.fromkeys([self._reference(surface.shape), *surface.shape.own_views])
        return {view.direction: self._grounded(surface, clip, frame, view) for view in references}

    @cached_property
    def _idle(self) -> _Surface:
        return self._meshed(self._shaper.idle)

    def _surface(self, clip: Clip, frame: int) -> _Surface:
        is_idle = clip is self.sprites.idle_clip and frame == 0
        return self._idle if is_idle else self._meshed(self._shaper.other(clip, frame))

    def _meshed(self, shape: Shape) -> _Surface:
        return _Surface(shape, simplify(contour(shape.field), self.settings.triangles))

    def _grounded(self, surface: _Surface, clip: Clip, frame: int, reference: View) -> Reconstruction:
        contact, shape = ground.Contact(np.zeros(3)), surface.shape
        if self.settings.ground:
            contact = ground.find_contact(self._idle.mesh.lowest, reference.camera)
        placed, key = surface.mesh.moved(contact.translation), contact.translation.tobytes()
        if key not in surface.examined:
            surface.examined[key] = examine(placed.corners / self.settings.scale)
        soundness = surface.examined[key]
        if soundness.faults:
            raise UnsoundMeshError(
                f"{self.sprites.source}: the mesh of frame {frame} of clip '{clip.name}' has "
                f"{', '.join(soundness.faults)}, so it was not written; try another --triangles"
            )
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
            mesh=placed,
            skin=surface.skin,
            decal=ground.shadow_decal(reference) if self.settings.shadow_decal else None,
            contact=contact,
            soundness=soundness,
            body=shape.body,
            findings=self._findings(shape, reference),
            conflicts=shape.conflicts,
            warnings=(*self.sprites.warnings, *shape.warnings, *self._warnings(surface, contact)),
            digests=surface.digests | {"ground": digest(contact.translation)},
        )

    def _reference(self, shape: Shape) -> View:
        wanted = self.settings.reference_view
        is_odd_one_out = shape.body is not None and self._shaper.idle.body is None  # It has no other view to offer.
        for view in shape.own_views:
            if wanted in (None, view.direction) or is_odd_one_out:
                return view
        raise ReconError(
            f"{self.sprites.source}: has no view that faces {wanted}, so that cannot be the reference view; "
            "drop --reference-view or, to say which way a lone picture faces, pass --facing"
        )

    def _findings(self, shape: Shape, reference: View) -> dict[str, Finding]:
        origin = self.settings.origin
        kind = reference.layers.kind
        told = origin("mask") if kind == "masked" else origin("shadow") if self.settings.shadow != "auto" else ESTIMATED
        findings = {
            **self.sprites.findings,
            "elevation": Finding(reference.camera.elevation, origin("elevation")),
            **shape.findings,
            "shadow": Finding(kind, told),
            "reference_view": Finding(reference.direction, origin("reference_view")),
        }
        if mirrored := [view.direction for view in shape.views if view.layers.picture.mirrored]:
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

    def _warnings(self, surface: _Surface, contact: ground.Contact) -> list[str]:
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
