"""The checks that see what the masks cannot, each on the wrong model that it exists to catch."""

from dataclasses import replace

import numpy as np
import pytest

from fixtures.warrior import warrior
from recon.start.carve import shape
from tests.support import PIVOT, blackened, build, built_pawn, failed_checks, pictures_of, shots, subject_of

pytestmark = pytest.mark.usefixtures("unfitted")


def showing(subject, **changes):
    return replace(subject, delivered=replace(subject.delivered, shown=replace(subject.delivered.shown, **changes)))


def test_black_legs_that_were_taken_for_shadow_fail_though_the_outline_passes(monkeypatch):
    views = pictures_of(shots(blackened(warrior(), 40)))
    assert not failed_checks(subject_of(build(views, pivot=PIVOT, elevation=30)))
    monkeypatch.setattr(shape, "settle", lambda views, casting: (list(views), casting))  # Each picture is judged alone.
    failed = failed_checks(subject_of(build(views, pivot=PIVOT, elevation=30, ground=False)))
    assert ("shadow" in failed, "outline" in failed) == (True, False)


def test_a_second_body_past_the_frames_edge_fails():
    subject = subject_of(built_pawn())
    (body,) = subject.delivered.shown.bodies
    twin = body.local + 3 * subject.still.reference.camera.toward  # From the front it hides the first exactly.
    doubled = replace(body, local=np.vstack([body.local, twin]), uv=np.vstack([body.uv, body.uv]))
    assert "witnesses" in failed_checks(showing(subject, bodies=(doubled,)))


def test_a_decal_that_is_out_of_place_fails():
    subject = subject_of(built_pawn())
    (decal,) = subject.delivered.shown.decals
    assert failed_checks(showing(subject, decals=(decal.moved(np.array([0.3, 0, 0])),))) == {"pixels"}
