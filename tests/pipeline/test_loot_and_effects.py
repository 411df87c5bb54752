from dataclasses import replace

import numpy as np
import pytest

import recon
from fixtures.modelling import Node
from recon.checking.animation import Animation
from recon.checking.cards import compared
from recon.checking.verdict import verdict_of
from recon.export import cards as writer
from recon.export.glb import asset_glb
from recon.pipeline.building import asset_steps
from recon.pipeline.cards import cards_of, effect_finding
from recon.tasks.task import run_here
from tests.export.test_glb import validate
from tests.support import pawn_views, save_views, shots

PIVOT, SIZE = (40, 76), (80, 90)
FALL = [(44, 60, 10), (56, 20, 70), (40, 100, 130), (18, 150, 30), (1.5, 90, 60)]  # its height, roll and yaw


def dropped_hammer():
    frames = []
    for height, roll, yaw in FALL:
        root = Node()
        held = root.child((0, height, 0), yaw=yaw).child(roll=roll)
        held.box("wood", (0, 0, 0), (1.5, 13, 1.5))
        held.box("steel", (0, 9, 0), (1.5, 3.5, 6))
        frames.append(shots(root.parts, 30, PIVOT, SIZE, ["S"])["S"].rgba)
    return recon.SpriteSet.from_arrays({"?": frames}, pivot=PIVOT, elevation=30)


def flames(width=9.0, height=16.0, row=30):
    rows, columns = np.indices((60, 64))
    frames = []
    for size in (0.8, 1.0, 0.9):
        alpha = (1.4 - np.hypot((columns - 32) / width, (rows - row) / height) / size).clip(0, 1)
        frames.append(np.dstack([255 + 0 * alpha, 90 + 150 * alpha, 40 * alpha, 255 * alpha]).astype(np.uint8))
    return frames


def test_a_dropped_thing_is_one_mesh_that_falls_above_its_pivot_and_lies_on_the_ground():
    asset = run_here(asset_steps(dropped_hammer()))
    file = Animation.of(asset_glb(asset), "")
    middles = np.array([40 * file.joints(("still", 0.1 * frame))[1, :3, 3] for frame in range(len(FALL))])
    assert (len(asset.parts), asset.findings["motion"].value, verdict_of(asset).failure) == (1, "dropped", "")
    assert middles[:, 1] == pytest.approx([height for height, _, _ in FALL], abs=6)
    assert (np.abs(middles[:, 2]).max() < 8, asset.mesh.lowest) == (True, pytest.approx(0, abs=1e-6))


def test_fire_is_see_through_cards_that_play_its_frames(cli, tmp_path):
    for frame, rgba in enumerate(flames()):
        save_views(tmp_path / "fire", {"S": rgba}, f"burn_{{}}_{frame}.png")
    outcome = cli("report", tmp_path / "fire", "-o", tmp_path / "out", "--pivot", "32,50")
    glb = (tmp_path / "out" / "fire.glb").read_bytes()
    file = Animation.of(glb, "")
    assert (outcome.status, "an effect, as see-through cards" in outcome.out) == (0, True)
    assert (file.extras["effect"], file.tree["materials"][0]["alphaMode"]) == ("upright", "BLEND")
    assert ([node["name"] for node in file.tree["nodes"]], validate(tmp_path, [glb])[0]) == (
        ["card_0", "card_1", "card_2", "fire"],
        [],
    )
    model = recon.reconstruct(recon.load(tmp_path / "fire", pivot=(32, 50)))
    model.save(tmp_path / "fire.glb")
    assert ((tmp_path / "fire.glb").read_bytes(), model.clips) == (glb, {"burn": pytest.approx(0.3)})
    assert (model.vertices[model.faces].shape, model.uv.shape, model.texture.shape[2]) == ((4, 3, 3), (4, 3, 2), 4)


def test_a_ring_round_the_pivot_lies_on_the_ground_and_the_check_sees_frames_out_of_order():
    sprites = recon.SpriteSet.from_arrays({"?": flames(20, 10)}, pivot=(32, 30))
    cards = cards_of(sprites, effect_finding(sprites))
    assert np.ptp(cards.looks[0][0].corners[:, 1]) == pytest.approx(0)
    for looks, status in ((cards.looks, "passed"), (cards.looks[1:] + cards.looks[:1], "failed")):
        glb = writer.write(replace(cards, looks=looks), "ring").files["ring.glb"]
        assert compared(cards, glb).check.status == status


def test_a_ghost_a_winged_figure_and_a_stated_prop_are_no_effects():
    body = pawn_views()["S"]
    wings = np.where(
        (body[..., 3:] == 0) & (np.hypot(*(np.indices((64, 64)) - [[[25]], [[43]]])) < 7)[..., None],
        np.uint8([200, 220, 255, 120]),
        body,
    )
    for rgba in (body // np.uint8([1, 1, 1, 2]), wings):
        assert effect_finding(recon.SpriteSet.from_arrays({"S": rgba})) is None
    assert effect_finding(recon.SpriteSet.from_arrays({"S": flames()}, type="prop")) is None
    with pytest.raises(recon.ReconError, match="'format' has no say"):
        recon.reconstruct(recon.SpriteSet.from_arrays({"S": body}, type="effect", format="obj"))
