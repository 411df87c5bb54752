"""The tasks that build a frame. Every part that is delivered, shown or checked comes from `_finished`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from recon.asset.cubing import cubed
from recon.asset.part import Part
from recon.base.errors import UnsoundMeshError
from recon.finish.rig.skinning import Rigging, skin_of
from recon.finish.surface.cubes import Lattice
from recon.finish.surface.distance import distance_apart
from recon.finish.surface.soundness import examine
from recon.finish.texture.gathering import Painter
from recon.finish.texture.paint import paint
from recon.fit.result import light_on
from recon.geometry.contour import contour
from recon.geometry.mesh import Mesh
from recon.geometry.simplify import simplify
from recon.observe.decal import shadow_decal
from recon.observe.target import Target
from recon.pipeline.fitting import fit_frame, fit_idle
from recon.pipeline.recipe import Basis, Cels, Recipe
from recon.pipeline.shaping import shape_frame, shape_idle
from recon.settings.groups import RigOptions, SurfaceOptions
from recon.start.shape import Shape


@dataclass(frozen=True, eq=False)
class Built:
    """A frame before ground contact. Its views are those of the window."""

    shape: Shape
    part: Part
    rigging: Rigging | None


def build_idle(recipe: Recipe, frames: Sequence[Cels], rig: RigOptions | None) -> tuple[Built, Basis]:
    shape, basis = fit_idle(*shape_idle(recipe, frames))
    return _finished(shape, recipe, rig), basis


def build_frame(basis: Basis, cels: Cels, rig: RigOptions | None = None) -> Built:
    start = shape_frame(basis, cels, hollows=basis.recipe.carve.is_fitted)
    return _finished(fit_frame(start, basis.recipe), basis.recipe, rig)


def build_part(basis: Basis, cels: Cels, decal_from: str | None) -> Part:
    """`build_frame`, less all that a flipbook does not keep. `decal_from` is the direction whose shadow it gets."""
    return with_decal(build_frame(basis, cels), decal_from)


def target_of(basis: Basis, cels: Cels) -> Target:
    return shape_frame(basis, cels).target


def with_decal(built: Built, direction: str | None) -> Part:
    decal = None if direction is None else shadow_decal(built.shape.view_facing(direction))
    return replace(built.part, decal=decal)


def meshes_of(part: Part) -> list[Mesh]:
    return [level.mesh for level in (part, *part.lower)]


def find_faults(parts: Sequence[Sequence[Mesh]], scale: tuple[float, float, float]) -> list[str]:
    """For each part's meshes, what would be wrong with them as they are written; "" if nothing."""
    found = [[examine(mesh.bare().corners / scale) for mesh in meshes] for meshes in parts]
    return [", ".join(fault for soundness in levels for fault in soundness.faults) for levels in found]


def unsound(label: str, faults: str) -> UnsoundMeshError:
    return UnsoundMeshError(f"{label} has {faults}, so it was not written; try another --triangles")


def _finished(shape: Shape, recipe: Recipe, rig: RigOptions | None) -> Built:
    options, rigging = recipe.surface, None
    if rig is not None:
        from recon.finish.rig.preparing import prepared_for_rig  # Other builds need not wait for this import.

        shape, rigging = prepared_for_rig(recipe.source, shape, rig)

    painter = painter_of(shape, options)
    is_solved = options.delight or (shape.light is not None and not shape.is_drawn and not options.is_voxel)

    def painted(mesh: Mesh) -> Part:
        colours = painter.still(mesh, shape.views) if is_solved and shape.body is None else paint(mesh, shape)
        return Part(mesh.bare(), colours, None if rigging is None else skin_of(mesh, rigging))

    part = simplified(contour(shape.field), options, painted, lattice_of(shape))
    return Built(shape, replace(part, target=shape.target), rigging)


def painter_of(shape: Shape, options: SurfaceOptions) -> Painter:
    """One view shows no light turning, so it keeps its own."""
    delight = options.delight and shape.body is None
    return Painter.of(shape, shape.light or (light_on(shape) if delight else None), delight=delight)


def lattice_of(shape: Shape) -> Lattice:
    """Where its cubes lie, if it is to be made of them."""
    return Lattice.under([view.camera for view in shape.own_views], shape.field.lowest - shape.field.cell / 2)


def simplified(fine: Mesh, options: SurfaceOptions, painted: Callable[[Mesh], Part], lattice: Lattice) -> Part:
    """The part of a mesh at its full detail, with any levels under that."""
    smooth = painted(simplify(fine, options.triangles))
    full = cubed(smooth, lattice) if options.is_voxel else smooth
    lower: list[Part] = []
    for share in (2, 4) if options.lods else ():
        if options.is_voxel:
            level = cubed(smooth, lattice.coarser(share**0.5))
        else:
            level = painted(simplify((lower[-1] if lower else full).mesh, len(full.mesh.faces) // share))
        lower.append(replace(level, error=distance_apart(level.mesh.bare(), full.mesh.bare())))
    return replace(full, lower=tuple(lower))
