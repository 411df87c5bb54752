"""Which frames are fitted to their pixels, and what the fit may change of their cameras."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, rounded
from recon.base.findings import Finding
from recon.fit.result import can_be_fitted, refined
from recon.geometry.ground import LOWEST_ELEVATION
from recon.pipeline.recipe import Basis, Recipe
from recon.settings.options import ESTIMATED
from recon.start.shape import Shape


def fit_frame(start: Shape, recipe: Recipe, freedoms: Array | None = None) -> Shape:
    is_wanted = recipe.carve.is_fitted and can_be_fitted(start)
    return refined(start, recipe.carve.quality, freedoms) if is_wanted else start


def fit_idle(start: Shape, basis: Basis) -> tuple[Shape, Basis]:
    """The idle frame also refines the cameras that were estimated, for itself and for every other frame."""
    if basis.cameras is None or start.is_drawn:
        return fit_frame(start, basis.recipe), basis
    shape = fit_frame(start, basis.recipe, _freedoms(start, basis.recipe))
    nudges = np.array([new.camera.apart_from(old.camera) for new, old in zip(shape.views, start.views, strict=True)])
    if not nudges.any():
        return shape, basis
    by_label = {view.matte.label: nudge for view, nudge in zip(shape.views, nudges, strict=True)}
    by_view = {label: camera.nudged(by_label[label]) for label, camera in basis.cameras.by_view.items()}
    cameras = replace(basis.cameras, by_view=by_view, findings=_nudged(basis.cameras.findings, shape, nudges))
    shape = replace(shape, findings=_nudged(shape.findings, shape, nudges))
    return shape, replace(basis, cameras=cameras, idle=shape.summary())


def _freedoms(shape: Shape, recipe: Recipe) -> Array:
    """(n, views, 3). The pivot's row is not among them: it only raises or lowers the figure."""
    estimated = {name for name, finding in shape.findings.items() if finding.origin == ESTIMATED}
    count, freedoms = len(shape.views), []
    if "offsets" in estimated:
        freedoms += [np.outer(view - 1 / count, axis) for view in np.eye(count) for axis in np.eye(3)[:2]]
    if "pivot" in estimated and recipe.hints.anchor_column is None:
        freedoms.append(np.outer(_senses(shape), (1, 0, 0)))
    if "elevation" in estimated and shape.views[0].camera.elevation >= LOWEST_ELEVATION:
        freedoms.append(np.outer(np.ones(count), (0, 0, 1)))
    return np.reshape(freedoms, (-1, count, 3))


def _senses(shape: Shape) -> Array:
    return np.array([-1 if view.matte.picture.mirrored else 1 for view in shape.views])


def _nudged(findings: Mapping[str, Finding], shape: Shape, nudges: Array) -> dict[str, Finding]:
    values: dict[str, object] = {"elevation": round(shape.views[0].camera.elevation, 2)}
    if "offsets" not in findings or findings["offsets"].origin != ESTIMATED:
        column, row = np.array(findings["pivot"].value)
        values["pivot"] = rounded((column + _senses(shape)[0] * nudges[0, 0], row), 2)
    else:
        by_direction = {view.direction: nudge[:2] for view, nudge in zip(shape.views, nudges, strict=True)}
        offsets = findings["offsets"].value
        assert isinstance(offsets, dict)
        values["offsets"] = {name: rounded(offset + by_direction[name], 2) for name, offset in offsets.items()}
    return {**findings, **{name: replace(findings[name], value=value) for name, value in values.items()}}
