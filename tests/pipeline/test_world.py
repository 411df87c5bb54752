import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from recon.asset.world import BANK
from recon.batch.maps import Map
from recon.checking.animation import Animation
from recon.checking.world import compared
from recon.export.world import rectangles, write
from recon.readers.maps.table import map_reader
from recon.tasks.task import run_here
from tests.export.test_glb import validate
from tests.export.test_godot import godot
from tests.map_files import CRATE, GRASS, PAVING, YARD, flare_map, tiled_map

pytestmark = pytest.mark.xdist_group("world")
SIDE = 64 / 2**0.5
MEMORY = {}


def built(path, **options):
    return run_here(Map.of(path, map_reader(path), options).built(), MEMORY)


@cache
def yard():
    return built(YARD, quality="draft", engine="godot")


def test_the_yards_tiles_come_out_as_what_they_are_and_give_its_picture():
    forms = {name.partition("_")[0]: piece.form for name, piece in yard().world.pieces.items()}
    assert forms.pop("cottage") in ("house", "extrusion")
    assert forms == {
        "grass": "floor",
        "paving": "floor",
        "wall": "wall",
        "crate": "box",
        "barrel": "turned",
        "tree": "tree",
    }
    assert yard().comparison.difference < 3
    floor, wall, tree = (
        yard().world.pieces[name].looks[0].solid.mesh.vertices for name in ("grass_0", "wall_2", "tree_5")
    )
    assert np.abs([floor[:, ::2], wall[:, ::2]]) == pytest.approx(SIDE / 2)  # So neighbours meet.
    assert (floor[:, 1].max(), wall[:, 1].max()) == (0, pytest.approx(48, abs=1))
    assert np.ptp(tree[:, 0]) == pytest.approx(np.ptp(tree[:, 2]), rel=0.15)


def test_each_tile_is_stored_once_on_a_shared_atlas_and_the_people_stand_where_the_map_says(tmp_path):
    glb = yard().made.files["yard.glb"]
    tree = Animation.of(glb, "").tree
    walls = [node for node in tree["nodes"] if node["name"].startswith("wall_2")]
    assert (len(walls), len({node["mesh"] for node in walls})) == (16, 1)
    assert len({mesh["primitives"][0]["material"] for mesh in tree["meshes"][:7]}) == 1
    (garrick,) = (node for node in tree["nodes"] if node["name"].startswith("garrick"))
    assert garrick["translation"] == pytest.approx(np.array([5.5, 0, 3.5]) * SIDE / 40)
    assert (garrick["rotation"], validate(tmp_path, [glb])[0]) == ([0, 0, 0, 1], [])
    assert ((0, 0) in yard().world.blocked, (0, 5) in yard().world.walkable, (2, 2) in yard().world.walkable) == (
        True,
        True,
        False,
    )


def test_the_check_fails_a_file_whose_tiles_are_misplaced():
    world = yard().world
    laid = tuple(replace(own, at=own.at[::-1], height=20 * own.layer) for own in world.plan.laid)
    wrong = write(replace(world, plan=replace(world.plan, laid=laid)), "yard").files["yard.glb"]
    assert compared(world.plan, wrong).check.status == "failed"


def test_an_animated_tile_shows_its_frames_in_turn_and_sunken_water_gets_banks(tmp_path):
    more = "animation=2;192,0,100ms;0,0,50ms;\ntile=8,0,0,192,160,96,90\ntile=9,576,0,192,160,96,90\n"
    made = built(flare_map(tmp_path, {"background": [[PAVING, 8, 9, GRASS]]}, more))
    file, water = Animation.of(made.made.files["yard.glb"], ""), made.world.pieces["tile_8"].looks[0].solid.mesh
    frames = [number for number, node in enumerate(file.tree["nodes"]) if " frame " in node["name"]]
    shown = [[file.value(node, "scale", ("tiles", at))[0] == 1 for node in frames] for at in (0.05, 0.12)]
    assert (shown, file.seconds("tiles")) == ([[True, False], [False, True]], pytest.approx(0.15))
    assert water.vertices[:, 1].max() == pytest.approx(-30 / np.cos(np.pi / 6), abs=1)
    assert [own.at for own in made.world.plan.laid if own.tile == BANK] == [(0.5, 0.5), (3.5, 0.5)]


@pytest.mark.parametrize("seed", range(5))
def test_rectangles_cover_each_cell_once(seed):
    cells = [(x, z) for x, z in np.argwhere(np.random.default_rng(seed).random((9, 9)) < 0.7).tolist()]
    found = [(x + i, z + k) for x, z, width, depth in rectangles(cells) for i in range(width) for k in range(depth)]
    assert (sorted(found), len(rectangles(cells)) < len(cells) / 2) == (cells, True)


def test_the_command_builds_the_same_bytes_and_refuses_what_has_no_say(cli, tmp_path):
    path, out = tiled_map(tmp_path), tmp_path / "out"
    assert "4 tiles in 9 places" in cli("build", path, "-o", out, "-j", 1).out
    assert (out / "yard.glb").read_bytes() == built(path).made.files["yard.glb"]
    outcome = cli("build", path, "-o", out, "--rig")
    assert (outcome.status, "'rig' has no say in a map" in outcome.err) == (2, True)


def test_the_report_shows_both_pictures_and_the_walker_is_stopped_by_a_wall(cli, browser, tmp_path):
    path = flare_map(tmp_path, {"background": [[GRASS] * 3] * 2, "collision": [[1, 1, 1], [0, 0, 1]]})
    assert cli("report", path, "-o", tmp_path, "-j", 1, "--name", "<b>yard").status == 0
    (found,) = json.loads((tmp_path / "report.json").read_text())["scenery"]
    assert (found["kind"], found["checks"][0]["status"]) == ("map", "passed")
    page = browser.new_page(viewport={"width": 500, "height": 900})
    page.goto(next(tmp_path.glob("*.report.html")).as_uri())
    page.wait_for_selector("text=You are in cell 0, 1.")
    assert (page.inner_text("h1"), page.locator(".beside img").count()) == ("<b>yard", 2)
    page.locator("#walk").focus()
    page.keyboard.down("d")
    page.wait_for_selector("text=You are in cell 1, 1.")
    page.wait_for_timeout(800)
    assert page.inner_text("#place") == "You are in cell 1, 1."
    page.close()


WALK = """
extends SceneTree
func _init():
	var map = load("res://yard.tscn").instantiate()
	var body = CharacterBody3D.new()
	var collider = CollisionShape3D.new()
	collider.shape = SphereShape3D.new()
	collider.shape.radius = 0.3
	body.add_child(collider)
	body.position = Vector3(4.5, 1, 2.5) * 1.1314
	var grid = GridMap.new()
	grid.mesh_library = load("res://tiles.tres")
	grid.set_cell_item(Vector3i(20, 0, 20), grid.mesh_library.find_item_by_name("tile_4"))
	for node in [map, body, grid]:
		root.add_child(node)
	for step in 90:
		await physics_frame
		body.velocity = Vector3(0, -3, -4)
		body.move_and_slide()
	var route = NavigationServer3D.map_get_path(root.world_3d.navigation_map, Vector3(2, 0, 5), Vector3(8, 0, 9), true)
	var place = body.position / 1.1314
	var shapes = grid.mesh_library.get_item_shapes(3).size()
	print(JSON.stringify([place.y, place.z, route[-1].x, grid.get_meshes().size(), shapes]))
	quit()
"""


def test_in_godot_a_body_walks_up_to_a_wall_a_path_is_found_and_a_grid_takes_the_library(tmp_path):
    tileset = flare_map(tmp_path / ".art").parents[2] / "base" / "tilesetdefs" / "yard.txt"
    library = built(tileset, name="tiles", engine="godot")
    assert library.world.pieces[f"tile_{CRATE}"].form == "box"
    for name, data in {
        **yard().made.files,
        **library.made.files,
        "project.godot": b"",
        "walk.gd": WALK.encode(),
    }.items():
        (tmp_path / name).write_bytes(data)
    godot(tmp_path, "--import")
    found = json.loads(godot(tmp_path, "--fixed-fps", "60", "-s", "walk.gd").splitlines()[-1])
    assert found == [pytest.approx(0.265, abs=0.02), pytest.approx(1.265, abs=0.02), pytest.approx(8), 2, 2]
