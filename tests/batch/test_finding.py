import pytest

from recon.batch.finding import inputs_in, named_apart
from tests.support import TOWN

ANIMATION = "image=images/a.png\n[stance]\nframes=1\n"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ("S.png N.png notes.txt", "."),
        ("idle/S.png idle/N.png walking/S.png walking/N.png", "."),
        ("SW/0.png SW/1.png 45/0.png 45/1.png", "."),
        ("recon.toml odd/S.png odd/N.png even/S.png even/N.png", "."),
        ("wrapper/left.png wrapper/right.png", "."),
        ("orc/S.png orc/N.png elf/idle/S.png elf/idle/N.png .git/a.png out/a.png", "elf orc"),
        ("orc.png elf.png elf.toml more/imp.zip", "elf.png orc.png more/imp.zip"),
        ("cow.json cow.png doom.wad plr/wlnas.cl2 plr/wlnaw.cl2", "cow.json doom.wad plr"),
        ("images/a.png images/b.png animations/orc.txt animations/imp.txt", "animations/imp.txt animations/orc.txt"),
    ],
)
def test_a_tree_is_told_from_one_character(tmp_path, files, expected):
    for path in (tmp_path / name for name in files.split()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text({".txt": ANIMATION, ".json": '{"frames": {}}'}.get(path.suffix, ""))
    found = inputs_in(tmp_path, tmp_path / "out")
    assert [item.path.relative_to(tmp_path).as_posix() for item in found] == expected.split()


def test_characters_of_one_name_are_named_by_their_folders(tmp_path):
    for name in ("cave/orc.png", "town/orc.png", "town/elf.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [item.options.get("name") for item in inputs_in(tmp_path)] == ["cave-orc", None, "town-orc"]


def test_namesakes_in_two_trees_are_named_by_the_folders_that_differ(tmp_path):
    trees = [tmp_path / mod / "enemies" for mod in ("base", "mine")]
    for tree, other in zip(trees, ("elf.png", "imp.png"), strict=True):
        tree.mkdir(parents=True)
        (tree / other).touch(), (tree / "orc.png").touch()
    found = named_apart([item for tree in trees for item in inputs_in(tree)], trees)
    assert [item.options.get("name") for item in found] == [None, "base-orc", None, "mine-orc"]


def test_a_scene_speaks_for_its_families():
    assert [item.path.name for item in inputs_in(TOWN)] == [
        "cow-from-one-view.toml",
        "town.toml",
        "warrior-parts",
        "yard.tmj",
    ]
