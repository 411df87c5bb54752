"""The TOML scene file: families of sprites, and where their members stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from recon.asset.asset import Asset
from recon.asset.placing import Placement
from recon.base.errors import ReconError, suggest
from recon.export.glb import scene_glb
from recon.geometry.compass import turn_of
from recon.readers.loading import load_unsaved
from recon.settings import values
from recon.settings.file import describes_scene, path_beside, read_table, with_paths_beside
from recon.settings.options import FROM_FILE, STATED, Settings, option_name, parse_value
from recon.sprites.sprite_set import SpriteSet

_SCENE_KEYS = ("name", "families", "place")
_PLACE_KEYS = ("name", "family", "at", "facing")


@dataclass(frozen=True, eq=False)
class Family:
    """An input that has yet to be read."""

    path: Path
    options: Mapping[str, object]
    unsaved: Mapping[Path, bytes] = field(default_factory=dict)  # its settings file and marks, in place of the disk's

    def load(self) -> SpriteSet:
        return load_unsaved(self.path, self.options, self.unsaved)


@dataclass(frozen=True, eq=False)
class Scene:
    name: str
    source: str
    families: Mapping[str, Family]
    placements: tuple[Placement, ...]  # none, if the file only lists characters to build
    pixels_per_unit: float  # for the places; a family's own settings may scale it otherwise

    @property
    def placed(self) -> list[str]:
        return list(dict.fromkeys(placement.family for placement in self.placements))

    def glb(self, stills: Mapping[str, Asset]) -> bytes:
        """`stills` has each placed family at rest."""
        return scene_glb(self.name, self.placements, {name: stills[name] for name in self.placed}, self.pixels_per_unit)


def is_scene(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and path.is_file() and describes_scene(read_table(path))


def load_scene(path: Path, options: Mapping[str, object]) -> Scene:
    """`options` beat a family's own."""
    table = read_table(path)
    _refuse_unknown(table, _SCENE_KEYS, str(path))
    sources, places = table.get("families"), table.get("place", [])
    if not isinstance(sources, dict) or not sources:
        raise ReconError(f'{path}: names no sprites; add a [families] table with lines such as cow = "cow/"')
    if not isinstance(places, list) or not all(isinstance(place, dict) for place in places):
        raise ReconError(f"{path}: its places are not tables; write [[place]], with family and at, for each figure")
    placements = tuple(_placement(place, sources, f"{path}: place {count}") for count, place in enumerate(places, 1))
    names = [placement.name for placement in placements]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ReconError(f"{path}: two places are named '{twice[0]}'; give each its own name")
    families = {family: _family(path, family, source, options) for family, source in sources.items()}
    name = parse_value(values.text, options.get("name") or table.get("name", path.stem), f"{path}: name")
    return Scene(name, str(path), families, placements, Settings().updated(options, STATED, path).pixels_per_unit)


def _family(file: Path, name: str, source: object, options: Mapping[str, object]) -> Family:
    """`source` is a path, or a table of `input` and options."""
    table = dict(source) if isinstance(source, dict) else {"input": source}
    if "input" not in table:
        raise ReconError(f'{file}: families.{name} does not say which sprites it describes; add input = "PATH"')
    path, own = path_beside(file, table.pop("input"), f"families.{name}"), with_paths_beside(file, table)
    Settings().updated(own, FROM_FILE, f"{file}: families.{name}")  # So that a mistake is blamed on this file.
    own = {option_name(key): value for key, value in own.items()}
    return Family(path, {**own, **options, "name": name})


def _placement(place: dict[str, Any], families: Mapping[str, object], where: str) -> Placement:
    _refuse_unknown(place, _PLACE_KEYS, where)
    if missing := [key for key in ("family", "at") if key not in place]:
        raise ReconError(f"{where} has no '{missing[0]}'; add it")
    family = parse_value(values.text, place["family"], f"{where}: family")
    if family not in families:
        raise ReconError(f"{where}: there is no family '{family}'; {suggest(family, families)}")
    x, z = parse_value(values.point, place["at"], f"{where}: at")
    facing = parse_value(values.direction, place.get("facing", "S"), f"{where}: facing")
    name = parse_value(values.text, place.get("name", family), f"{where}: name")
    return Placement(name, family, np.array([x, 0.0, z]), 0.0 - turn_of(facing))


def _refuse_unknown(table: Mapping[str, object], known: tuple[str, ...], where: str) -> None:
    for key in table:
        if key not in known:
            raise ReconError(f"{where}: '{key}' is not a key here; {suggest(key, known)}")


def town_folder() -> Path:
    package = Path(__file__).parents[1]
    return package / "town" if (package / "town").is_dir() else package.parent / "fixtures" / "town"
