from dataclasses import replace

import numpy as np
import pytest

from diagnostics.delivered.written import read_bodies
from diagnostics.measuring.picking import pick_all
from recon.batch.scene import load_scene
from recon.export.glb import asset_glb
from tests.support import TOWN, built_town

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


def test_the_hut_hides_the_warrior_from_behind_and_a_misplaced_figure_is_missed():
    town = load_scene(TOWN / "town.toml", {})
    scene = replace(town, placements=town.placements[:2])
    built = {name: built_town(name, quality="draft") for name in ("hut", "warrior")}
    alone = {name: read_bodies(asset_glb(model), name)[0] for name, model in built.items()}
    placed = {body.name: body for body in read_bodies(scene.glb(built), "town")}
    picks = {pick.turn: pick for pick in pick_all(scene, [placed["Hut"], placed["Warrior"]], alone)["Warrior"]}
    assert len(picks) == 10
    assert all(pick.in_the_open > 0.98 for pick in picks.values())
    assert (picks[0].outcome, picks[180].outcome, picks[180].hidden_by) == ("clear", "hidden", "Hut")
    assert [picks[turn].hidden_by for turn in (144, 216)] == ["Hut", "Hut"]
    unplaced = replace(placed["Warrior"], matrix=np.eye(4))
    astray = pick_all(scene, [placed["Hut"], unplaced], alone)["Warrior"]
    assert {pick.outcome for pick in astray} == {"missed"}
