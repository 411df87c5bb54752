"""Other people's sprites. The project cannot carry them, so these tests skip without them."""

import json
from pathlib import Path

import numpy as np
import pytest

import recon
from diagnostics.delivered.digests import stage_digests
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Renderer
from recon.geometry.masks import overlap
from recon.pipeline.still import Stills
from tests.support import NO_OUTSIDE_DATA, OUTSIDE, needs_outside_data, written

pytestmark = needs_outside_data
FLARE = OUTSIDE / "sprites" / "flare" / "animations"


@pytest.mark.parametrize("name", ["minotaur", "skeleton", "goblin"])
def test_flare_enemies_stand_in_one_piece(name):
    facts = recon.reconstruct(recon.load(FLARE / "enemies" / f"{name}.txt", clip="stance", frame=0)).facts
    assert (facts["components"], facts["lowest_px"], facts["warnings"]) == (1, 0, [])
    assert facts["findings"]["shadow"]["value"] == "soft"


@pytest.mark.parametrize(
    "name", ["guild_man1", "peasant_man1", "peasant_woman1", "wandering_trader1", "return_obelisk1"]
)
def test_flare_people_are_people_and_the_obelisk_is_a_prop(name):
    findings = recon.reconstruct(recon.load(FLARE / "npcs" / f"{name}.txt")).facts["findings"]
    expected = ("prop", "S") if "obelisk" in name else ("humanoid", "SW")
    assert (findings["type"]["value"], findings["facing"]["value"]) == expected


@pytest.mark.parametrize("name", ["one-suit", "one-witch", "one-cow", "soldier", "knight", "worker", "hero-plate"])
def test_body_masks_match_the_true_ones(name):
    folder = OUTSIDE / "bench" / "cases" / name
    case = json.loads((folder / "case.json").read_text())
    sprites = recon.load(folder / "sprites", **{key: case[key] for key in ("pivot", "elevation", "type")})
    with np.load(folder / "truth.npz") as truth:
        pairs = zip(Stills(sprites).selected().views, truth["masks"], strict=True)
    assert np.mean([overlap(view.matte.body, mask) for view, mask in pairs]) > 0.97


HERO = "default_feet,plate_greaves,default_hands,plate_cuirass,head_short,longsword,shield"


@pytest.mark.parametrize(
    ("path", "options", "least", "order"),
    [
        ("freedroid/cook", {}, 0.97, "S,SE,E,NE,N,NW,W,SW"),
        ("unknown-horizons/reddeer", {}, 0.95, "E,NE,N,NW,W,SW,S,SE"),
        ("unknown-horizons/farmer", {}, 0.93, "E,NE,N,NW,W,SW,S,SE"),
        ("flare-sheet/skeleton.png", {}, 0.95, "W,NW,N,NE,E,SE,S,SW"),
        ("flare/animations/avatar/male", {"layers": HERO}, 0.95, None),
        ("freedoom/monsters.wad", {"sprite": "BOSS"}, 0.88, None),
        ("freedoom/monsters.wad", {"sprite": "CYBR"}, 0.86, None),
        ("freedoom/monsters.wad", {"sprite": "POSS"}, 0.70, None),
    ],
)
def test_sets_build_with_no_camera_given(path, options, least, order):
    built = Stills(recon.load(OUTSIDE / "sprites" / path, **options)).selected()
    renderer = Renderer(written(built))
    assert np.mean([match(renderer, view).outline for view in built.views]) > least
    assert order is None or built.findings["directions"].text == order


def test_the_atlas_gives_the_mesh_of_the_loose_frames():
    atlas, loose = (
        Stills(recon.load(OUTSIDE / path)).selected() for path in ("sprites/atlas/cow.json", "bench/cases/cow/sprites")
    )
    assert [stage_digests(atlas)[stage] for stage in ("mesh", "texture")] == [
        stage_digests(loose)[stage] for stage in ("mesh", "texture")
    ]


FLARE_GAME = Path("/usr/share/games/flare/mods/fantasycore/animations")


def test_an_anchor_that_lies_off_the_feet_does_not_hide_the_type():
    if not FLARE_GAME.is_dir():
        pytest.skip(NO_OUTSIDE_DATA)
    assert Stills(recon.load(FLARE_GAME / "npcs" / "wandering_trader2.txt")).selected().kind == "humanoid"
