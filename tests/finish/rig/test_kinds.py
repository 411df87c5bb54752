import pytest

from fixtures.farm import cow
from fixtures.modelling import Node
from fixtures.townsfolk import TOWNSFOLK
from recon.finish.rig.kinds import body_in
from tests.support import PIVOT, build, gate, shots, without_shadow


def box(*half):
    root = Node()
    root.box("wood", (0, half[1], 0), half)
    return root.parts


FIGURES = {
    "door": (lambda: box(16, 32, 2), None),
    "bench": (lambda: box(8, 10, 28), None),
    "gate": (lambda: gate(90), None),
    "smith": (TOWNSFOLK["garrick"].parts, "humanoid"),
    "cow": (cow, "quadruped"),
}


@pytest.mark.parametrize("name", FIGURES)
def test_only_what_has_limbs_gets_a_body_plan(name):
    parts, kind = FIGURES[name]
    views = {way: without_shadow(shot) for way, shot in shots(parts()).items()}
    body = body_in(build(views, pivot=PIVOT, elevation=30, quality="draft").shape.field, None)
    assert (body and body.kind) == kind
