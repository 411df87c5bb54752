import itertools

import numpy as np
import pytest

import recon
from fixtures.farm import cow
from fixtures.mannequin import Leg, Look, Pose, mannequin
from fixtures.modelling import Node, grounded
from fixtures.townsfolk import TOWNSFOLK
from fixtures.truth import volume_overlap
from recon.finish.texture.labels import UNSEEN
from recon.geometry.compass import turn_of
from recon.geometry.masks import overlap
from recon.geometry.raster import texels
from tests.support import PIVOT, blackened, build, built_town, pictures_of, shots, without_shadow

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


def middle(vertices):
    return (vertices.min(axis=0) + vertices.max(axis=0)) / 2


@pytest.mark.usefixtures("unfitted")
def test_a_big_head_is_as_deep_as_it_is_wide():
    parts = grounded(mannequin(Look("green", "umber", "ginger", girth=1.4, head=2.6, scale=0.7), Pose()).root.parts)
    built = build(pictures_of(shots(parts, directions=["SW"])), pivot=PIVOT, type="humanoid")
    head = built.mesh.vertices[built.mesh.vertices[:, 1] > built.joints["head"][1]]
    assert np.ptp(head[:, 2]) == pytest.approx(np.ptp(head[:, 0]), rel=0.25)
    assert volume_overlap(built.mesh, parts) > 0.6


@pytest.mark.parametrize(("direction", "black_below"), [("N", 0), ("NE", 0), ("SW", 22)])
@pytest.mark.usefixtures("unfitted")
def test_an_animal_from_behind_or_with_black_legs_stands_where_it_stood(direction, black_below):
    parts = blackened(cow(), black_below)
    taken = shots(parts, directions=[direction])
    built = build(pictures_of(taken), pivot=PIVOT, type="quadruped")
    truth = middle(np.vstack([part.vertices for part in parts]))
    assert abs((middle(built.mesh.vertices) - truth) @ built.reference.camera.toward) < 5
    assert overlap(built.reference.matte.body, taken[direction].body) > 0.93


def test_a_cast_shadow_shows_depth_that_the_outline_does_not():
    parts = TOWNSFOLK["pip"].parts()
    (shot,) = shots(parts, directions=[TOWNSFOLK["pip"].facing]).values()
    unlit = build({TOWNSFOLK["pip"].facing: without_shadow(shot)}, pivot=PIVOT, type="humanoid")
    assert built_town("pip").shape.casting.kind == "cast"
    assert volume_overlap(built_town("pip").mesh, parts) > volume_overlap(unlit.mesh, parts)


@pytest.mark.parametrize("name", ["garrick", "maren", "hulda", "wren"])
def test_the_back_is_as_bright_as_the_true_one(name):
    """Hulda has a pale apron, so her true back is a third darker than her front."""
    built, true = built_town(name), shots(TOWNSFOLK[name].parts(), directions=["N"])["N"]
    brightness = texels(built.paint.atlas, built.paint.uv.mean(axis=1)).mean(axis=1)
    back = built.paint.face_sources == UNSEEN
    found = np.average(brightness[back], weights=built.mesh.areas[back])
    assert found == pytest.approx(true.rgba[true.body, :3].mean(), rel=0.15)


@pytest.mark.parametrize(("name", "direction"), [("garrick", "N"), ("pip", "NE"), ("maren", "NW"), ("osric", "W")])
def test_a_view_from_behind_or_aside_is_not_built_as_the_front(name, direction):
    views = {"?": shots(TOWNSFOLK[name].parts(), directions=[direction])[direction].rgba}
    try:
        built = build(views, type=TOWNSFOLK[name].kind, quality="draft")
    except recon.QuestionError as asked:
        (answer,) = (answer for answer in asked.answers if answer.flags == f"--facing {direction}")
        built = build(views, type=TOWNSFOLK[name].kind, quality="draft", **answer.options)
    assert abs(built.reference.camera.turn - turn_of(direction)) < 35


def test_a_creature_that_no_body_suits_is_asked_about():
    spider = Node()
    spider.ball("umber", (0, 14, -8), (11, 9, 14))
    spider.ball("umber", (0, 13, 10), (7, 6, 7))
    for side, along in itertools.product((1, -1), (-50, -15, 15, 50)):
        spider.child((0, 14, 4), yaw=along, roll=side * 112).loft("stone", [(0, 1.5, 1.5), (36, 1, 1)])
    with pytest.raises(recon.QuestionError, match="--type prop"):
        build({"?": without_shadow(shots(grounded(spider.parts), directions=["SW"])["SW"])}, quality="draft")


@pytest.mark.parametrize("has_tunic", [True, False])
def test_a_tunic_is_one_garment_and_trousers_are_two_legs(has_tunic):
    figure = mannequin(Look("green", "linen", "umber"), Pose(left_leg=Leg(out=8), right_leg=Leg(out=8)))
    if has_tunic:
        figure.hips.loft("green", [(4, 7.5, 5.4), (-14, 11, 6)])
    view = shots(grounded(figure.root.parts), directions=["SW"])["SW"].rgba
    built = build({"SW": view}, type="humanoid", pivot=PIVOT, elevation=30, quality="draft")
    joints = built.joints
    between = sum(0.3 * joints[f"{side}_hip"] + 0.2 * joints[f"{side}_knee"] for side in ("left", "right"))
    assert ("garment" in built.facts["parts"]) == has_tunic
    assert built.shape.field.at(between[None] - built.placing.contact.translation) < -2 or not has_tunic


def test_a_cloths_weave_goes_round_the_back_and_a_buckle_does_not():
    figure = mannequin(Look("green", "linen", "umber"), Pose())
    rgba = without_shadow(shots(grounded(figure.root.parts), directions=["S"])["S"])
    is_shirt = rgba[..., 1].astype(int) > rgba[..., 0] + 20
    rgba[..., :3][is_shirt] = np.where(
        np.indices(is_shirt.shape)[1][is_shirt, None] % 4 < 2, (50, 120, 60), (62, 150, 75)
    )
    row, column = np.argwhere(is_shirt).mean(axis=0).astype(int)
    rgba[row - 1 : row + 2, column - 1 : column + 2, :3] = 255, 0, 255
    built = build({"S": rgba}, type="humanoid", pivot=PIVOT, elevation=30, quality="draft")
    x, y, z = built.mesh.corners.mean(axis=1).T
    chest = built.joints["chest"]
    back = texels(built.paint.atlas, built.paint.uv.mean(axis=1))[
        (abs(x) < 5) & (abs(y - chest[1]) < 2) & (z < chest[2] - 2)
    ]
    assert set(map(tuple, back.tolist())) == {(50, 120, 60), (62, 150, 75)}
