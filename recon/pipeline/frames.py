"""The tasks that build a frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from recon.asset.part import Part
from recon.base.errors import UnsoundMeshError
from recon.finish.rig.rigging import Rigging
from recon.finish.surface.soundness import examine
from recon.fit.result import refined_from
from recon.geometry.mesh import Mesh
from recon.observe.decal import shadow_decal
from recon.observe.target import Target
from recon.pipeline.finishing import Finisher
from recon.pipeline.fitting import fit_frame, fit_idle
from recon.pipeline.recipe import Basis, Cels, Recipe
from recon.pipeline.shaping import shape_frame, shape_idle
from recon.settings.groups import RigOptions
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


def build_part(basis: Basis, cels: Cels, decal_from: str | None, posed: Mesh | None = None) -> Part:
    """`build_frame`, less all that a flipbook does not keep. `decal_from` is the direction whose shadow it gets.

    `posed` is the figure that was fitted to all frames, as it stands in this one, if there is such a figure.
    """
    recipe = basis.recipe
    start = shape_frame(basis, cels, hollows=recipe.carve.is_fitted and posed is None)
    shape = fit_frame(start, recipe) if posed is None else refined_from(start, posed, recipe.carve.quality)
    return with_decal(_finished(shape, recipe, None), decal_from)


def target_of(basis: Basis, cels: Cels) -> Target:
    return shape_frame(basis, cels).target


def with_decal(built: Built, direction: str | None) -> Part:
    decal = None if direction is None else shadow_decal(built.shape.view_facing(direction))
    return replace(built.part, decal=decal)


def meshes_of(part: Part) -> list[Mesh]:
    return [level.bound_mesh for level in (part, *part.lower)]


def find_faults(parts: Sequence[Sequence[Mesh]], scale: tuple[float, float, float]) -> list[str]:
    """For each part's meshes, what would be wrong with them as they are written; "" if nothing."""
    found = [[examine(mesh.bare().corners / scale) for mesh in meshes] for meshes in parts]
    return [", ".join(fault for soundness in levels for fault in soundness.faults) for levels in found]


def unsound(label: str, faults: str) -> UnsoundMeshError:
    return UnsoundMeshError(f"{label} has {faults}, so it was not written; try another --triangles")


def _finished(shape: Shape, recipe: Recipe, rig: RigOptions | None) -> Built:
    finisher, rigging = Finisher.of(shape, recipe.surface), None
    if rig is not None:
        from recon.finish.rig.walking import free_poses, ready_to_walk  # Other builds need not wait for this import.

        shape, rigging = ready_to_walk(recipe.source, shape, rig)
    if rigging is None:
        part = finisher.still(shape)
    else:
        poses = free_poses(rigging.skeleton)
        part = finisher.skinned(rigging, poses, lambda mesh, skin: finisher.painter.still(mesh, shape))
    return Built(shape, replace(part, target=shape.target), rigging)
