import re

import numpy as np
import pytest

import recon
from recon.geometry.compass import COMPASS
from recon.readers import table
from recon.sprites.clips import Cel, SpriteClip
from recon.sprites.pictures import Picture
from recon.sprites.reading import Reading
from tests.support import SMALL_PIVOT, pawn_views

pytestmark = pytest.mark.usefixtures("unfitted")


def test_a_new_format_is_one_row(cli, tmp_path, monkeypatch):
    def read(path, options):
        with np.load(path) as file:
            frame = {name: Cel(Picture(file[name], str(path))) for name in file.files}
        return Reading(str(path), [SpriteClip("still", (frame,))], metadata={"pivot": SMALL_PIVOT})

    monkeypatch.setattr(table, "READERS", (*table.READERS, table.Reader({".npz"}, read)))
    for name in ("game/a.npz", "game/deep/b.npz"):
        (tmp_path / name).parent.mkdir()
        np.savez(tmp_path / name, **pawn_views())
    (tmp_path / "game" / "a.toml").write_text("triangles = 300")
    assert recon.load(tmp_path / "game" / "a.toml").directions == COMPASS
    outcome = cli("build", tmp_path / "game", "-o", tmp_path / "out", "-j", 1)
    assert (outcome.status, "b.glb: carved" in outcome.out) == (0, True)
    assert 250 < int(re.search(r"a.glb: carved, (\d+) ", outcome.out)[1]) <= 300
