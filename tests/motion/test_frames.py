"""One figure for all frames: its fit, what shows beside it, and when there is none."""

import json
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import recon
from diagnostics.delivered.playing import play
from fixtures.modelling import Node
from fixtures.townsfolk import TOWNSFOLK
from fixtures.truth import volume_overlap
from recon.asset.steps import frames_of
from recon.base.arrays import length
from recon.checking.animation import Animation
from recon.checking.verdict import verdict_of
from recon.geometry.compass import COMPASS
from recon.pipeline.building import asset_steps
from recon.tasks.task import run_here
from tests.export.test_glb import validate
from tests.support import PIVOT, SMALL_PIVOT, extras, gate, glb_tree, pawn_views, save_views, shots, without_shadow

pytestmark = pytest.mark.xdist_group("frames")
CAMERA, ANGLES, MEMORY = {"pivot": (40, 60), "elevation": 30}, {"idle": (90,), "open": (90, 55, 20), "lift": (120,)}, {}


def pictures(parts):
    return {name: without_shadow(shot) for name, shot in shots(parts, 30, CAMERA["pivot"], (80, 72)).items()}


def saved(folder, clips):
    for clip, frames in clips.items():
        for frame, parts in enumerate(frames):
            save_views(folder, pictures(parts), f"{clip}_{{}}_{frame}.png")
    return folder


@pytest.fixture(scope="module")
def built_gate(tmp_path_factory):
    folder = saved(tmp_path_factory.mktemp("gate"), {clip: map(gate, own) for clip, own in ANGLES.items()})
    return cache(lambda **options: run_here(asset_steps(recon.load(folder, type="prop", **CAMERA, **options)), MEMORY))


def test_by_default_it_is_skinned_and_fitted_to_a_part_of_a_pixel(built_gate):
    asset, draft = built_gate(), built_gate(quality="draft")
    assert (asset.findings["animation"].value, len(asset.parts), verdict_of(asset).failure) == ("skinned", 1, "")
    for frame, degrees in enumerate(ANGLES["open"]):
        mesh, rough = (frames_of(one)["open", frame].mesh for one in (asset, draft))
        assert length(mesh.vertices - gate(degrees)[1].vertices[-1]).min() < 1
        assert volume_overlap(mesh, gate(degrees)) > max(0.9, volume_overlap(rough, gate(degrees)))


def test_files_of_different_clips_share_a_mesh(built_gate):
    whole, one = built_gate(), built_gate(clip="open")
    assert (list(one.clip_facts), np.array_equal(one.mesh.vertices, whole.mesh.vertices)) == (["open"], True)
    assert np.array_equal(one.paint.atlas, whole.paint.atlas)


def test_a_thrown_ball_is_a_part_that_shows_only_then(cli, tmp_path):
    ball = Node()
    ball.ball("red", (16, 34, 0), (4, 4, 4))
    folder = saved(tmp_path / "gate", {"idle": [gate(90)], "throw": [gate(90), gate(55) + ball.parts, gate(20)]})
    flags = "--pivot", "40,60", "--elevation", 30, "--type", "prop", "--quality", "draft", "--no-determinism", "-j", 1
    assert cli("report", folder, "-o", tmp_path / "out", *flags).status == 0
    glb = (tmp_path / "out" / "gate.glb").read_bytes()
    clip = extras(glb)["clips"]["throw"]
    assert (clip["poses"], clip["effects"], validate(tmp_path, [glb])) == ([0, 0, 0], [-1, 1, -1], [[]])
    shown = play(glb, "gate", [[("throw", at)] for at in (0.05, 0.15, 0.25)] + [[("idle", 0)]])
    gaps = [length(40 * one.bodies[0].corners - (16, 38, 0)).min() for one in shown]
    assert [gap < 1.5 for gap in gaps] == [False, True, False, False]
    (result,) = json.loads((tmp_path / "out" / "report.json").read_text())["characters"]
    assert "failed" not in result["coverage"]["throw"]
    assert not [note for note in result["notes"] if "throw" in note]

    assert cli("build", folder, "-o", tmp_path / "one", *flags[:8], "--lit", "--no-shadow-decal", "-j", 1).status == 0
    glb = (tmp_path / "one" / "gate.glb").read_bytes()
    tree, file = glb_tree(glb), Animation.of(glb, "gate")
    assert ([len(tree[kind]) for kind in ("meshes", "skins", "materials")], validate(tmp_path, [glb])) == (
        [1] * 3,
        [[]],
    )
    assert ("extensionsUsed" in tree, "alphaMode" in tree["materials"][0]) == (False, False)
    gaps = [length(40 * file.corners(0, ("throw", at)) - (16, 38, 0)).min() for at in (0.05, 0.15, 0.25)]
    assert [gap < 1.5 for gap in gaps] == [False, True, False]


def test_what_changes_its_colours_is_a_flipbook_and_what_only_hops_is_not():
    def built(change):
        views = {name: [change(rgba, frame) for frame in range(3)] for name, rgba in pawn_views().items()}
        options = {"pivot": SMALL_PIVOT, "elevation": 30, "quality": "draft", "triangles": 400, "type": "prop"}
        return run_here(asset_steps(recon.SpriteSet.from_arrays(views, **options)))

    glowing = built(lambda rgba, frame: np.dstack([np.roll(rgba[..., :3], frame, axis=2), rgba[..., 3]]))
    assert (glowing.skeleton, len(glowing.parts)) == (None, 3)
    assert "its colours change" in glowing.findings["animation"].note
    assert built(lambda rgba, frame: np.roll(rgba, -frame, axis=0)).is_tracked


def test_smoke_is_a_flipbook():
    rng, frames = np.random.default_rng(0), []
    for _ in range(4):
        puffs = Node()
        for middle in rng.uniform((-14, 4, -14), (14, 40, 14), (7, 3)):
            puffs.ball("linen", tuple(middle), (rng.uniform(3, 8),) * 3)
        frames.append(pictures(puffs.parts))
    views = {name: [frame[name] for frame in frames] for name in COMPASS}
    asset = run_here(asset_steps(recon.SpriteSet.from_arrays(views, quality="draft", ground=False, **CAMERA)))
    assert (asset.findings["animation"].value, len(asset.parts)) == ("flipbook", 4)


def test_one_view_is_painted_from_its_most_usual_frame():
    rgba = without_shadow(shots(TOWNSFOLK["garrick"].parts(), directions=["S"])["S"])
    top, frames = np.flatnonzero(rgba[..., 3].any(axis=1))[0], [rgba.copy() for _ in range(4)]
    for number, frame in enumerate(frames[1:]):
        frame[top + 5 : top + 9, 61:67, :3] = 0, 255, 255
        frame[top + 30, 60 + number, :3] = 90
    sprites = recon.SpriteSet.from_arrays({"S": frames}, type="humanoid", pivot=PIVOT, elevation=30, quality="draft")
    asset = run_here(asset_steps(sprites))
    assert (asset.is_tracked, (asset.paint.atlas == (0, 255, 255)).all(axis=2).sum() > 15) == (True, True)


def test_a_flipbook_is_the_same_figure_refined_for_each_frame(built_gate):
    asset = built_gate(animation="flipbook", clip="open")
    assert (asset.skeleton, asset.is_joint, len(asset.parts), verdict_of(asset).failure) == (None, True, 3, "")
    for part, degrees in zip(asset.parts, ANGLES["open"], strict=True):
        assert volume_overlap(part.mesh, gate(degrees)) > 0.9


def test_a_body_that_rises_from_the_ground_is_posed_under_it(tmp_path):
    def sunk(depth):
        return [replace(part, vertices=(part.vertices - (0, depth, 0)).clip((-99, 0, -99))) for part in gate(90)]

    folder = saved(tmp_path, {"idle": [gate(90)], "rise": [sunk(15), sunk(4), gate(90)]})
    asset = run_here(asset_steps(recon.load(folder, type="prop", quality="draft", animation="skinned", **CAMERA)))
    assert (asset.clips[1].parts, verdict_of(asset).failure) == ((0, 0, 0), "")
    assert frames_of(asset)["rise", 0].mesh.lowest < -5
