import numpy as np
import pytest
from PIL import Image

import recon

ANIMATION = "image={}.png\nrender_size=8,8\nrender_offset={}\n[stance]\nframes=1\n"


@pytest.fixture
def avatar(tmp_path):
    """A red shirt and, two pixels to its right, a blue shield. Each has a shadow of its own."""
    (tmp_path / "engine").mkdir()
    (folder := tmp_path / "animations" / "avatar").mkdir(parents=True)
    orders = ["off,chest" if number in (2, 3, 4) else "chest,off" for number in range(8)]
    (tmp_path / "engine/hero_layers.txt").write_text("".join(f"layer={n},{order}\n" for n, order in enumerate(orders)))
    for name, colour, offset in (
        ("shirt", (200, 0, 0), "4,6"),
        ("shield", (0, 0, 200), "2,6"),
        ("cape", (0, 99, 0), "4,6"),
    ):
        cell = np.zeros((8, 8, 4), np.uint8)
        cell[:, :, 3], cell[1:5, 2:6] = 128, (*colour, 255)
        Image.fromarray(np.vstack([cell] * 8)).save(tmp_path / f"{name}.png")
        (folder / f"{name}.txt").write_text(ANIMATION.format(name, offset))
    return folder


def test_layers_are_stacked_by_direction_over_one_shadow(avatar):
    sprites = recon.load(avatar, layers=["shield", "shirt"])
    pictures = sprites.pictures(*sprites.selection())
    assert sprites.settings.pivot == (4, 6)
    assert (pictures["S"].rgba[2, 5].tolist(), pictures["N"].rgba[2, 5].tolist()) == (
        [0, 0, 200, 255],
        [200, 0, 0, 255],
    )
    assert pictures["S"].rgba[2, 3].tolist() == [200, 0, 0, 255]  # The shield's shadow does not fall on the shirt,
    assert pictures["S"].rgba[7, 4].tolist() == [0, 0, 0, 128]  # and two shadows are no darker than one.
    assert recon.load(avatar, layers="shirt,off=cape").findings["layers"].value == ["chest=shirt", "off=cape"]


@pytest.mark.parametrize(
    ("layers", "message"),
    [
        (None, "--layers, from: cape, shield, shirt"),
        ("shrit", "did you mean 'shirt'"),
        ("cape", "write SLOT=cape"),
        ("shirt,chest=cape", "worn there already"),
    ],
)
def test_a_wrong_choice_is_named(avatar, layers, message):
    with pytest.raises(recon.ReconError, match=message):
        recon.load(avatar, layers=layers)


def test_each_layer_is_kept_on_the_characters_canvas(avatar):
    sprites = recon.load(avatar, layers=["shield", "shirt"])
    found = [(layer.name, layer.slot, layer.clips[0].frames[0]["S"].corner) for layer in sprites.stack.layers]
    assert found == [("shield", "off", (2, 0)), ("shirt", "chest", (0, 0))]
    assert (sprites.stack.order["S"], sprites.stack.order["N"]) == (["chest", "off"], ["off", "chest"])
    (again,), _ = sprites.stack.flattened("")
    assert np.array_equal(again.frames[0]["N"].picture.rgba, sprites.clips[0].frames[0]["N"].picture.rgba)
