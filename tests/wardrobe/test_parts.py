import shutil
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image
from scipy.spatial import cKDTree

import recon
from diagnostics.delivered.written import read_bodies
from diagnostics.measuring.render import Caster
from diagnostics.report.exhibit import exhibit
from diagnostics.report.page import Page
from diagnostics.reviewing.review import Review
from diagnostics.reviewing.reviewer import as_built
from fixtures.warrior import warrior_layers
from recon.checking.animation import Animation
from recon.checking.verdict import verdict_of
from recon.checking.wardrobe import check_wardrobe
from recon.export.folder import Folder
from recon.export.glb import asset_glb
from recon.export.table import export
from recon.finish.surface.soundness import examine
from recon.pipeline import dressing
from recon.pipeline.building import asset_steps
from recon.sprites.layers import grip_of
from recon.tasks.task import run_here
from recon.wardrobe import sharing
from recon.wardrobe.sharing import held_alike
from tests.diagnostics.browsing import picture, visit
from tests.export.test_glb import validate
from tests.export.test_importers import three_page
from tests.support import TOWN, extras, glb_tree

pytestmark = pytest.mark.xdist_group("parts")
LAYERS, MEMORY = TOWN / "warrior-parts", {}


def load(folder=LAYERS, **options):
    """Bound for Godot, whose tests share it."""
    return recon.load(folder, **{"parts": True, "quality": "draft", "engine": "godot"} | options)


@cache
def wardrobe(**options):
    return run_here(asset_steps(load(**options)), MEMORY)


def posed(asset, name, seconds):
    file = Animation(glb := asset_glb(asset), glb_tree(glb))
    node = next(number for number, node in enumerate(file.tree["nodes"]) if node["name"] == name)
    return file.corners(node, ("attack", seconds)).reshape(-1, 3) * asset.placing.scale


def test_each_layer_is_a_sound_mesh_of_its_name_with_its_slot(tmp_path):
    glb = asset_glb(wardrobe())
    nodes = {node["name"]: node for node in glb_tree(glb)["nodes"] if "skin" in node}
    assert {name: tuple(node["extras"].values()) for name, node in nodes.items()} == {
        "body": ("body", True),
        "shield": ("shield", True),
        "sword": ("weapon", True),
        "axe": ("weapon", False),
    }
    assert nodes["axe"]["extensions"] == {"KHR_node_visibility": {"visible": False}}
    assert extras(glb)["parts"]["axe"] == {"slot": "weapon", "worn": False}
    assert not any(examine(body.as_stored).faults for body in read_bodies(glb, ""))
    assert validate(
        tmp_path,
        [
            glb,
            export(replace(wardrobe(), writing=replace(wardrobe().writing, engine="three")), "a", ["glb"]).files[
                "a.glb"
            ],
        ],
    ) == [[], []]


@pytest.mark.parametrize("name", ["sword", "axe", "shield"])
def test_what_is_held_is_stiff_and_whole_and_follows_the_true_one(name):
    part = next(part for part in wardrobe().parts if part.name == name)
    (bone,) = np.unique(part.skin.bones[:, 0])
    assert (part.skin.weights[:, 0].min(), part.mesh.components.max()) == (1, 0)
    hand = wardrobe().skeleton.names[wardrobe().skeleton.parents[bone]]
    assert hand == ("LeftHand" if name == "shield" else "RightHand")
    for frame in range(6):
        true = np.vstack([piece.vertices for piece in warrior_layers("attack", frame)[name]])
        assert np.median(cKDTree(posed(wardrobe(), name, 0.1 * frame + 1e-4)).query(true)[0]) < 1.5


def test_the_skeleton_and_its_clips_are_the_same_whichever_layers_are_chosen():
    whole, alone = wardrobe(), wardrobe(layers="axe")
    assert ([part.name for part in alone.parts], alone.skeleton.names) == (["axe"], whole.skeleton.names)
    assert np.array_equal(posed(alone, "axe", 0.25), posed(whole, "axe", 0.25))


def test_the_check_passes_each_part_and_fails_one_that_is_out_of_place():
    asset = wardrobe()
    assert {check.status for check in check_wardrobe(load(), asset, Animation.of(asset_glb(asset), "a"))} == {"passed"}
    moved = tuple(part.moved(np.array([6.0, 0, 0])) if part.name == "axe" else part for part in asset.parts)
    checks = check_wardrobe(load(), asset, Animation.of(asset_glb(replace(asset, parts=moved)), "a"))
    assert [check.key for check in checks if check.status == "failed"] == ["part:axe"]


def test_a_garment_holds_the_body_in_and_a_layer_that_does_not_match_stops_nothing(tmp_path):
    folder = shutil.copytree(LAYERS, tmp_path / "layers")
    body = np.array(Image.open(folder / "body.png").convert("RGBA"))
    is_helmet = (np.arange(len(body)) % 128 < 52)[:, None] & (body[..., 3] > 0)
    Image.fromarray(np.where(is_helmet[..., None], np.uint8([20, 200, 20, 255]), np.uint8(0))).save(folder / "hood.png")
    Image.fromarray(0 * body).save(folder / "blank.png")
    settings = (folder / "recon.toml").read_text()
    more = "".join(f'[sheets.{name}]\nfile = "{name}.png"\nslot = "head"\n' for name in ("blank", "hood"))
    (folder / "recon.toml").write_text(settings + more)
    asset = run_here(asset_steps(load(folder, layers="body,hood,blank")), MEMORY)
    assert [part.name for part in asset.parts] == ["body", "hood"]
    assert any("layer 'blank' is not drawn in 'idle'" in warning for warning in asset.warnings)
    vertices = asset.parts[0].mesh.vertices
    head = vertices[(vertices[:, 1] > 66) & (np.abs(vertices[:, 0]) < 10)] / asset.placing.scale
    inside = Caster(read_bodies(asset_glb(asset), "")[1:]).scene.compute_occupancy(head.astype(np.float32), nsamples=3)
    assert len(head) > 20
    assert inside.numpy().mean() > 0.98


def test_a_layer_is_hidden_in_a_clip_that_lacks_it_and_takes_no_bones_name(tmp_path):
    folder = shutil.copytree(LAYERS, tmp_path / "layers")
    shield = np.array(Image.open(folder / "shield.png").convert("RGBA"))
    shield[:, 12 * 128 :] = 0
    Image.fromarray(shield).save(folder / "shield.png")
    settings = (folder / "recon.toml").read_text().replace('shield = "shield.png"', "")
    (folder / "recon.toml").write_text(settings + '[sheets.Head]\nfile = "shield.png"\nslot = "shield"\n')
    sprites = load(folder, layers="body,Head")
    asset = run_here(asset_steps(sprites), MEMORY)
    names = [node["name"] for node in glb_tree(asset_glb(asset))["nodes"]]
    assert (len(set(names)), asset.parts[1].absent_in, validate(tmp_path, [asset_glb(asset)])) == (
        len(names),
        ("attack",),
        [[]],
    )
    assert (
        np.ptp(posed(asset, "layer Head", 0.2), axis=0).max() < 0.1 < np.ptp(asset.parts[1].mesh.vertices, axis=0).min()
    )


def test_three_js_swaps_the_weapon(browser, tmp_path):
    (tmp_path / "a.glb").write_bytes(asset_glb(wardrobe()))
    page = three_page(browser, [str(tmp_path / "a.glb")])
    first, second = page.evaluate("steps => dress('/a.glb', steps)", [["attack", 0.3, []], ["attack", 0.3, ["axe"]]])
    page.close()
    assert (first["shown"], second["shown"]) == (["body", "shield", "sword"], ["body", "shield", "axe"])
    assert first["picture"] != second["picture"]


def test_parts_need_skinned_animation_and_cannot_be_printed():
    with pytest.raises(recon.ReconError, match="--parts needs several frames, and no --animation flipbook"):
        recon.reconstruct(recon.load(LAYERS, parts=True, animation="flipbook"))
    with pytest.raises(recon.ReconError, match="drop --parts"):
        export(wardrobe(), "a", ["stl"])
    with pytest.raises(recon.ReconError, match="has no layers to make parts of"):
        recon.load(TOWN / "warrior.png", parts=True)


def test_without_parts_the_chosen_sheets_are_stacked():
    assert recon.load(LAYERS).findings["layers"].value == ["body", "shield", "weapon=sword"]
    assert recon.load(LAYERS, layers="Body,axe").findings["layers"].value == ["body", "weapon=axe"]


@pytest.mark.parametrize(
    ("name", "grip"),
    [("longsword", "weapon"), ("IronBuckler", "shield"), ("greatbow", "bow"), ("sword arm", None), ("elbow", None)],
)
def test_a_name_says_how_a_thing_is_held(name, grip):
    assert grip_of(name) == grip


def test_a_thing_that_is_carried_elsewhere_in_one_clip_gets_a_bone_of_its_own():
    sword, axe = load().stack.only(["sword", "axe"]).layers
    idle, walk, attack = axe.clips
    frames = tuple({name: replace(cel, corner=(0, 30)) for name, cel in frame.items()} for frame in walk.frames)
    slung = replace(axe, clips=(idle, replace(walk, frames=frames), attack))
    assert held_alike([sword, slung, axe]) == [[sword, axe], [slung]]


def test_so_does_one_that_only_its_solid_shows_to_be_elsewhere(monkeypatch):
    sprites = load()
    *others, axe = sprites.stack.only(["body", "shield", "sword", "axe"]).layers
    idle, walk, attack = axe.clips
    moved = [{name: replace(cel, corner=(0, -16)) for name, cel in frame.items()} for frame in walk.frames[:3]]
    raised = replace(axe, clips=(idle, replace(walk, frames=(*moved, *walk.frames[3:])), attack))
    monkeypatch.setattr(dressing, "held_alike", lambda layers: [layers])
    sprites = replace(sprites, stack=replace(sprites.stack, layers=(*others, raised), chosen=("sword", "axe")))
    asset = run_here(asset_steps(sprites), MEMORY)
    assert len({int(part.skin.bones[0, 0]) for part in asset.parts}) == 2


def test_so_does_a_short_thing_that_points_another_way():
    blade, knife = (np.column_stack([np.arange(length), np.zeros(length)]) for length in (40, 5))
    sword = {clip: {(0, "S"): blade} for clip in ("idle", "attack")}
    assert not sharing._part(sword, {"idle": {(0, "S"): knife}, "attack": {(0, "S"): knife}})
    assert sharing._part(sword, {"idle": {(0, "S"): knife}, "attack": {(0, "S"): knife[:, ::-1]}})


def test_the_report_swaps_and_hides_equipment_and_says_that_each_part_is_sound(browser, tmp_path):
    asset, sprites = wardrobe(), load()
    glb, page = asset_glb(asset), Page(Folder(tmp_path), "recon studio")
    review = as_built(sprites, asset, verdict_of(asset, glb, sprites))
    page.add(review, exhibit(asset, sprites, glb), glb)
    page.write(Review([], [review]))
    with visit(browser, tmp_path) as page:
        page.wait_for_selector("#viewer[data-showing]")
        assert page.locator(".layers .passed").count() == 4
        seen = [picture(page)]
        for layer in ("axe", "shield"):
            page.locator(f"[data-layer={layer}]").click()
            seen.append(picture(page))
        worn = [box.get_attribute("data-layer") for box in page.locator("[data-layer]:checked").all()]
        assert (len(set(seen)), worn) == (3, ["body", "axe"])
