"""Fern is drawn as a pixel artist draws: with a line round her, and views that cheat."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy import ndimage

import recon
from diagnostics.delivered.playing import play
from diagnostics.delivered.written import read_bodies
from diagnostics.measuring.render import Caster, Renderer
from fixtures.__main__ import PIVOT as STUDIO_PIVOT
from fixtures.farm import cow
from fixtures.modelling import Node
from fixtures.pixel_art import CELL, ELEVATION, EYE, INK, PIVOT, ROWS, fern, sheet
from recon.asset.steps import posed_mesh, poses_of
from recon.export.glb import asset_glb
from recon.export.outline import outline_shell
from recon.finish.surface.soundness import examine
from recon.finish.texture import paint
from recon.geometry.camera import Camera, pixel_centres
from recon.geometry.field import Field
from recon.geometry.masks import overlap, stamp
from recon.motion import walks
from recon.observe.warp import Warp
from recon.pipeline.building import asset_steps
from recon.start.carve import compromise
from recon.start.carve.corners import without_corners
from recon.tasks.task import run_here
from tests.export.test_glb import validate
from tests.support import (
    OUTSIDE,
    TOWN,
    build,
    built_town,
    failed_checks,
    glb_tree,
    needs_outside_data,
    save_views,
    shots,
    subject_of,
    without_shadow,
    written,
)

pytestmark = pytest.mark.xdist_group("pixel art")
VIEWS = {name: fern(name, 0) for name in ROWS}
CAMERA = {"pivot": PIVOT, "elevation": ELEVATION}


def colours_of(pixels):
    return set(map(tuple, pixels.reshape(-1, pixels.shape[-1])[:, :3].tolist()))


def eyes_seen(built, turn):
    renderer, camera = Renderer(written(built)), Camera(turn, 5)
    picture = renderer.picture(camera, renderer.framing([camera], 200))
    patches = ndimage.label((picture[..., :3] == EYE).all(axis=2), np.ones((3, 3)))[0]
    return int((np.bincount(patches.ravel())[1:] > 8).sum())


def legs_of(built, height):
    x, z = np.meshgrid(*[np.arange(-30, 30, 0.25)] * 2)
    level = np.dstack([x, np.full(x.shape, height), z]).astype(np.float32)
    return ndimage.label(Caster([written(built)]).scene.compute_occupancy(level).numpy())[1]


@cache
def walking(**options):
    return run_here(asset_steps(recon.load(TOWN / "fern.png", animation="skinned", **options)))


def test_she_is_recognised_and_painted_in_her_own_palette():
    built = built_town("fern")
    assert (built.findings["art"].value, built.facts["components"]) == ("drawn", 1)
    assert (colours_of(built.paint.atlas[built.paint.sources >= 0]) <= colours_of(sheet()), built.warnings) == (
        True,
        (),
    )
    assert failed_checks(subject_of(built)) == set()


def test_she_has_two_eyes_though_her_views_show_four(monkeypatch):
    assert [eyes_seen(built_town("fern"), turn) for turn in (0, 30, -30, 180)] == [2, 2, 2, 0]
    assert max(eyes_seen(built_town("fern"), turn) for turn in (45, 60, -45, -60)) <= 2
    monkeypatch.setattr(paint, "with_one_face", lambda views, _: (views, None))
    assert max(eyes_seen(build(VIEWS, **CAMERA), turn) for turn in (30, 45)) > 2


def test_her_head_is_round_and_her_legs_are_two():
    built = built_town("fern")
    x, _, z = built.mesh.vertices[np.abs(built.mesh.vertices[:, 1] - 20) < 1].T
    x, z = (x - x.mean()) / np.ptp(x), (z - z.mean()) / np.ptp(z)
    assert np.ptp(x + z) / 2**0.5 < 1.15  # A box has 1.41.
    assert legs_of(built, 3) == 2


def test_a_stride_has_two_legs_and_the_left_one_leads_as_drawn():
    built = build({name: fern(name, 1) for name in ROWS}, **CAMERA)
    x, _, z = built.mesh.vertices[built.mesh.vertices[:, 1] < 3].T
    assert (legs_of(built, 2), z[x > 0].mean() - z[x < 0].mean() > 3) == (2, True)


def test_a_drawn_cow_keeps_its_four():
    views = {name: without_shadow(shot) for name, shot in shots(cow(), 10, directions=ROWS).items()}
    built = build(views, art="drawn", pivot=STUDIO_PIVOT, elevation=10)
    assert (built.shape.is_learnt, legs_of(built, 4)) == (True, 4)


def test_a_warp_undoes_a_cheat_on_width_and_height():
    rows, columns = np.indices((48, 48)) + 0.5
    shown, drawn = (np.hypot((columns - 24) / wide, (rows - middle) / 16) < 1 for wide, middle in ((9, 24), (10, 22)))
    warp, places = Warp.between(shown, drawn, Camera(0, 0, (24, 40))), pixel_centres(np.ones_like(shown))
    moved = places + warp.at(places - (24, 40))
    bent = np.pad(drawn, 9)[tuple((moved[:, ::-1] + 9).astype(int).T)]
    assert overlap(stamp(places[bent], shown.shape), shown) > max(0.9, overlap(shown, drawn) + 0.05)


@pytest.mark.parametrize("style", ["smooth", "voxel"])
def test_three_frames_become_a_smooth_walk_with_an_outline(style, tmp_path):
    asset = walking(style=style, outline=True)
    glb = asset_glb(asset)
    assert (len(asset.parts), validate(tmp_path, [glb])) == (1, [[]])
    assert not any(examine(body.local).faults for body in read_bodies(glb, "fern"))
    poses = [shown.bodies[0].corners for shown in play(glb, "fern", [[("walk", time)] for time in (0, 0.1, 0.2)])]
    first, whole = (40 * np.abs(pose - poses[0]).max() for pose in poses[1:])
    assert (whole > 1.5, 0.3 < first / whole < 0.7) == (True, True)


def test_the_outline_is_a_shell_of_ink_that_is_inside_out():
    built = built_town("fern")
    tree = glb_tree(asset_glb(replace(built, writing=replace(built.writing, outline=True))))
    ink = tree["materials"][tree["meshes"][0]["primitives"][1]["material"]]
    assert (ink["name"], ink.get("doubleSided", False)) == ("outline", False)
    assert np.power(ink["pbrMetallicRoughness"]["baseColorFactor"][:3], 1 / 2.2) * 255 == pytest.approx(INK, abs=7)
    shell = outline_shell(built.rest)
    assert 1.2 < -shell.volumes.sum() / built.mesh.volumes.sum() < 1.8


@pytest.mark.parametrize("style", ["smooth", "voxel"])
def test_her_cap_can_be_a_part(style, cli, tmp_path):
    whole = sheet()
    cap = np.zeros_like(whole)
    is_top = np.arange(len(whole)) % CELL[1] < 10
    cap[is_top] = np.roll(whole, -1, 0)[is_top]
    save_views(tmp_path, {"body": whole, "cap": cap})
    settings = (TOWN / "fern.toml").read_text() + '[sheets]\nbody = "body.png"\ncap = "cap.png"\n'
    (tmp_path / "fern.toml").write_text(settings)
    flags = ("--animation", "skinned", "--parts", "--style", style, "--no-determinism", "-j", 1)
    outcome = cli("check", tmp_path / "fern.toml", *flags)
    assert (outcome.status, "Part cap" in outcome.out) == (0, True), outcome.out


def test_large_views_are_balanced_at_a_smaller_size_and_keep_their_own(monkeypatch):
    views = {name: rgba.repeat(3, 0).repeat(3, 1) for name, rgba in VIEWS.items()}
    options = {"enlargement": 1, "art": "rendered", "carving": "tolerant", "pivot": (36, 96), "elevation": ELEVATION}
    whole = build(views, **options).mesh
    monkeypatch.setattr(compromise, "_ENOUGH", 40)
    reduced = build(views, **options).mesh
    assert not np.array_equal(whole.vertices, reduced.vertices)
    assert np.ptp(reduced.vertices, axis=0) == pytest.approx(np.ptp(whole.vertices, axis=0), abs=3)


def test_a_chair_keeps_its_four():
    root = Node()
    for x, z in ((-5, -5), (-5, 5), (5, -5), (5, 5)):
        root.child((x, 0, z)).loft("wood", [(0, 1.5, 1.5), (30 if z < 0 else 13, 1.5, 1.5)])
    root.loft("red", [(12, 8, 8), (15, 8, 8)])
    views = {name: without_shadow(shot) for name, shot in shots(root.parts, 10, directions=ROWS).items()}
    assert legs_of(build(views, art="drawn", pivot=STUDIO_PIVOT, elevation=10), 4) == 4


def ball_with_a_whorl():
    """Four views of a big head on a peg. Each shows the one dark mark on top."""
    rows, columns = np.indices((48, 48)) + 0.5
    rgba = np.zeros((48, 48, 4), np.uint8)
    rgba[(np.hypot(rows - 20, columns - 24) < 14) | ((abs(columns - 24) < 4) & (rows > 30) & (rows < 44))] = (
        200,
        140,
        50,
        255,
    )
    rgba[9:11, 22:26, :3] = 90, 50, 20
    return dict.fromkeys(("S", "W", "N", "E"), rgba)


def test_a_head_from_four_sides_is_round_and_has_one_crown():
    built = build(ball_with_a_whorl(), pivot=(24, 44), elevation=10, art="drawn", shadow="off", quality="draft")
    x, _, z = built.mesh.vertices.T
    assert np.ptp(x + z) / 2**0.5 == pytest.approx(np.ptp(x), rel=0.06)
    is_mark = (built.paint.atlas == (90, 50, 20)).all(axis=2) & (built.paint.sources >= 0)
    assert {built.views[source].direction for source in built.paint.sources[is_mark]} == {"N"}


def test_corners_are_cut_from_a_broad_square_but_not_from_a_long_body():
    grid = Field.around(np.full(3, -20.0), np.full(3, 20.0), 1.0)
    points = np.abs(grid.points(np.ones(grid.values.shape, bool)))
    for half, share in (((10, 10, 10), np.pi / 4), ((6, 10, 18), 1)):
        box = grid.with_values((points - half).max(axis=1).reshape(grid.values.shape))
        assert (without_corners(box).values < 0).sum() / (box.values < 0).sum() == pytest.approx(share, abs=0.06)


def leads_in(asset):
    """For each frame of its last clip, the px by which the left sole is ahead of the right."""
    part, (x, y, _) = asset.parts[0], asset.parts[0].mesh.vertices.T
    poses = poses_of(asset.skeleton, asset.clips[-1].keys)[:-1:2]
    ahead = np.array([posed_mesh(part, pose, np.array(asset.placing.scale)).vertices[:, 2] for pose in poses])
    return ahead[:, (y < 1.5) & (x > 0)].mean(axis=1) - ahead[:, (y < 1.5) & (x < 0)].mean(axis=1)


def test_a_walk_of_step_stand_and_step_rests_standing():
    def at_rest(*steps):
        views = {name: [fern(name, step) for step in steps] for name in ROWS}
        return recon.SpriteSet.from_arrays(views).selection()[1]

    assert [at_rest(1, 0, 2), at_rest(0, 1, 2), at_rest(1, 2, 1), at_rest(1, 0, 2, 0)] == [1, 0, 0, 0]


def test_such_a_walk_steps_though_its_stride_does_not_show(monkeypatch):
    monkeypatch.setattr(walks, "_span", lambda pictures, height: 8.0)
    views = {name: [fern(name, step) for step in (1, 0, 2)] for name in ROWS}
    first, middle, last = leads_in(run_here(asset_steps(recon.SpriteSet.from_arrays(views, quality="draft", **CAMERA))))
    assert (first * last < -1, abs(middle) < 0.5, max(abs(first), abs(last)) < 3) == (True, True, True)


def test_her_feet_take_turns():
    leads = leads_in(walking(style="smooth"))
    assert (leads.max() > 3, leads.min() < -3, np.sort(np.abs(leads))[1] < 1) == (True, True, True)


@needs_outside_data
@pytest.mark.parametrize("name", ["aseprite-george", "rpgmaker-vx", "lpc-walk"])
def test_other_peoples_walks_step(name):
    asset = run_here(asset_steps(recon.load(next((OUTSIDE / "inputs" / name / "input").iterdir()))))
    leads = leads_in(asset)
    assert (asset.skeleton.kind, len(asset.parts), leads.max() > 2, leads.min() < -2) == ("humanoid", 1, True, True)
