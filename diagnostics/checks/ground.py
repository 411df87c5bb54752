"""Whether the body is on the ground, and whether getting there kept the reference picture."""

import numpy as np

from diagnostics.checks.check import NOT_CHECKED, REBUILD, Check, judged
from diagnostics.checks.subject import Subject
from diagnostics.written import WrittenBody
from recon.asset.asset import Asset
from recon.asset.placing import Placing
from recon.geometry.ground import DEEPEST_SINKING, LOWEST_ELEVATION

_TOLERANCE = 0.01  # px
_POSED_SINKING = 2 * DEEPEST_SINKING  # A carving is cut off at the ground if it would sink by less than half of this.


def check(subject: Subject) -> list[Check]:
    return [_height(subject.still.placing, subject.body), _projection(subject.still, subject.body)]


def check_height(subject: Subject) -> list[Check]:
    """For a frame of a skinned clip. It may reach under the ground where its sprites show that it does."""
    still, lowest = subject.still, float(subject.body.corners[..., 1].min())
    if still.placing.is_idle or not still.placing.is_grounded:
        return [_height(still.placing, subject.body)]
    drawn = min(still.mesh.lowest, 0.0)
    figure = f"the lowest vertex is at {lowest:.1f} px, and the sprites reach down to {drawn + 0.0:.1f}"
    advice = "Look at that frame in the report, then check the row of --pivot, or build this clip as a flipbook."
    return [judged("height", "Minimum height", lowest >= drawn - _POSED_SINKING, figure, advice)]


def _height(placing: Placing, body: WrittenBody) -> Check:
    title, lowest = "Minimum height", round(float(body.corners[..., 1].min()), 3) + 0.0
    figure, passed = f"the lowest vertex is at {lowest:.3f} px", abs(lowest) < _TOLERANCE
    if not placing.is_grounded:
        return Check("height", title, NOT_CHECKED, f"ground contact is off; {figure}")
    if placing.is_flying:
        figure, passed = f"{figure}; it flies, and must not sink", lowest >= -DEEPEST_SINKING
    elif not placing.is_idle:
        figure, passed = f"{figure}; this pose may leave the ground, but not sink", lowest >= -DEEPEST_SINKING
    return judged("height", title, passed, figure, "Check the row of --pivot, and that frames share one canvas.")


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
