from dataclasses import replace

import numpy as np
import pytest

import recon
from diagnostics.checks.subject import Delivered, Subject
from diagnostics.checks.table import POSED, run_checks
from diagnostics.delivered.playing import play
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.base.arrays import length
from recon.checking.animation import Animation
from recon.export.glb import asset_glb
from recon.figure.plans.humanoid import ARMATURE
from recon.figure.skinning import by_bone
from recon.pipeline.building import asset_steps
from recon.pipeline.still import Stills
from recon.tasks.task import run_here
from scripts.tracking import measure
from tests.export.test_glb import validate
from tests.export.test_importers import in_blender, three_page
from tests.support import PIVOT, TOWN, built_town, extras, glb_tree, pictures_of, save_views, shots, skinned_warrior

pytestmark = pytest.mark.xdist_group("skinned")


def corners_at(asset, clip, seconds):
    glb = asset_glb(asset)
    node = next(number for number, node in enumerate(glb_tree(glb)["nodes"]) if "skin" in node)
    return Animation(glb, glb_tree(glb)).corners(node, (clip, float(seconds))) * asset.placing.scale


def test_the_bones_follow_the_true_motion():
    for found in measure(skinned_warrior()).values():
        assert (found.surface > 0.8, found.track < 1.6, found.joints < 4.5) == (True, True, True), found


def test_it_is_one_mesh_with_the_plans_bones_and_a_better_shape_than_one_frames():
    asset = skinned_warrior()
    tree, (part,) = glb_tree(asset_glb(asset)), asset.parts
    assert [mesh["name"] for mesh in tree["meshes"]] == ["body", "shadow"]
    assert (asset.skeleton.names[: len(ARMATURE.names)], len(asset.skeleton.names) <= 64) == (ARMATURE.names, True)
    assert (set(asset.skeleton.sockets), part.mesh.lowest) == (
        {socket.name for socket in ARMATURE.sockets},
        pytest.approx(0),
    )
    assert by_bone(part.skin, len(asset.skeleton.names))[:, 1:].max(axis=0).min() > 0.1  # Every bone moves something.
    assert np.array_equal(part.skin.weights.sum(axis=1), np.ones(len(part.mesh.vertices)))
    alone = built_town("warrior", quality="draft")
    assert volume_overlap(part.mesh, warrior()) > volume_overlap(alone.mesh, warrior())
    assert asset.observed_share > alone.observed_share


def test_clips_keep_their_timing_and_a_loop_closes():
    asset = skinned_warrior()
    clips = extras(asset_glb(asset))["clips"]
    assert list(clips) == ["idle", "walk", "attack", "run", "crouch", "airborne"]  # The last three are invented.
    assert (clips["attack"]["loop"], clips["attack"]["times"]) == ("once", pytest.approx(np.arange(6) / 10))
    assert np.allclose(corners_at(asset, "walk", 0), corners_at(asset, "walk", 0.8), atol=1e-3)
    assert np.allclose(corners_at(asset, "attack", 0.5), corners_at(asset, "attack", 0.6), atol=1e-3)
    assert len({tuple(clip.keys.translations) for clip in asset.clips}) == 1


def test_the_sword_is_stiff():
    asset = skinned_warrior()
    rest = asset.mesh.corners.reshape(-1, 3)
    blade = np.flatnonzero((rest[:, 0] < -8) & (rest[:, 2] > 18) & (rest[:, 1] > 50))
    assert len(blade) > 50
    swung = corners_at(asset, "attack", 0.2).reshape(-1, 3)
    assert length(swung[blade] - rest[blade]).min() > 15
    assert np.allclose(length(swung[blade] - swung[blade[0]]), length(rest[blade] - rest[blade[0]]), atol=0.01)


def test_feet_stay_planted_and_a_walk_has_its_true_speed():
    asset = skinned_warrior()
    clips, soles = asset.clip_facts, asset.mesh.corners[..., 1] < 0.5
    assert max(length(corners_at(asset, "idle", at) - asset.mesh.corners)[soles].mean() for at in (0.2, 0.5)) < 0.3
    walk = np.array([np.vstack([part.vertices for part in warrior("walk", frame % 8)]) for frame in range(9)])
    is_down = np.maximum(walk[:-1], walk[1:])[..., 1] < 1
    passed = (-np.diff(walk, axis=0)[..., 2] * is_down).max(axis=1)
    true = passed[passed > 0].mean() / 0.1
    assert (clips["idle"]["groundSpeed"], 40 * clips["walk"]["groundSpeed"]) == (0, pytest.approx(true, rel=0.15))


def test_the_checks_fail_a_wrong_pose_and_a_torn_or_sunk_mesh():
    asset = skinned_warrior()
    stills = Stills(recon.load(TOWN / "warrior.png", quality="draft"))
    still = stills.of(stills.sprites.clips[2], 2)
    right, wrong = play(asset_glb(asset), "test", [[("attack", 0.2)], [("walk", 0.2)]])
    body = right.bodies[0]
    torn = replace(
        right, bodies=(replace(body, local=body.local + 0.4 * (body.local[..., 1:2] > 1.5) * np.array([0, 0, 1])),)
    )

    def failed(shown):
        subject = Subject(Delivered("attack", 2, shown, (), {}, True), still, {}, is_posed=True)
        return {check.key for check in run_checks(subject, POSED) if check.status == "failed"}

    sunk = replace(right, bodies=(body.moved(np.array([0, -3 / 40, 0])),))
    assert (failed(right), failed(wrong)) == (set(), {"pose"})
    assert ("stretch" in failed(torn), "height" in failed(sunk)) == (True, True)


@pytest.mark.parametrize(("directions", "options"), [(["SW"], {}), (["S", "W", "N"], {"mirror": True})])
def test_fewer_views_give_the_swing(tmp_path, directions, options):
    for frame, pose in enumerate([("idle", 0), ("attack", 3), ("attack", 4)]):
        parts = [part for part in warrior(*pose) if part.material != "blue"]
        save_views(tmp_path, pictures_of(shots(parts, directions=directions)), f"idle_{{}}_{frame}.png")
    sprites = recon.load(
        tmp_path, pivot=PIVOT, elevation=30, type="humanoid", quality="draft", animation="skinned", **options
    )
    asset = run_here(asset_steps(sprites))
    assert (asset.skeleton.kind, asset.sprite_clips[0].parts) == ("humanoid", (0, 0, 0))
    assert ("motion" in asset.findings) == (len(directions) == 1)
    assert length(corners_at(asset, "idle", 0.1) - asset.mesh.corners).max() > 10


def test_three_js_cross_fades_and_blender_plays_it(browser, tmp_path):
    asset, path = skinned_warrior(), tmp_path / "warrior.glb"
    path.write_bytes(asset_glb(asset))
    assert validate(tmp_path, [path.read_bytes()]) == [[]]
    page = three_page(browser, [path])
    start, half, end = 40 * np.array(page.evaluate("() => crossFade('/warrior.glb', 'idle', 'walk', [0, 0.55, 1.05])"))
    page.close()
    standing, walking = (corners_at(asset, clip, 0.55).reshape(-1, 3) for clip in ("idle", "walk"))
    assert np.allclose(start, corners_at(asset, "idle", 0).reshape(-1, 3), atol=0.05)
    assert np.allclose(end, corners_at(asset, "walk", 0.25).reshape(-1, 3), atol=0.05)
    assert length(half - (0.45 * standing + 0.55 * walking)).mean() < 0.15 * length(walking - standing).mean()
    moments = [("walk", 0.2), ("attack", 0.3), ("run", 0.35)]
    (rows,) = in_blender({str(path): moments})
    for row, moment in zip(rows, moments, strict=True):
        corners = corners_at(asset, *moment)
        assert 40 * np.array(row["extent"]) == pytest.approx([corners[..., 1].min(), corners[..., 2].max()], abs=0.1)
