"""Whether building a frame again in a new process gives what the file holds."""

import numpy as np

from diagnostics.checks.subject import Subject
from diagnostics.delivered.digests import FrameDigests, first_difference
from diagnostics.delivered.written import WrittenBody
from recon.asset.asset import Asset
from recon.checking.check import NOT_CHECKED, Check, judged
from recon.geometry.raster import texels

_ELSEWHERE = "a build in a new process, with another hash seed and thread count,"
_SAME_TEXELS = 0.98  # On a page that many parts share, rounding moves a few faces' middles into the next texel.


def check(subject: Subject) -> list[Check]:
    if subject.elsewhere is None:
        return [Check("determinism", "Determinism", NOT_CHECKED, "no rebuild in a new process was asked for")]
    views = f"each of {len(subject.digests)} reference views" if len(subject.digests) > 1 else "its one view"
    return [_judged(_trouble(subject, subject.elsewhere), f"{_ELSEWHERE} gave the same bytes for {views}")]


def check_whole(subject: Subject) -> list[Check]:
    """For a skinned file, whose every byte depends on all of its frames."""
    if not isinstance(subject.elsewhere, dict):
        return (
            check(subject)
            if subject.elsewhere is None
            else [_judged(f"the rebuild in a new process failed: {subject.elsewhere}", "")]
        )
    difference = first_difference(subject.elsewhere, subject.digests)
    return [_judged(difference and f"the rebuild in a new process {difference}", f"{_ELSEWHERE} gave the same file")]


def _judged(trouble: str | None, agreed: str) -> Check:
    advice = "Build it again. If the file was not edited, this is a fault in Sprite Recon; please report it."
    return judged("determinism", "Determinism", not trouble, trouble or agreed, advice)


def _trouble(subject: Subject, elsewhere: FrameDigests | str) -> str | None:
    shipped = {subject.still.placing.reference: dict(subject.delivered.digests)}
    if difference := first_difference(shipped, subject.digests):
        return f"the frame as a still {difference}"
    if not _is_written(subject.still, subject.body):
        return "the frame as a still differs from the body that the file shows"
    if isinstance(elsewhere, str):
        return f"the rebuild in a new process failed: {elsewhere}"
    if difference := first_difference(subject.digests, elsewhere):
        return f"the rebuild in a new process {difference}"
    return None


def _is_written(still: Asset, body: WrittenBody) -> bool:
    if not np.array_equal(body.as_stored, (still.rest.bound_mesh.corners / still.placing.scale).astype(np.float32)):
        return False
    painted = texels(still.paint.atlas, still.paint.uv.mean(axis=1))
    return bool((texels(body.texture, body.uv.mean(axis=1)) == painted).all(axis=1).mean() >= _SAME_TEXELS)
