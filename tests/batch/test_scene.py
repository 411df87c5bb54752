import numpy as np
import pytest

from diagnostics.delivered.written import read_bodies
from recon import ReconError
from recon.batch.scene import load_scene
from tests.support import TOWN, glb_tree

SCENE = """
[families]
pawn = "pawn"
[[place]]
family = "pawn"
name = "first"
at = [80, -40]
facing = "W"
[[place]]
family = "pawn"
at = [0, 0]
"""


def test_a_family_is_stored_once_and_placed_as_the_file_says(cli, pawn_folder, tmp_path):
    (tmp_path / "yard.toml").write_text(SCENE)
    assert cli("build", tmp_path / "yard.toml", "-o", tmp_path).status == 0
    data = (tmp_path / "yard.glb").read_bytes()
    assert [mesh["name"] for mesh in glb_tree(data)["meshes"]] == ["body", "shadow"]
    points = {body.name: 40 * body.corners.reshape(-1, 3) for body in read_bodies(data, "yard")}
    assert points["pawn"][:, 2].max() == pytest.approx(12, abs=1)  # The nose points south,
    nose = points["first"][points["first"][:, 0].argmin()]
    np.testing.assert_allclose(nose, (80 - 12, 25, -40), atol=1.5)  # and here west.


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('family = "pawn"\nname', 'family = "pwan"\nname', "did you mean 'pawn'"),
        ('name = "first"', "", "two places are named 'pawn'"),
        ("at = [0, 0]", "", "place 2 has no 'at'"),
        ("facing", "faceing", "did you mean 'facing'"),
        ('"W"', '"sideways"', "must be one of S"),
        ('pawn = "pawn"', 'pawn = "gone"', "gone: no such file"),
        ('pawn = "pawn"', 'pawn = "yard.toml"', "is a scene"),
        ('pawn = "pawn"', "pawn = { rig = true }", "add input"),
        ('pawn = "pawn"', 'pawn = { input = "pawn", trangles = 9 }', "families.pawn: 'trangles' is not an option"),
    ],
)
def test_a_bad_scene_is_named(pawn_folder, tmp_path, old, new, message):
    (tmp_path / "yard.toml").write_text(SCENE.replace(old, new))
    with pytest.raises(ReconError, match=message):
        load_scene(tmp_path / "yard.toml", {}).families["pawn"].load()


def test_the_town_has_the_warrior_a_hut_and_twelve_inhabitants_in_ten_families():
    town = load_scene(TOWN / "town.toml", {})
    inhabitants = [place.family for place in town.placements if place.family not in ("warrior", "hut")]
    assert (len(inhabitants), len(set(inhabitants)), inhabitants.count("cow")) == (12, 10, 3)
    assert [name for name, family in town.families.items() if len(family.load().directions) == 8] == ["warrior", "cow"]
