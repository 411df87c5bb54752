import cv2
import numpy as np
import pytest
from PIL import Image

import recon
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Framing, Renderer
from fixtures.__main__ import SIZE
from fixtures.farm import cow, hut
from fixtures.studio import Studio
from fixtures.townsfolk import TOWNSFOLK
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.base.arrays import length
from recon.geometry.camera import Camera
from recon.geometry.masks import overlap
from recon.geometry.raster import texels
from recon.pipeline.still import Stills
from tests.support import PIVOT, TOWN, build, built_town, shots, written

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.
LEAST_VOLUME = {
    "garrick": 0.66,
    "maren": 0.82,
    "osric": 0.71,
    "tobin": 0.76,
    "pip": 0.72,
    "hulda": 0.8,
    "wren": 0.72,
    "corvin": 0.44,
}


def lone(parts, direction):
    return shots(parts, directions=[direction])[direction].rgba


def drawing(*corners):
    alpha = cv2.fillPoly(np.zeros((128, 128), np.uint8), [np.reshape(corners, (-1, 2)).astype(np.int32)], 255)
    return np.dstack([np.full((128, 128, 3), 120, np.uint8), alpha])


@pytest.mark.parametrize("name", TOWNSFOLK)
def test_a_townsperson_stands_where_the_sprite_stood_and_matches_it(name):
    built = built_town(name)
    found = match(Renderer(written(built)), built.reference)
    assert (built.body.kind, built.facts["components"], built.warnings) == (TOWNSFOLK[name].kind, 1, ())
    assert (found.outline > 0.99, found.colour < 1.5, built.placing.contact.slide < 0.25) == (True, True, True)
    # Any relief matches its one picture, so the rest is judged from where no sprite looks.
    parts = TOWNSFOLK[name].parts()
    assert volume_overlap(built.mesh, parts) > LEAST_VOLUME[name]
    side = Camera(built.reference.camera.turn + 90, 0, PIVOT)
    drawn = Renderer(written(built)).picture(side, Framing(0, 0, *SIZE))[..., 3] > 0
    assert overlap(drawn, Studio(parts).shoot(side, SIZE).body) > LEAST_VOLUME[name]
    assert 0.3 < built.observed_share < 0.5


def test_the_seated_man_sits_and_the_child_has_a_large_head():
    joints = built_town("tobin").joints
    assert abs(joints["left_knee"][1] - joints["left_hip"][1]) < 7 < joints["left_knee"][2] - joints["left_hip"][2]
    head_share = {
        name: length(built_town(name).joints["crown"] - built_town(name).joints["head"])
        / built_town(name).joints["crown"][1]
        for name in ("pip", "garrick")
    }
    assert head_share["pip"] > 1.15 * head_share["garrick"]


def test_a_robe_is_one_garment_and_a_staff_is_kept_in_the_hand():
    built = built_town("osric")
    staff = next(part for part in TOWNSFOLK["osric"].parts() if part.material == "teal").vertices.mean(axis=0)
    camera = built.reference.camera
    top = built.mesh.vertices[length(camera.project(built.mesh.vertices)[:, :2] - camera.project(staff)[:2]).argmin()]
    assert "garment" in built.facts["parts"]
    assert "left_thigh" not in built.facts["parts"]
    assert length((top - built.joints["right_hand"]) * (1, 0, 1)) < 12


@pytest.mark.parametrize(("direction", "grazing"), [("SW", False), ("E", False), ("S", False), ("SE", True)])
@pytest.mark.usefixtures("unfitted")
def test_a_cow_lies_along_the_way_it_faces(direction, grazing):
    built = build({direction: lone(cow(grazing=grazing), direction)}, type="quadruped", pivot=PIVOT)
    width, _, depth = np.ptp(built.mesh.vertices, axis=0)
    assert depth > 2 * width
    assert built.joints["head"][2] > built.joints["chest"][2] > built.joints["pelvis"][2]
    assert (built.joints["muzzle"][1] < 25) == grazing
    assert volume_overlap(built.mesh, cow(grazing=grazing)) > 0.55


@pytest.mark.parametrize("direction", ["S", "SW", "W", "NW", "N"])
@pytest.mark.usefixtures("unfitted")
def test_a_cow_never_gets_human_anatomy(direction):
    views = {"?": lone(cow(), direction)}
    try:
        built = build(views, triangles=300)
    except recon.QuestionError as asked:  # From straight behind, it may ask which end it sees.
        assert direction == "N"
        built = build(views, triangles=300, **asked.answers[0].options)
    assert (built.body.kind, built.reference.direction) == ("quadruped", direction)


@pytest.mark.parametrize("name", ["maren", "tobin", "pip", "wren"])
@pytest.mark.usefixtures("unfitted")
def test_type_facing_and_pivot_are_found_and_reported(name):
    person = TOWNSFOLK[name]
    built = build({"?": lone(person.parts(), person.facing)}, triangles=300)
    assert (built.findings["type"].value, built.findings["facing"].value) == (person.kind, person.facing)
    assert min(built.findings[key].margin for key in ("type", "facing")) > 1
    assert {built.findings[key].origin for key in ("type", "facing", "pivot")} == {"estimated"}
    np.testing.assert_allclose(built.reference.camera.pivot, PIVOT, atol=3)
    assert built.joints["left_shoulder"][0] > 3 > -3 > built.joints["right_shoulder"][0]


@pytest.mark.parametrize(
    "rgba",
    [
        drawing(64, 10, 84, 90, 68, 90, 68, 108, 60, 108, 60, 90, 44, 90),
        drawing(30, 90, 40, 60, 70, 50, 95, 75, 90, 100, 55, 105),
        drawing(60, 20, 68, 20, 68, 40, 78, 52, 78, 100, 64, 106, 50, 100, 50, 52, 60, 40),
    ],
    ids=["pine", "rock", "bottle"],
)
@pytest.mark.usefixtures("unfitted")
def test_a_plain_object_is_a_prop_with_depth(rgba):
    built = build({"?": rgba}, triangles=600)
    width, _, depth = np.ptp(built.mesh.vertices, axis=0)
    assert (built.method, built.joints) == ("form", {})
    assert depth > 0.7 * width


def test_the_hut_is_as_deep_as_it_is_wide():
    assert volume_overlap(built_town("hut").mesh, hut()) > 0.85


@pytest.mark.usefixtures("unfitted")
def test_a_poor_fit_fails_and_names_the_way_out():
    rgba = drawing(10, 10, 118, 10, 118, 118, 10, 118, 10, 110, 110, 110, 110, 18, 10, 18)
    built = build({"S": rgba}, type="humanoid", triangles=600)
    assert "no humanoid body fits it" in built.faults[0]
    assert not build({"S": rgba}, type="prop", triangles=600).faults


def test_the_back_of_the_head_is_hair_and_the_apron_stays_in_front():
    def colours_behind(built, low, high):
        middles = built.mesh.corners.mean(axis=1)
        back = (
            (middles[:, 1] > low) & (middles[:, 1] < high) & (built.mesh.area_vectors[:, 2] < -0.6 * built.mesh.areas)
        )
        back &= np.abs(middles[:, 0]) < 6
        assert (built.paint.face_sources[back] == -1).all()
        return texels(built.paint.atlas, built.paint.uv[back].mean(axis=1))

    head = built_town("pip").joints["head"][1]
    assert (colours_behind(built_town("pip"), head - 2, head + 5)[:, 0] < 110).mean() > 0.95  # Umber, not skin.
    assert (colours_behind(built_town("hulda"), 12, 34)[:, 1] < 70).mean() > 0.95  # Red, not white.


def test_a_painted_back_view_is_used(tmp_path):
    back = lone(TOWNSFOLK["pip"].parts(), "N")
    back[back[..., :3].sum(axis=2) > 0, :3] = (9, 200, 9)
    Image.fromarray(back[30:, 10:]).save(tmp_path / "back.png")
    built = Stills(recon.load(TOWN / "pip.png", back=tmp_path / "back.png")).selected()
    behind = built.mesh.area_vectors[:, 2] < -0.7 * built.mesh.areas
    assert (texels(built.paint.atlas, built.paint.uv[behind].mean(axis=1)) == (9, 200, 9)).all(axis=1).mean() > 0.8
    assert np.array_equal(built.mesh.vertices, built_town("pip").mesh.vertices)
    Image.fromarray(back[::2, ::2]).save(tmp_path / "back.png")
    with pytest.raises(recon.ReconError, match="at the sprite's scale"):
        recon.reconstruct(recon.load(TOWN / "pip.png", back=tmp_path / "back.png"))


@pytest.mark.usefixtures("unfitted")
def test_proportions_stay_the_same_through_a_clip():
    frames = [lone(warrior("walk", frame), "SE") for frame in (0, 2, 5)]
    sprites = recon.SpriteSet.from_arrays({"SE": frames}, type="humanoid", pivot=PIVOT, triangles=300)
    character = Stills(sprites)
    first, *others = (character.of(sprites.clips[0], frame).body for frame in range(3))
    for body in others:
        assert body.proportions == first.proportions
        np.testing.assert_allclose(body.solids.radii, first.solids.radii)
        assert length(body.joints["left_ankle"] - first.joints["left_ankle"]) > 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"joints": {"haed": (64, 60)}, "type": "humanoid"}, "did you mean 'head'"),
        ({"joints": {"head": (1, 2)}, "type": "prop"}, "needs a body"),
        ({"joints": {"head": (9000, 60)}, "type": "humanoid"}, "pinned far from the figure"),
        ({"reference_view": "N"}, "no view that faces N"),
    ],
)
@pytest.mark.usefixtures("unfitted")
def test_wrong_options_are_named(options, message):
    with pytest.raises(recon.ReconError, match=message):
        recon.reconstruct(recon.load(TOWN / "pip.png", **options))


@pytest.mark.usefixtures("unfitted")
def test_pins_that_contradict_each_other_fail():
    pins = {"head": (50, 104), "crown": (78, 52), "neck": (78, 104), "left_toe": (50, 52), "left_ankle": (78, 100)}
    built = Stills(recon.load(TOWN / "pip.png", joints=pins, triangles=500)).selected()
    assert any("cannot reach every pinned joint" in fault for fault in built.faults)
