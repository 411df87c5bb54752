"""What each stage takes from the settings. A stage sees its own group alone, and is cached by that."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

from recon.settings.options import DEFAULT, Settings
from recon.settings.values import SheetClip

Point = tuple[float, float]
ShadowRule = str | int | tuple[int, int, int]  # "auto", "off", a palette index or a colour


@dataclass(frozen=True)
class Group:
    """Each further field is the option of that name."""

    origins: Mapping[str, str]

    @classmethod
    def of(cls, settings: Settings) -> Self:
        names = [option.name for option in fields(cls)][1:]
        origins = {name: settings.origins[name] for name in names if name in settings.origins}
        return cls(origins, *(getattr(settings, name) for name in names))

    def origin(self, name: str) -> str:
        return self.origins.get(name, DEFAULT)


@dataclass(frozen=True)
class ReadOptions(Group):
    """Every reader gets these, so that all can stand in one table."""

    background: str | tuple[int, int, int]
    enlargement: int | None
    mask: Path | None
    marks: Path | None
    back: Path | None
    cell: tuple[int, int] | None
    margin: tuple[int, int] | None
    spacing: tuple[int, int] | None
    characters: Mapping[str, tuple[int, int]] | None
    sheets: Mapping[str, tuple[Path, str]] | None
    name: str | None
    clips: tuple[SheetClip, ...] | None
    directions: tuple[str, ...] | None
    directions_in: str | None
    mirror: bool
    facing: str | None
    type: str | None
    sprite: str | None
    layers: tuple[str, ...] | None
    parts: bool
    palette: Path | None
    trn: Path | None
    width: Mapping[str, int] | None


@dataclass(frozen=True)
class MaskOptions(Group):
    shadow: ShadowRule
    art: str


@dataclass(frozen=True)
class CameraOptions(Group):
    pivot: Point | None
    elevation: float
    offsets: Mapping[str, Point] | None
    carving: str


@dataclass(frozen=True)
class CarveOptions(Group):
    carving: str
    art: str
    quality: str
    triangles: int
    pivot: Point | None  # Only a guessed pivot, and guessed offsets, may be corrected while carving.
    offsets: Mapping[str, Point] | None

    @property
    def is_fitted(self) -> bool:
        return self.quality != "draft"


@dataclass(frozen=True)
class FitOptions(Group):
    type: str | None
    facing: str | None
    joints: Mapping[str, Point] | None
    pivot: Point | None
    elevation: float
    ground: bool
    quality: str
    triangles: int


@dataclass(frozen=True)
class SurfaceOptions(Group):
    triangles: int
    lods: bool
    delight: bool
    style: str

    @property
    def is_voxel(self) -> bool:
        return self.style == "voxel"


@dataclass(frozen=True)
class RigOptions(Group):
    type: str | None


@dataclass(frozen=True)
class WriteOptions(Group):
    lit: bool
    delight: bool
    outline: bool
    engine: str | None
    height_mm: float
    thickness_mm: float
    base: bool
    triangles: int
