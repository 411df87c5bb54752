"""The promises of commit 9575873: see README.md."""

import json
import re
import shutil
import struct
import tomllib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import recon

pytestmark = pytest.mark.xdist_group("release")
RELEASED = Path(__file__).with_name("v1")
COMPASS = ("S", "SW", "W", "NW", "N", "NE", "E", "SE")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """Runs the test in a copy of the released files."""
    monkeypatch.chdir(shutil.copytree(RELEASED, tmp_path / "v1"))


def stored(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


def glb_tree(path):
    data = Path(path).read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


def extras(tree):
    return {node["name"]: node["extras"]["spriteRecon"] for node in tree["nodes"] if "extras" in node}


def losses(old, new, path=""):
    """The keys of `old` that `new` lacks or has as another kind of value. Named items of a list count as keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [loss for key in old for loss in losses(old[key], new.get(key, ...), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list):
        label = next((key for key in ("key", "name") if old and isinstance(old[0], dict) and key in old[0]), None)
        if label:
            return losses({item[label]: item for item in old}, {item[label]: item for item in new}, path)
        return losses(old[0], new[0], f"{path}/0") if old and new else []
    kinds = {float if type(value) is int else type(value) for value in (old, new)} - {type(None)}
    return [path] if new is ... or len(kinds) > 1 else []


def test_a_lost_or_changed_key_is_noticed():
    old = {"a": 1, "b": [{"key": "x", "c": ""}], "d": [[1]]}
    assert losses(old, {"a": 1.5, "b": [{"key": "y"}, {"key": "x", "c": "text"}], "d": [[2]], "e": 0}) == []
    assert losses(old, {"a": "1", "b": [{"key": "x"}], "d": [{}]}) == ["/a", "/b/x/c", "/d/0"]


def test_a_program_that_uses_every_public_name(here):
    assert {"Model", "ReconError", "SpriteSet", "__version__", "load", "reconstruct"} <= set(recon.__all__)
    assert re.match(r"\d+\.\d+", recon.__version__)

    sprites = recon.load(path="sprites/pawn.png", elevation=30)
    assert isinstance(sprites, recon.SpriteSet)
    assert (sprites.name, sprites.directions, sprites.frame_counts) == ("pawn", COMPASS, {"idle": 1, "hop": 3})

    model = recon.reconstruct(sprites=sprites, pixels_per_unit=10, lods=True)
    assert isinstance(model, recon.Model)
    assert (model.name, model.clips, model.joints) == ("pawn", {"idle": 0.1, "hop": 0.8}, {})
    assert isinstance(model.warnings, tuple)
    assert np.ptp(model.vertices, axis=0)[1] == pytest.approx(3.2, abs=0.3)
    assert (model.faces.shape[1], model.faces.max()) == (3, len(model.vertices) - 1)
    assert (model.uv.shape, model.observed.shape) == ((len(model.faces), 3, 2), (len(model.faces),))
    assert (model.texture.shape[2], model.texture.dtype, model.observed.dtype) == (3, np.uint8, bool)
    assert set(stored("inspect-pawn.json")) - {"format", "version", "clips"} <= set(model.facts)
    for suffix in ("glb", "obj", "ply", "stl", "vox", "kvx"):
        model.save(path=f"saved/a.{suffix}")
    expected = {"a.glb", "a.lod1.glb", "a.lod2.glb", "a.obj", "a.mtl", "a.texture.png", "a.ply", "a.stl"}
    assert expected <= {path.name for path in Path("saved").iterdir()}

    with Image.open("sprites/pawn.png") as sheet, Image.open("sprites/pip.png") as pip:
        cells, lone = np.array(sheet).reshape(8, 64, 3, 64, 4).swapaxes(1, 2), np.array(pip.convert("RGBA"))
    views = {name: list(cells[row]) for row, name in enumerate(COMPASS[:5])}
    masks = {"S": [frame[..., :3].any(axis=2) for frame in views["S"]]}
    half = recon.SpriteSet.from_arrays(views=views, masks=masks, mirror=True, enlargement=1, swaps=["#ff8080"])
    assert (half.name, half.directions, half.frame_counts) == ("character", COMPASS, {"still": 3})
    fitted = recon.reconstruct(recon.SpriteSet.from_arrays({"?": lone}), type="humanoid", facing="S", triangles=300)
    assert fitted.joints["head"][1] > fitted.joints["left_knee"][1] > 0

    for wrong in (lambda: recon.load("gone"), lambda: recon.reconstruct(sprites, cell=8), lambda: model.save("a.xyz")):
        with pytest.raises(recon.ReconError):
            wrong()


@pytest.mark.parametrize("verb", stored("flags.json"))
def test_every_verb_has_every_flag(cli, verb):
    outcome = cli(verb, "--help")
    listed = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", outcome.out)
    assert (outcome.status, set(stored("flags.json")[verb]) - set(listed)) == (0, set())


def test_the_version_flag_and_the_exit_statuses(cli, here):
    assert cli("--version").out == f"sprite-recon {recon.__version__}\n"
    assert cli("build", "gone", "-o", "out").status == 2
    assert cli("build", "gone", "sprites/pawn.png", "--frame", 0, "-o", "out").status == 1


def test_every_option_is_still_taken_from_a_settings_file(cli, here):
    old = glb_tree("models/everything.lod1.glb")
    assert cli("build", "every-option.toml", "-o", "models", "-j", 1, "--pixel-aspect", 1.3).status == 0
    new = glb_tree("models/everything.lod1.glb")
    for suffix in (".glb", ".obj", ".ply"):  # The release's own are replaced.
        assert Path(f"models/everything{suffix}").read_bytes() != (RELEASED / f"models/everything{suffix}").read_bytes()
    assert losses(extras(old), extras(new)) == []
    was, now = extras(old)["everything"], extras(new)["everything"]
    for key in ("clip", "frame", "pivot", "elevation", "referenceView", "pixelsPerUnit", "clips"):
        assert losses(was[key], now[key]) == [] if key == "clips" else was[key] == now[key]
    assert (now["clips"]["hop"]["loop"], now["clips"]["hop"]["times"]) == ("once", [0, 0.25])
    assert (now["views"]["NW"]["pivot"], now["collider"]["shape"]) == ([32.25, 50], "box")
    assert [material["name"] for material in new["materials"]] == [material["name"] for material in old["materials"]]
    assert "NORMAL" in new["meshes"][0]["primitives"][0]["attributes"]


@pytest.mark.parametrize(
    "line",
    [
        *('sprite = "POSS"', 'layers = ["a", "off=b"]', "width = { wlbat = 96 }", "frame = 0", 'facing = "SW"'),
        *(f'{key} = "pawn.png"' for key in ("palette", "trn", "mask", "back")),
    ],
)
def test_the_options_of_other_kinds_of_input_are_still_known(here, line):
    Path("sprites/other.toml").write_text(f'input = "pawn.png"\n{line}\n')
    try:
        assert recon.load("sprites/other.toml").name
    except recon.ReconError as error:
        assert not str(error).startswith(str(Path("sprites/other.toml")))  # The sprites may refuse it, not the file.


@pytest.mark.parametrize("name", ["pawn", "pip"])
def test_written_settings_are_obeyed_and_inspect_keeps_its_keys(cli, here, name):
    old, new = stored(f"inspect-{name}.json"), json.loads(cli("inspect", f"sprites/{name}.png", "--json").out)
    assert losses(old, new) == []
    for key in ("format", "version", "clips", "name", "method", "directions"):
        assert new[key] == old[key]
    for key, finding in old["findings"].items():
        assert finding["origin"] != "settings file" or new["findings"][key] | finding == new["findings"][key] | {
            "note": finding["note"]
        }
    for joint, place in old["joints_px"].items():  # Each is pinned, and the picture shows x as it is.
        assert new["joints_px"][joint][0] == pytest.approx(place[0], abs=1)
    before = tomllib.loads(Path(f"sprites/{name}.toml").read_text())
    assert cli("inspect", f"sprites/{name}.png", "--write-settings").status == 0
    after = tomllib.loads(Path(f"sprites/{name}.toml").read_text())
    assert after | before == after


def test_the_scene_gives_the_same_nodes_clips_extras_and_results(cli, here):
    assert (
        cli("report", "scene.toml", "-o", "out", "-j", 1, "--quality", "draft", "--animation", "flipbook").status == 0
    )
    results = json.loads(Path("out/report.json").read_text(encoding="utf-8"))
    assert losses(stored("results.json"), results) == []
    assert (results["format"], results["version"], results["ok"]) == ("sprite-recon results", 1, True)
    for name in ("pawn", "pip", "yard"):
        old, new = glb_tree(f"models/{name}.glb"), glb_tree(f"out/{name}.glb")
        assert losses(extras(old), extras(new)) == []
        assert {found["version"] for found in extras(new).values()} == {1}
        for kind in ("nodes", "animations"):
            assert {item["name"] for item in old.get(kind, ())} <= {item["name"] for item in new.get(kind, ())}
    placed = next(node for node in glb_tree("out/yard.glb")["nodes"] if node["name"] == "Pip")
    np.testing.assert_allclose(placed["translation"] + placed["rotation"], [2, 0, -1, 0, -0.7071, 0, 0.7071], atol=1e-4)


@pytest.mark.parametrize(("name", "meshes"), [("pawn", 3), ("pip", 1), ("yard", 2), ("everything.lod1", 2)])
def test_a_released_model_is_checked_whole(cli, name, meshes):
    outcome = cli("check", RELEASED / "models" / f"{name}.glb", "--json")
    assert (outcome.status, len(json.loads(outcome.out)["models"])) == (0, meshes)


def test_saved_digests_are_compared(cli, here):
    def saved(*flags):
        flags += ("--quality", "draft", "--animation", "flipbook")
        outcome = cli("check", "sprites/pawn.png", "--no-determinism", "--json", *flags)
        checks = json.loads(outcome.out)["characters"][0]["poses"][0]["checks"]
        return next(check["figure"] for check in checks if check["key"] == "saved")

    # A later stage may have been corrected since, and another processor rounds differently. The pixels are the same.
    figure = saved("--compare-digests", "digests.json", "--save-digests", "again.json")
    assert re.search("is the same|first differs at the stage '(?!pixels)", figure)
    assert losses(stored("digests.json"), json.loads(Path("again.json").read_text())) == []
    assert "'masks'" in saved("--compare-digests", "digests.json", "--shadow", "off")


def test_layers_and_characters_in_a_settings_file(here):
    sprites = recon.load("layers.toml", sprite="bob")
    assert (sprites.name, sprites.directions, sprites.frame_counts) == ("bob", COMPASS, {"idle": 1})


@pytest.mark.parametrize("flags", [("--cache-dir", "cache"), ("--no-cache",)])
def test_a_released_model_that_was_edited_is_left_alone(cli, here, flags):
    model = Path("cached/pawn.glb")
    edit = (
        (b'"roughnessFactor":0.9', b'"roughnessFactor":0.5')
        if "cache" in flags
        else (b'"Sprite Recon"', b'"A 3D editor "')
    )
    model.write_bytes(edited := model.read_bytes().replace(*edit))
    outcome = cli("build", "sprites/pawn.png", "--frame", 0, "--quality", "draft", "-j", 1, "-o", "cached", *flags)
    assert (outcome.status, model.read_bytes()) == (2, edited)


def test_the_released_cache_is_no_obstacle_and_is_left_alone(cli, here):
    kept = {path: path.read_bytes() for path in Path("cache").rglob("*") if path.is_file()}
    command = ("build", "sprites/pawn.png", "--frame", 0, "--quality", "draft", "-j", 1)
    assert cli(*command, "-o", "cached", "--cache-dir", "cache").status == 0
    assert cli(*command, "-o", "fresh", "--no-cache").status == 0
    assert Path("cached/pawn.glb").read_bytes() == Path("fresh/pawn.glb").read_bytes()
    assert (len(kept), all(path.is_file() for path in kept)) == (2, True)
