import numpy as np
import pytest

import recon
from recon.batch.finding import inputs_in
from recon.readers.maps.table import map_reader
from recon.sprites.joining import with_whole_things
from recon.sprites.tiles import corner_of
from tests.map_files import ANCHOR, CRATE, GRASS, GROUND, SIZE, THINGS, YARD, flare_map, sheet, tile_layer, tiled_map


def read(path):
    return map_reader(path)(path)


def as_drawn(plan):
    laid = [(plan.tiles[own.tile], own) for own in plan.laid]
    return [(tile.frames[0].tobytes(), corner_of(tile, own, plan.grid), own.layer) for tile, own in laid], plan.blocked


def test_flare_and_tiled_give_one_map(tmp_path):
    flare, tiled = read(flare_map(tmp_path)), read(tiled_map(tmp_path))
    assert as_drawn(flare) == as_drawn(tiled)
    assert (flare.blocked, flare.start, flare.grid.camera.elevation) == (
        ((0, 0), (1, 0)),
        (0.5, 1.5),
        pytest.approx(30),
    )
    crate = flare.laid[-1]
    assert (crate.at, corner_of(flare.tiles[crate.tile], crate, flare.grid)) == (
        (2.5, 1.5),
        (32 - ANCHOR[0], 64 - ANCHOR[1]),
    )


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(",", " , ").replace("[layer]", "# a note\n\n[Layer]").encode("utf-16"),
        lambda text: text.replace("type=collision", "Type = Collision").replace(",\n", "\n\n").encode(),
    ],
)
def test_a_flare_map_may_be_saved_in_other_ways(tmp_path, saved):
    path = flare_map(tmp_path)
    clean = as_drawn(read(path))
    path.write_bytes(saved(path.read_text()))
    assert as_drawn(read(path)) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("height=2", "height=3", "line 10: this layer has 2 rows, but the map is 3 high"),
        ("3,3,0", "3,3", "is not 3 whole numbers"),
        ("tilesetdefs/yard", "tilesetdefs/gone", "'tilesetdefs/gone.txt' was not found"),
        ("=isometric", "=orthogonal", "only an isometric map"),
        ("tileheight=32", "tileheight=64", "no isometric camera"),
        ("width=3", "width=900000", "the limit for one map"),
        ("[header]", "[heading]", r"has no \[header\]"),
    ],
)
def test_a_broken_flare_map_says_what_is_wrong(tmp_path, old, new, message):
    path = flare_map(tmp_path)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(recon.ReconError, match=message):
        read(path)


def test_flares_people_enemies_and_animations_are_found(tmp_path):
    path = flare_map(tmp_path, more_tiles="animation=2;192,0,100ms;0,0,50ms;\n")
    files = {
        "npcs/smith.txt": "animations=animations/smith.txt",
        "enemies/a_boss.txt": "categories=undead\nrarity=rare\nanimations=animations/smith.txt",
        "enemies/zombie.txt": "categories=cave,undead\nanimations=animations/zombie.txt",
        **dict.fromkeys(("animations/smith.txt", "animations/zombie.txt"), ""),
    }
    for name, text in files.items():
        (path.parents[1] / name).parent.mkdir(exist_ok=True)
        (path.parents[1] / name).write_text(text)
    more = "[npc]\nlocation=1,1,1,1\nfilename=npcs/smith.txt\n[enemy]\nlocation=0,0,2,1\ncategory=undead\ndirection=W\n"
    path.write_text(f"{path.read_text()}{more}[enemy]\nlocation=0,0,1,1\ncategory=dragon\n")
    plan = read(path)
    assert [(own.name, own.at, own.facing) for own in plan.dwellers] == [
        ("smith", (1.5, 1.5), "S"),
        ("zombie", (1, 0.5), "NW"),
    ]
    assert ("dragon" in plan.warnings[0], plan.tiles["tile_2"].seconds) == (True, (0.1, 0.05))


@pytest.mark.parametrize(
    ("head", "shifts"),
    [
        ('staggeraxis="y" staggerindex="odd"', [(0, 0), (64, 0), (32, 16), (96, 16)]),
        ('staggeraxis="y" staggerindex="even"', [(0, 0), (64, 0), (-32, 16), (32, 16)]),
        ('staggeraxis="x" staggerindex="odd"', [(0, 0), (32, 16), (0, 32), (32, 48)]),
        ('staggeraxis="x" staggerindex="even"', [(0, 0), (32, -16), (0, 32), (32, 16)]),
    ],
)
def test_a_staggered_map_lies_on_whole_cells_as_tiled_draws_it(tmp_path, head, shifts):
    plan = read(tiled_map(tmp_path, tile_layer("a", [[1, 2], [3, 4]]), f'orientation="staggered" {head}'))
    corners = np.array(
        [corner_of(plan.tiles[own.tile], own, plan.grid) for own in sorted(plan.laid, key=lambda own: own.tile)]
    )
    assert (corners - corners[0]).tolist() == np.array(shifts).tolist()
    assert {place % 1 for own in plan.laid for place in own.at} == {0.5}


def test_tileds_flips_storeys_animations_and_shapes(tmp_path):
    frames = '<frame tileid="0" duration="200"/><frame tileid="1" duration="100"/>'
    upper = tile_layer("upper", [[CRATE + (1 << 31), 0, 0]], 'offsetx="0" offsety="-10"')
    layers = tile_layer("ground", GROUND) + f'<group name="house" offsetx="0" offsety="-16">{upper}</group>'
    layers += tile_layer("notes", GROUND, 'visible="0"')
    layers += '<objectgroup name="colliders"><object id="1" x="32" y="0" width="64" height="30"/></objectgroup>'
    plan = read(tiled_map(tmp_path, layers, tiles=f'<tile id="0"><animation>{frames}</animation></tile>'))
    crate = plan.laid[-1]
    assert np.array_equal(plan.tiles[crate.tile].frames[0], sheet()[:, 3 * SIZE[0] : 4 * SIZE[0]][:, ::-1])
    assert (len(plan.laid), crate.layer, crate.height) == (7, 1, pytest.approx(26 / np.cos(np.pi / 6)))
    assert (plan.tiles["yard_0"].seconds, plan.blocked) == ((0.2, 0.1), ((1, 0), (2, 0)))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: (path.parent / "art" / "yard.png").unlink(), "needs the picture .*yard.png"),
        (lambda path: (path.parent / "art" / "yard.tsx").unlink(), "needs .*yard.tsx"),
        (lambda path: path.write_text(path.read_text()[:300]), "cannot be read as a file of Tiled's"),
        (lambda path: path.write_text(path.read_text().replace("isometric", "hexagonal")), "is hexagonal"),
        (lambda path: path.write_text(path.read_text().replace("3,3,0", "3,9,0")), "no picture for its tile 8"),
    ],
)
def test_a_broken_tiled_map_says_what_is_wrong(tmp_path, spoil, message):
    spoil(path := tiled_map(tmp_path))
    with pytest.raises(recon.ReconError, match=message):
        read(path)


def test_a_tree_gives_the_map_and_not_its_pictures_and_a_map_is_no_character(tmp_path):
    path = tiled_map(tmp_path)
    (tmp_path / "button.tsx").write_text("export const Button = () => <button/>;")
    assert [item.path for item in inputs_in(tmp_path)] == [path]
    assert list(read(tmp_path / "art" / "yard.tsx").tiles) == [f"yard_{number}" for number in range(4)]
    assert [own.name for own in read(YARD).dwellers] == ["maren", "garrick"]
    with pytest.raises(recon.ReconError, match="is a map or a tileset"):
        recon.load(path)


def test_a_thing_that_was_cut_in_two_is_joined_unless_a_half_stands_alone(tmp_path):
    left = 6 * SIZE[0] + ANCHOR[0]
    halves = f"tile=8,{left - 96},0,96,160,64,120\ntile=9,{left},0,96,160,32,120\n"
    for things, count in (([[0, 9, 0], [8, 0, 0]], 1), ([[0, 9, 0], [8, 0, 8]], 3)):
        plan = read(flare_map(tmp_path, {"background": [[GRASS] * 3] * 2, "object": things}, halves))
        joined = with_whole_things(plan)
        assert len(joined.laid) == 6 + count
        if count == 1:
            assert np.array_equal(joined.tiles[joined.laid[-1].tile].frames[0], sheet()[:, 6 * SIZE[0] :])


def test_a_layers_tint_and_opacity_reach_its_tiles_through_its_groups(tmp_path):
    inner = tile_layer("Mist", [[GRASS]], 'opacity="0.5"') + tile_layer("Unseen", [[CRATE]], 'opacity="0"')
    layers = tile_layer("Ground", [[GRASS]]) + f'<group name="Night" tintcolor="#0080ff">{inner}</group>'
    plan = read(tiled_map(tmp_path, layers))
    plain, tinted = (plan.tiles[own.tile].frames[0] for own in plan.laid)
    assert np.abs(tinted - plain * (0, 0.5, 1, 0.5)).max() <= 1


@pytest.mark.parametrize(
    ("within", "blocked"),
    [
        ('<objectgroup><object id="1" x="80" y="110" width="32" height="20"/></objectgroup>', ((2, 1),)),
        ('<properties><property name="Collides" type="bool" value="true"/></properties>', ((2, 1),)),
        ('<objectgroup><object id="1" type="navigation" x="0" y="0" width="9" height="9"/></objectgroup>', None),
    ],
)
def test_a_tile_that_collides_blocks_its_cell(tmp_path, within, blocked):
    layers = tile_layer("Ground", GROUND) + tile_layer("Things", THINGS)
    assert read(tiled_map(tmp_path, layers, tiles=f'<tile id="3">{within}</tile>')).blocked == blocked
