"""The tasks that fit a template, and its poses, to the frames' pixels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.figure.light import Light
from recon.figure.skinning import SkinnedFigure
from recon.finish.rig.cutting import cut_apart
from recon.finish.rig.rigging import spread
from recon.finish.rig.skinning import bound
from recon.fit.frames import Stage, fitted_pose, fitted_to_frames
from recon.fit.pose import Frame, scaled_poses
from recon.fit.problem import Art, Problem
from recon.fit.remeshing import even_mesh
from recon.fit.result import delivered_solid, reduction
from recon.fit.schedule import first_figure, on_mesh
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.motion.following import Visit, anchors_of
from recon.motion.scan import Scan
from recon.motion.template import Template
from recon.observe.observation import Observation


@dataclass(frozen=True, eq=False)
class Footage:
    """Some frames, with the poses so far of those and of their neighbours."""

    visits: Sequence[Visit]
    scans: Sequence[Scan]
    floors: Sequence[float]
    known: Mapping[int, Array]

    def frames(self, template: Template, step: int) -> list[Frame]:
        return [
            Frame(scan.observations, floor, anchors_of(template, visit, self.known)).reduced(step)
            for visit, scan, floor in zip(self.visits, self.scans, self.floors, strict=True)
        ]

    def poses(self, step: int) -> Array:
        return scaled_poses(np.array([self.known[visit.frame] for visit in self.visits]), 1 / step)

    def by_frame(self, poses: Sequence[Array] | Array, step: int) -> dict[int, Array]:
        return {visit.frame: scaled_poses(pose, step) for visit, pose in zip(self.visits, poses, strict=True)}


def fitted_template(
    template: Template, footage: Footage, light: Light, stage: Stage, quality: str
) -> tuple[Template, dict[int, Array]]:
    """The first of the frames is the one at rest."""
    problem, step = _problem(template, footage.scans[0].observations, quality)
    cut = cut_apart(template, footage.poses(1))
    mesh = even_mesh(cut.scaled(1 / step), problem.unit * stage.side)
    rest = (
        first_figure(problem, mesh, light)
        if template.fitted is None
        else on_mesh(template.fitted.scaled(1 / step).rest, mesh)
    )
    skin = bound(Mesh(step * mesh.vertices, mesh.faces), template)
    figure = SkinnedFigure(rest, template.skeleton.placed(np.zeros(3), (step,) * 3), skin)
    figure, poses = fitted_to_frames(problem, figure, footage.frames(template, step), footage.poses(step), stage)
    field = delivered_solid(problem, figure.rest, 1.0 if stage.is_last else problem.unit).scaled(step)
    figure = figure.scaled(step)
    known = figure.rest.mesh.bare(), figure.skin
    fitted = replace(template, field=field, owners=_owners_on(field, template), fitted=figure, known=known)
    return fitted, footage.by_frame(poses, step)


def fitted_poses(
    template: Template, footage: Footage, at_rest: Sequence[Observation], rate: float, quality: str
) -> dict[int, Array]:
    assert template.fitted is not None
    problem, step = _problem(template, at_rest, quality)
    figure, pairs = (
        template.fitted.scaled(1 / step),
        zip(footage.frames(template, step), footage.poses(step), strict=True),
    )
    return footage.by_frame([fitted_pose(problem, figure, frame, pose, rate) for frame, pose in pairs], step)


def _problem(template: Template, at_rest: Sequence[Observation], quality: str) -> tuple[Problem, int]:
    step = reduction(at_rest, quality)
    return Problem.of([seen.reduced(step) for seen in at_rest], Art.RENDERED, template.field.scaled(1 / step)), step


def _owners_on(field: Field, template: Template) -> Array:
    old = template.field
    start, steps = (field.origin - old.origin) / old.cell, [field.cell / old.cell] * 3
    owners = ndimage.affine_transform(
        template.owners, np.diag(steps), start, field.values.shape, order=0, mode="nearest"
    )
    return spread(owners * (field.values < 0))
