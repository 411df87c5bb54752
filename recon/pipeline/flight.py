"""Telling a flier from a figure whose pivot was stated too low. Both hang above the ground."""

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.geometry.ground import LONGEST_QUIET_SLIDE
from recon.observe.aloft import shadow_below
from recon.pipeline.frames import Built
from recon.pipeline.recipe import Basis, Cels
from recon.pipeline.shaping import shape_frame
from recon.settings.options import ESTIMATED
from recon.sprites.sprite_set import SpriteSet
from recon.start.calibration.ground_row import AIRBORNE, ground_of_shadow
from recon.tasks.task import Steps, Task

_LANDED = 0.4  # of the idle frame's clearance: what is lower than this is on the ground
_MEND = "so it keeps its height; --ground brings it down"


def flight_steps(sprites: SpriteSet, idle: Built, basis: Basis) -> Steps[Finding | None]:
    """The finding that the figure flies, if it does."""
    mesh, shape = idle.part.mesh, idle.shape
    clearance, height = mesh.lowest, float(mesh.vertices[:, 1].max()) - mesh.lowest
    if clearance < max(AIRBORNE * height, LONGEST_QUIET_SLIDE):
        return None
    if shape.body is None:
        ground = ground_of_shadow(shape.views, shape.field, clearance)
        is_above_shadow = ground is not None and ground < (1 - _LANDED) * clearance
    else:
        is_above_shadow = shadow_below(shape.views[0].matte) is not None
    if is_above_shadow:
        return Finding(round(clearance, 1), ESTIMATED, f"px above its shadow, {_MEND}")
    if shape.body is not None:
        return None
    lowest = yield [Task.cached(lowest_of, basis, cels) for cels in sprites.endings]
    if any(not isinstance(found, ReconError) and found < _LANDED * clearance for found in lowest):
        return Finding(round(clearance, 1), ESTIMATED, f"px above the ground that another clip ends on, {_MEND}")
    return None


def lowest_of(basis: Basis, cels: Cels) -> float:
    """The height of a frame's lowest point."""
    return shape_frame(basis, cels).field.lowest
