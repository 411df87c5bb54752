"""What each stage takes from the settings. A stage sees its own group alone, and is cached by that."""

from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Self

from recon.settings.options import DEFAULT, READING_OPTIONS, Settings

Point = tuple[float, float]
ShadowRule = str | int | tuple[int, int, int]  # "auto", "off", a palette index or a colour

if TYPE_CHECKING:  # An option has the type that `Settings` gives it. One from outside the group is an AttributeError.
    _Typed = Settings
else:
    _Typed = object


class Group(_Typed):
    """A frozen dataclass of the options that its class names."""

    def __init_subclass__(cls, options: str) -> None:
        cls.__annotations__ = dict.fromkeys(("origins", *options.split()), object)
        dataclass(frozen=True)(cls)

    @classmethod
    def of(cls, settings: Settings) -> Self:
        names = [option.name for option in fields(cls)][1:]
        origins = {name: settings.origins[name] for name in names if name in settings.origins}
        return cls(origins=origins, **{name: getattr(settings, name) for name in names})

    def origin(self, name: str) -> str:
        return self.origins.get(name, DEFAULT)


class ReadOptions(
    Group, options=" ".join(["name facing type back", *sorted(READING_OPTIONS - {"corrections", "swaps"})])
):
    """Every reader gets these, so that all can stand in one table."""


class MaskOptions(Group, options="shadow art"):
    """For telling body, shadow and ink apart."""


class CameraOptions(Group, options="pivot elevation offsets carving"):
    """For calibration."""


class CarveOptions(Group, options="carving art quality triangles pivot offsets"):
    """Only a guessed pivot, and guessed offsets, may be corrected while carving."""

    @property
    def is_fitted(self) -> bool:
        return self.quality != "draft"


class FitOptions(Group, options="type facing joints pivot elevation ground quality triangles"):
    """For the body of a single view."""


class SurfaceOptions(Group, options="triangles lods delight style"):
    """For the mesh and its paint."""

    @property
    def is_voxel(self) -> bool:
        return self.style == "voxel"


class RigOptions(Group, options="type"):
    """For finding a skeleton."""


class WriteOptions(Group, options="lit delight outline engine height_mm thickness_mm base triangles"):
    """For the writers."""
