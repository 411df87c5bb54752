"""What several test files need: sprites of known shapes, and builds that are made once."""

import json
import os
import struct
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import recon
from diagnostics.checks.subject import Delivered, Subject
from diagnostics.checks.table import run_checks
from diagnostics.delivered import playing
from diagnostics.delivered.digests import stage_digests
from diagnostics.delivered.written import read_back
from fixtures.__main__ import PIVOT, SIZE
from fixtures.modelling import Node, grounded
from fixtures.studio import Studio
from recon.checking import animation
from recon.export.glb import asset_glb
from recon.geometry.camera import Camera
from recon.geometry.compass import COMPASS, turn_of
from recon.geometry.masks import bounds
from recon.pipeline.building import asset_steps
from recon.pipeline.still import Stills
from recon.tasks.task import run_here
from tests.game_files import damaged

ROOT = Path(__file__).parents[1]
TOWN = ROOT / "fixtures" / "town"
# Third-party sprites, which cannot be kept in the project.
OUTSIDE = Path(os.environ.get("RECON_TEST_DATA", ROOT.parent / "shared"))
NO_OUTSIDE_DATA = "third-party sprites are absent"
needs_outside_data = pytest.mark.skipif(not (OUTSIDE / "sprites").is_dir(), reason=NO_OUTSIDE_DATA)
_MEMORY = {}  # Builds that differ only in their finish share a fit.
SMALL, SMALL_PIVOT = (64, 64), (32, 50)


def shots(parts, elevation=30, pivot=PIVOT, size=SIZE, directions=COMPASS):
    studio = Studio(parts)
    return {name: studio.shoot(Camera(turn_of(name), elevation, pivot), size) for name in directions}


def without_shadow(shot):
    return shot.rgba * shot.body[..., None].astype(np.uint8)


def pawn():
    """A small figure with a different colour to each side and a nose at +Z."""
    root = Node()
    sides = {"red": lambda x, y, z: x > 3, "green": lambda x, y, z: x < -3}
    root.loft("blue", [(0, 8, 6), (20, 6, 5)], sides)
    root.ball("linen", (0, 25, 0), (6, 7, 6))
    root.ball("gold", (0, 25, 8), (2, 2, 4))
    return grounded(root.parts)


@cache
def pawn_views(elevation=30):
    return {name: shot.rgba for name, shot in shots(pawn(), elevation, SMALL_PIVOT, SMALL).items()}


def build(views, **options):
    return Stills(recon.SpriteSet.from_arrays(views, **options)).selected()


@cache
def built_pawn(**options):
    return build(
        pawn_views(options.get("elevation", 30)),
        **{"pivot": SMALL_PIVOT, "elevation": 30, "triangles": 1200, "quality": "draft", **options},
    )


@cache
def built_town(name, **options):
    return Stills(recon.load(next(TOWN.glob(f"{name}.png"), TOWN / name), **options), _MEMORY).selected()


def hopping_frames():
    """By file name: a pawn that stands, then hops, and in a last clip fades away."""
    views, frames = pawn_views(), {}
    for name, rgba in views.items():
        body = rgba * (rgba[..., :3].any(axis=2) & (rgba[..., 3] == 255))[..., None]
        faint = body // np.array([1, 1, 1, 4], np.uint8)
        clips = {
            "idle": [rgba, rgba],
            "hop": [rgba, np.roll(body, -3, 0), np.roll(body, -7, 0)],
            "die": [rgba, faint, 0 * rgba],
        }
        frames |= {f"{clip}_{name}_{index}": frame for clip, run in clips.items() for index, frame in enumerate(run)}
    return frames


@cache
def hopping_asset(**options):
    with tempfile.TemporaryDirectory() as folder:
        usual = {"name": "pawn", "pivot": SMALL_PIVOT, "triangles": 800, "quality": "draft", "animation": "flipbook"}
        sprites = recon.load(save_views(Path(folder), hopping_frames()), **usual | options)
    return run_here(asset_steps(sprites), _MEMORY)


def accessor(data, index):
    return animation.accessor(data, glb_tree(data), index)


def extras(data):
    return next(
        node["extras"]["spriteRecon"] for node in glb_tree(data)["nodes"] if "spriteRecon" in node.get("extras", ())
    )


def written(built):
    return read_back(built)


def subject_of(built, glb=None, **changes):
    """A still, as the checks get it from its file."""
    (shown,) = playing.play(glb or asset_glb(built), "test", [[None]])
    directions = tuple(view.matte.label for view in built.views)
    delivered = Delivered(built.placing.clip, built.placing.frame, shown, directions, stage_digests(built), True)
    digests = {built.placing.reference: stage_digests(built)}
    return Subject(replace(delivered, **changes), built, digests, digests)


def failed_checks(subject):
    checks = run_checks(subject)
    assert all(bool(check.advice) == (check.status == "failed") for check in checks)
    return {check.key for check in checks if check.status == "failed"}


def glb_tree(data):
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


def save_views(folder, views, pattern="{}.png"):
    for name, rgba in views.items():
        path = folder / pattern.format(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(rgba).save(path)
    return folder


def assert_same_pictures(sprites, views, shift=(0, 0)):
    """That the selected pose shows `views`, moved by `shift` on its canvas."""
    pictures = sprites.pictures(*sprites.selection())
    assert list(pictures) == list(views)
    for picture, expected in zip(pictures.values(), views.values(), strict=True):
        found, shown = picture.window(*map(int, shift), *expected.shape[1::-1]).rgba, expected[..., 3] > 0
        assert np.array_equal(found[..., 3], expected[..., 3])
        assert np.array_equal(found[shown], expected[shown])


def tight(rgba):
    left, top, right, bottom = bounds(rgba[..., 3] > 0)
    return rgba[top:bottom, left:right]


def count_refusals(path, data, runs=150, loaded=None):
    """Load damaged copies of a file. Anything but success or a ReconError fails the test."""
    rng, refused = np.random.default_rng(0), 0
    for _ in range(runs):
        path.write_bytes(damaged(data, rng))
        try:
            recon.load(loaded or path)
        except recon.ReconError:
            refused += 1
    return refused


def blackened(parts, below):
    """The parts, with those whose middle is under that height in the shadow's own black."""
    return [replace(part, material="black", marks={}) if part.vertices[:, 1].mean() < below else part for part in parts]


def pictures_of(taken):
    return {name: shot.rgba for name, shot in taken.items()}


@cache
def skinned_warrior():
    return run_here(asset_steps(recon.load(TOWN / "warrior.png", animation="skinned", quality="draft", rig=True)))


def gate(degrees):
    """A post, and a bar on a hinge at its top."""
    root = Node()
    root.loft("stone", [(0, 6, 6), (22, 5, 5)], {"red": lambda x, y, z: z > 2})
    root.child((0, 19, 0), roll=degrees).loft("gold", [(0, 2, 2), (24, 2, 2)], {"blue": lambda x, y, z: y > 16})
    return grounded(root.parts)


def save_gate(folder):
    """A gate that opens, and in another clip bursts into something else and is gone."""
    folder, pivot, size = folder / "gate", (40, 60), (80, 72)
    burst = Node()
    burst.ball("red", (0, 14, 0), (24, 14, 24))
    clips = {"idle": [gate(90)], "open": [gate(90), gate(55), gate(20)], "burst": [gate(90), grounded(burst.parts)]}
    for clip, frames in clips.items():
        for frame, parts in enumerate(frames):
            views = {name: without_shadow(shot) for name, shot in shots(parts, 30, pivot, size).items()}
            save_views(folder, views, f"{clip}_{{}}_{frame}.png")
    save_views(folder, {name: 0 * rgba for name, rgba in views.items()}, "burst_{}_2.png")
    settings = 'pivot = [40, 60]\nelevation = 30\nquality = "draft"\ntype = "prop"\nanimation = "skinned"\n'
    (folder / "recon.toml").write_text(settings)
    return folder
