"""The stages in order: masks, camera, field, mesh, texture, ground contact."""

from functools import cached_property

import numpy as np

from recon import ground
from recon.carve.shape import carved_shape
from recon.errors import ReconError, UnsoundMeshError
from recon.masks import overlap
from recon.model import Model
from recon.raster import rasterize
from recon.reconstruction import Finding, Reconstruction, Shape, digest
from recon.settings.options import ESTIMATED
from recon.shadow.separate import separate
from recon.sprites.sprite_set import Clip, SpriteSet
from recon.surface.contour import contour
from recon.surface.mesh import Mesh
from recon.surface.simplify import simplify
from recon.surface.soundness import examine
from recon.texture.paint import paint
from recon.views import View

_POOR_OUTLINE = 0.85


def reconstruct(sprites: SpriteSet, **options: object) -> Model:
    """Make the model of one pose: the first frame of the idle clip, unless `clip` or `frame` chooses another.

    `options` are those of `recon.load`, less the ones that say how files are read, and beat those given there.

    Raises ReconError if no sound model can be made.
    """
    if not isinstance(sprites, SpriteSet):
        raise ReconError(f"reconstruct was given {type(sprites).__name__}; pass what recon.load(path) returns")
    return Model(Character(sprites.with_options(options)).selected())


class Character:
    """Builds poses. All share the pivot, the proportions and the translation of the idle clip's first frame."""

    def __init__(self, sprites: SpriteSet) -> None:
        self.sprites = sprites
        self.settings = sprites.settings

    def selected(self) -> Reconstruction:
        return self.pose(*self.sprites.selection())

    def pose(self, clip: Clip, frame: int) -> Reconstruction:
        is_idle = clip is self.sprites.idle_clip and frame == 0
        shape, mesh = self._idle if is_idle else self._meshed(clip, frame, self._idle[0])
        reference = self._reference(shape)
        contact = ground.Contact(np.zeros(3))
        if self.settings.ground:
            contact = ground.find_contact(self._idle[1].lowest, reference.camera)
        placed = mesh.moved(contact.translation)
        soundness = examine(placed.corners / self.settings.pixels_per_unit)
        if soundness.faults:
            raise UnsoundMeshError(
                f"{self.sprites.source}: the mesh of frame {frame} of clip '{clip.name}' has "
                f"{', '.join(soundness.faults)}, so it was not written; try another --triangles"
            )
        skin = paint(mesh, shape.views, shape.fill)
        digests = {
            "pixels": digest(*(view.layers.picture.rgba for view in shape.views)),
            "masks": digest(*(view.layers.coverage for view in shape.views)),
            "camera": digest(*(view.camera.matrix for view in shape.views)),
            "field": digest(shape.field.values, shape.field.origin),
            "mesh": digest(mesh.vertices, mesh.faces),
            "texture": digest(skin.uv, skin.atlas),
            "ground": digest(contact.translation),
        }
        return Reconstruction(
            name=self.sprites.name,
            source=self.sprites.source,
            settings=self.settings,
            clip=clip.name,
            frame=frame,
            sets_ground=is_idle,
            views=shape.views,
            reference=reference,
            mesh=placed,
            skin=skin,
            decal=ground.shadow_decal(reference) if self.settings.shadow_decal else None,
            contact=contact,
            soundness=soundness,
            body=shape.body,
            findings=self._findings(shape, reference),
            warnings=(*self.sprites.warnings, *shape.warnings, *self._warnings(shape, mesh, contact)),
            digests=digests,
        )

    @cached_property
    def _idle(self) -> tuple[Shape, Mesh]:
        return self._meshed(self.sprites.idle_clip, 0, None)

    def _meshed(self, clip: Clip, frame: int, idle: Shape | None) -> tuple[Shape, Mesh]:
        layers = separate(self.sprites.pictures(clip, frame), self.settings.shadow)
        if len(layers) > 1:
            shape = carved_shape(self.sprites.source, layers, self.settings, idle)
        else:
            from recon.bodies.shape import fitted_shape

            shape = fitted_shape(self.sprites.source, layers, self.settings, idle)
        return shape, simplify(contour(shape.field), self.settings.triangles)

    def _reference(self, shape: Shape) -> View:
        wanted = self.settings.reference_view
        candidates = shape.views if shape.body is None else shape.views[:1]
        for view in candidates:
            if wanted in (None, view.direction):
                return view
        raise ReconError(
            f"{self.sprites.source}: its only view faces {candidates[0].direction}, so {wanted} cannot be the "
            "reference view; drop --reference-view or, to say which way the picture faces, pass --facing"
        )

    def _findings(self, shape: Shape, reference: View) -> dict[str, Finding]:
        origin = self.settings.origin
        kind = reference.layers.kind
        told = origin("mask") if kind == "masked" else origin("shadow") if self.settings.shadow != "auto" else ESTIMATED
        return {
            **shape.findings,
            "elevation": Finding(self.settings.elevation, origin("elevation")),
            "shadow": Finding(kind, told),
            "reference_view": Finding(reference.direction, origin("reference_view")),
        }

    def _warnings(self, shape: Shape, mesh: Mesh, contact: ground.Contact) -> list[str]:
        warnings = []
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
        if shape.body is None and (match := _outline_match(mesh, shape.views)) < _POOR_OUTLINE:
            warnings.append(
                f"the views disagree: the mesh matches only {match:.0%} of their outlines; check --pivot, "
                "--elevation and that each picture is named for the way it faces"
            )
        return warnings


def _outline_match(mesh: Mesh, views: tuple[View, ...]) -> float:
    drawn = (rasterize(view.camera.project(mesh.vertices)[mesh.faces], view.layers.body.shape) for view in views)
    return float(np.mean([overlap(one.faces >= 0, view.layers.body) for one, view in zip(drawn, views, strict=True)]))
