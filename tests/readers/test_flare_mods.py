import numpy as np
import pytest
from PIL import Image

import recon
from recon.batch.finding import inputs_in

GRID = "render_size=8,8\nrender_offset=4,6\n"
ORDER = "".join(f"layer={number},hat,body\n" for number in range(8))


@pytest.fixture
def mods(tmp_path):
    """Writes a text file or, given its red, a sheet of three frames."""

    def put(path, content):
        (file := tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            file.write_text(content)
        else:
            cell = np.pad(np.full((5, 4, 4), (content, 9, 9, 255), np.uint8), ((1, 2), (2, 2), (0, 0)))
            sheet = np.tile(cell, (8, 3, 1))
            sheet[..., 1] = np.arange(len(sheet))[:, None]  # Eight rows alike would be one view.
            Image.fromarray(sheet).save(file)
        return file

    return put


def reds(sprites):
    return [int(clip.frames[0]["S"].picture.rgba[3, 3, 0]) for clip in sprites.clips]


def test_paths_are_looked_up_in_required_mods_the_last_first(mods):
    for mod, red in (("another", 10), ("base", 20), ("patch", 30)):
        mods(f"{mod}/images/a.png", red)
    mods("base/animations/a.txt", f"image=images/a.png\n{GRID}[stance]\nframes=1\n")
    mods("patch/settings.txt", "requires=base:1.14")
    mods("mine/settings.txt", "requires=patch")
    assert reds(recon.load(mods("mine/animations/a.txt", "APPEND\n[run]\nframes=2\n"))) == [30, 30]
    mods("mine/settings.txt", "description=needs nothing")
    with pytest.raises(recon.ReconError, match="requires="):
        recon.load(mods("mine/animations/b.txt", f"image=images/a.png\n{GRID}[stance]\nframes=1\n"))


def test_a_file_that_only_appends_is_a_character_of_its_tree(mods, tmp_path):
    mods("base/images/a.png", 10)
    mods("base/animations/enemies/a.txt", f"image=images/a.png\n{GRID}[stance]\nframes=1\n")
    mods("mine/settings.txt", "requires=base")
    mods("mine/animations/enemies/a.txt", "APPEND\n[run]\nframes=2\n")
    (found,) = inputs_in(tmp_path / "mine/animations/enemies")
    assert found.load().frame_counts == {"stance": 1, "run": 2}


def test_an_image_id_may_hold_dots_and_carries_over(mods):
    mods("a.png", 10), mods("b.png", 20)
    text = f"image=a.png\nimage=b.png,run.png\n{GRID}[stance]\nframes=1\n[run]\nimage=run.png\n[hit]\nframes=2\n"
    assert reds(recon.load(mods("a.txt", text))) == [10, 20, 20]


def test_surplus_frames_are_skipped(mods):
    mods("a.png", 10)
    sprites = recon.load(
        mods("a.txt", "image=a.png\n[stance]\nframes=1\nframe=0,0,0,0,8,8,4,6\nframe=1,0,8,0,8,8,4,6\n")
    )
    assert (sprites.frame_counts, "later frames were skipped" in sprites.warnings[0]) == ({"stance": 1}, True)


def test_a_very_long_image_line_is_named_briefly(mods):
    with pytest.raises(recon.ReconError, match="was not found") as refused:
        recon.load(mods("a.txt", f"image={'a' * 9000}\n{GRID}[stance]\nframes=1\n"))
    assert len(str(refused.value)) < 600


def test_render_layers_item_slots_and_the_base_animations_counts(mods, tmp_path):
    for name, red, frames in (("default_body", 10, 2), ("default_hat", 30, 2), ("lantern", 20, 3)):
        mods(f"m/images/{name}.png", red)
        folder = mods(
            f"m/animations/avatar/a/{name}.txt", f"image=images/{name}.png\n{GRID}[stance]\nframes={frames}\n"
        ).parent
    mods("m/engine/stats.txt", f"[render_layers]\nlayer=0,x\n[other]\n[render_layers]\n{ORDER}")
    mods("m/items/items.txt", "[item]\ngfx=lantern\nitem_type=hat\n")
    mods("m/animations/hero.txt", "[stance]\nframes=2\n")
    sprites = recon.load(folder, layers="lantern,default_body")
    assert (reds(sprites), sprites.frame_counts, sprites.findings["layers"].value[0]) == (
        [10],
        {"stance": 2},
        "hat=lantern",
    )
    (found,) = inputs_in(tmp_path, as_parts=True)
    assert (len(found.load().stack.chosen), set(found.load().stack.bare)) == (3, {"default_body", "default_hat"})
    slots = "slot=body,animations/avatar/a/lantern.txt\nslot=hat,animations/avatar/a/lantern.txt\n"
    assert reds(recon.load(mods("m/enemies/a.txt", f"name=A\n[render_layers]\n{ORDER}[animation_slots]\n{slots}"))) == [
        20
    ]
