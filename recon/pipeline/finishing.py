"""From a solid to a part: its mesh, its paint and its levels of detail. Every delivered part comes from here."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from recon.asset.cubing import cubed
from recon.asset.part import Part
from recon.base.arrays import Array, transform
from recon.figure.skeleton import Skin
from recon.figure.skinning import inverse, skinned
from recon.finish.rig.rebinding import in_bind_pose
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skinning import bound
from recon.finish.surface.cubes import Lattice
from recon.finish.surface.distance import distance_apart
from recon.finish.surface.moving import enclosing, onto_outlines
from recon.finish.surface.planes import with_planes
from recon.finish.surface.quads import quad_mesh
from recon.finish.texture.baking import baked, resized, with_relief
from recon.finish.texture.gathering import Painter
from recon.finish.texture.paint import Paint
from recon.fit.result import light_on
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.masks import overlap
from recon.geometry.mesh import Mesh
from recon.geometry.raster import silhouette
from recon.geometry.simplify import simplify
from recon.settings.groups import SurfaceOptions
from recon.start.shape import Shape

_FEWEST_FLAT = 100  # triangles: with fewer, a flat-faced thing would lose its corners
_FLATTENING = 0.06  # of its outlines, that flat faces may cost a prop. One that loses more has none, as a crab has.


@dataclass(frozen=True, eq=False)
class Finisher:
    painter: Painter
    lattice: Lattice  # where the cubes lie, if parts are to be made of them

    @classmethod
    def of(cls, shape: Shape, options: SurfaceOptions) -> "Finisher":
        """For the parts of the character whose frame that is. One view shows no light turning, so it keeps its own."""
        delight = options.delight and shape.body is None
        painter = Painter.of(shape, shape.light or (light_on(shape) if delight else None), options, delight=delight)
        cameras = [view.camera for view in shape.own_views]
        return cls(painter, Lattice.under(cameras, shape.field.lowest - shape.field.cell / 2))

    def for_a_share(self, share: float) -> "Finisher":
        """For a lesser part, with that share of the triangles."""
        options = replace(self.painter.options, triangles=int(share * self.painter.options.triangles))
        return replace(self, painter=replace(self.painter, options=options, is_alone=False))

    def rigid(self, field: Field, paint: Callable[[Mesh], Paint]) -> Part:
        return self._finished(contour(field), paint, lambda mesh: None)

    def still(self, shape: Shape) -> Part:
        fine = shape.surface or contour(shape.field)
        if shape.is_built and self.painter.options.has_quads and not shape.surface:
            flat = with_planes(shape.field)
            fine = flat if _outline(flat, shape) > _outline(fine, shape) - _FLATTENING else fine
        views = [view for view in shape.own_views if view.weight == 1 and not (shape.is_learnt or shape.surface)]
        trued = (lambda mesh: onto_outlines(mesh, views)) if views and self.painter.options.has_quads else None
        return self._finished(fine, lambda mesh: self.painter.still(mesh, shape), lambda mesh: None, trued)

    def skinned(
        self, rigging: Rigging, poses: Array, paint: Callable[[Mesh, Skin], Paint], *, is_worn: bool = False
    ) -> Part:
        """It is meshed in the bind pose, and painted at rest. `poses` are those that it will take."""
        bind = rigging.skeleton.bind
        solid = rigging if bind is None else in_bind_pose(rigging, poses)

        def painted(mesh: Mesh) -> Paint:
            skin = bound(mesh, solid)
            return paint(mesh if bind is None else mesh.at(skinned(mesh.vertices, skin, inverse(bind))), skin)

        trued = (lambda mesh: enclosing(mesh, solid.field)) if is_worn and not self.painter.options.is_voxel else None
        part = self._finished(contour(solid.field), painted, lambda mesh: bound(mesh, solid), trued)
        return part if bind is None else _at_rest(part, bind)

    def held(self, field: Field, bone: int, bind: Array | None, paint: Callable[[Mesh, Skin], Paint]) -> Part:
        """A stiff thing on one bone, whose map into the bind pose is `bind`."""

        def weigh(mesh: Mesh) -> Skin:
            return Skin.stiff(len(mesh.vertices), bone)

        part = self._finished(contour(field), lambda mesh: paint(mesh, weigh(mesh)), weigh)
        return part if bind is None else _carried(part, bind)

    def _finished(
        self,
        fine: Mesh,
        paint: Callable[[Mesh], Paint],
        weigh: Callable[[Mesh], Skin | None],
        trued: Callable[[Mesh], Mesh] | None = None,
    ) -> Part:
        """`trued` makes up for what remeshing has lost of the surface."""
        options = self.painter.options
        has_quads = options.has_quads and not fine.has_creases
        remeshed = _with_creases if fine.has_creases else quad_mesh if has_quads else simplify
        mesh = remeshed(fine, options.triangles)
        mesh = trued(mesh) if trued else mesh
        smooth = Part(mesh.bare(), paint(mesh), weigh(mesh))
        levels = [cubed(smooth, self.lattice) if options.is_voxel else smooth]
        for share in (2, 4) if options.lods else ():
            if options.is_voxel:
                level = cubed(smooth, self.lattice.coarser(share**0.5))
            else:
                simpler = remeshed(fine if has_quads else levels[-1].mesh, len(mesh.faces) // share)
                places, size = self.painter.layout(simpler)
                level = Part(
                    simpler.bare(),
                    baked(simpler, places[..., :2] / size[::-1], size, mesh, smooth.paint),
                    weigh(simpler),
                )
            levels.append(replace(level, error=distance_apart(level.mesh.bare(), levels[0].mesh.bare())))
        if options.lit and has_quads:
            levels = [replace(level, paint=with_relief(level.paint, level.mesh.bare(), fine)) for level in levels]
        if options.texture_size and self.painter.is_alone and not options.is_voxel:
            levels = [replace(level, paint=resized(level.paint, options.texture_size)) for level in levels]
        return replace(levels[0], lower=tuple(levels[1:]))


def _with_creases(mesh: Mesh, triangles: int) -> Mesh:
    triangles = max(triangles, _FEWEST_FLAT)
    return mesh if len(mesh.faces) <= triangles else simplify(mesh, triangles).creased()


def _at_rest(part: Part, bind: Array) -> Part:
    """Of a part that is in the bind pose."""
    assert part.skin is not None
    mesh = part.mesh.at(skinned(part.mesh.vertices, part.skin, inverse(bind)))
    return replace(part, mesh=mesh, stored=part.mesh.vertices, lower=tuple(_at_rest(own, bind) for own in part.lower))


def _carried(part: Part, bind: Array) -> Part:
    stored = transform(part.mesh.vertices, bind[:, :3]) + bind[:, 3]
    return replace(part, stored=stored, lower=tuple(_carried(own, bind) for own in part.lower))


def _outline(mesh: Mesh, shape: Shape) -> float:
    """Its mean overlap with the views."""
    bodies = [(view.camera.project(mesh.corners), view.matte.body) for view in shape.own_views]
    return float(np.mean([overlap(silhouette(faces, body.shape), body) for faces, body in bodies]))
