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
from recon.tasks.task import Steps, Task, result_of


@dataclass(frozen=True, eq=False)
class Built:
    """A frame before ground contact. Its views are those of the window."""

    shape: Shape
    part: Part
    rigging: Rigging | None


def idle_frame_steps(recipe: Recipe, frames: Sequence[Cels], rig: RigOptions | None) -> Steps[tuple[Built, Basis]]:
    """The fit and the finish are cached apart, so that another finish fits nothing."""
    key = Basis(recipe).shaping_key, frames
    shape, basis = yield from result_of(Task(fitted_idle, (recipe, frames), key, is_threaded=True))
    # A cached basis may have another finish, and another character's name for its errors.
    return (yield from _finishing_steps(shape, recipe, rig, key)), replace(basis, recipe=recipe)


def frame_steps(basis: Basis, cels: Cels, rig: RigOptions | None = None) -> Steps[Built]:
    key = basis.shaping_key, cels
    shape = yield from result_of(Task(fitted_frame, (basis, cels), key, is_threaded=True))
    return (yield from _finishing_steps(shape, basis.recipe, rig, key))


def _finishing_steps(shape: Shape, recipe: Recipe, rig: RigOptions | None, key: object) -> Steps[Built]:
    task = Task(finished_frame, (shape, recipe, rig), (key, recipe.surface, rig), work=1, is_threaded=True)
    built: Built = yield from result_of(task)
    return built


def fitted_idle(recipe: Recipe, frames: Sequence[Cels]) -> tuple[Shape, Basis]:
    return fit_idle(*shape_idle(recipe, frames))


def fitted_frame(basis: Basis, cels: Cels) -> Shape:
    return fit_frame(shape_frame(basis, cels, hollows=basis.recipe.carve.is_fitted), basis.recipe)


def build_part(basis: Basis, cels: Cels, decal_from: str | None, posed: Mesh | None = None) -> Part:
    """A frame, less all that a flipbook does not keep. `decal_from` is the direction whose shadow it gets.

    `posed` is the figure that was fitted to all frames, as it stands in this one, if there is such a figure.
    """
    recipe = basis.recipe
    start = shape_frame(basis, cels, hollows=recipe.carve.is_fitted and posed is None)
    shape = fit_frame(start, recipe) if posed is None else refined_from(start, posed, recipe.carve.quality)
    return with_decal(finished_frame(shape, recipe, None), decal_from)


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


def finished_frame(shape: Shape, recipe: Recipe, rig: RigOptions | None) -> Built:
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
