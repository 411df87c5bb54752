"""Forms that are assemblies of blocks: oblong walls under a roof that may reach out past them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array, transform
from recon.figure.form import Form
from recon.geometry.mesh import Mesh
from recon.observe.observation import Observation
from recon.observe.view import View
from recon.start.blocks.assembly import LOWER, corners_of
from recon.start.blocks.storeys import roofed

POINTS = 2000  # that stand for a likeness
_LARGEST = 150  # px along a picture's longer side, past which it is reduced
_NUMBERS = {"box": 4, "tower": 8, "house": 9}  # that it takes to say which one it is


def houses(views: Sequence[View], axes: Array, likeness: Mesh) -> Iterator[Form]:
    """`likeness` is about as large, and stands on the ground."""
    observations, step = reduced(views, axes)
    for assembly in roofed(observations, transform(likeness.scattered(POINTS), axes) / step):
        if mesh := assembly.scaled(step).mesh():
            middle = transform(step * corners_of(assembly.blocks[0, LOWER]).mean(axis=0), axes.T)
            name = assembly.name
            yield Form(name, mesh.at(transform(mesh.vertices, axes.T)), axes, middle, _NUMBERS[name])


def reduced(views: Sequence[View], axes: Array) -> tuple[list[Observation], int]:
    """In the order of their turns about those axes; and how many times smaller they are than the views."""
    bearing = float(np.degrees(np.arctan2(axes[2, 0], axes[2, 2])))
    turned = [replace(view, camera=replace(view.camera, turn=view.camera.turn - bearing)) for view in views]
    observations = [Observation.of(view) for view in sorted(turned, key=lambda view: view.camera.turn)]
    step = max(max(seen.coverage.shape) for seen in observations) // _LARGEST + 1
    return [seen.reduced(step) for seen in observations], step
