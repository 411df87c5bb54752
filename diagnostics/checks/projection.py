"""Whether ground contact kept the reference picture."""

import numpy as np

from diagnostics.checks.subject import Subject
from diagnostics.delivered.written import WrittenBody
from recon.asset.asset import Asset
from recon.checking.check import NOT_CHECKED, REBUILD, Check, judged
from recon.geometry.ground import LOWEST_ELEVATION

_TOLERANCE = 0.01  # px


def check(subject: Subject) -> list[Check]:
    return [_projection(subject.still, subject.body)]


def _projection(still: Asset, body: WrittenBody) -> Check:
    camera, contact, title = still.reference.camera, still.placing.contact, "Frontal projection kept"
    if body.corners.shape != still.mesh.corners.shape:
        return judged("projection", title, False, "the file does not hold the triangles that were built", REBUILD)
    moved = camera.project(body.corners) - camera.project(still.mesh.corners - contact.translation)
    shift = float(np.abs(moved[..., :2]).max())
    figure = f"a slide of {contact.slide:.2f} px moves it {shift:.3f} px in the {still.reference.direction} view"
    if camera.elevation < LOWEST_ELEVATION and abs(shift - abs(contact.picture_shift)) < _TOLERANCE <= shift:
        return Check("projection", title, NOT_CHECKED, f"{figure}, as it must under {LOWEST_ELEVATION:g} degrees")
    return judged("projection", title, shift < _TOLERANCE, figure, "Build it again; only the ground slide may move it.")
