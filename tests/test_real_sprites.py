"""Other people's sprites. The project cannot carry them, so these tests skip without them."""

import json

import numpy as np
import pytest

import recon
from recon.masks import overlap
from recon.pipeline import Character
from tests.support import OUTSIDE, needs_outside_data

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
        pairs = zip(Character(sprites).selected().views, truth["masks"], strict=True)
    assert np.mean([overlap(view.layers.body, mask) for view, mask in pairs]) > 0.97
