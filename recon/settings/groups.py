"""What each stage takes from the settings. A stage sees its own group alone, and is cached by that."""

from dataclasses import dataclass, fields, replace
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


class CarveOptions(Group, options="carving art quality triangles pivot offsets type form"):
    """Only a guessed pivot, and guessed offsets, may be corrected while carving."""

    @property
    def is_fitted(self) -> bool:
        return self.quality != "draft"


class FitOptions(Group, options="type form facing joints pivot elevation ground quality triangles"):
    """For the body of a single view."""


class SurfaceOptions(Group, options="triangles lods delight style quality lit texture_size"):
    """For the mesh and its paint."""

    @property
    def has_quads(self) -> bool:
        return self.quality != "draft" and not self.is_voxel

    def in_effect(self) -> "SurfaceOptions":
        """Only quads get a normal map, so `lit` leaves any other mesh in the cache."""
        origins = {name: origin for name, origin in self.origins.items() if name != "lit"}
        return replace(self, origins=origins, lit=self.lit and self.has_quads)

    @property
    def is_projected(self) -> bool:
        """Whether charts may be the views' own pixels, which is quick and makes no atlas to paint on."""
        return not self.has_quads and self.texture_size is None

    @property
    def is_voxel(self) -> bool:
        return self.style == "voxel"


class _Binding(Group, options=""):
    @property
    def is_t_pose(self) -> bool:
        """Whether a person is bound in one."""
        return self.engine is not None or self.bone_names == "mixamo"

    @property
    def is_one_mesh(self) -> bool:
        """Whether the file is for small engines, which load one mesh and take its nodes' places for its bind pose."""
        return self.lit and not self.shadow_decal


class RigOptions(_Binding, options="type engine bone_names pixel_aspect style lit shadow_decal"):
    """For finding a skeleton, and the pose in which it is bound."""


class WriteOptions(
    _Binding,
    options="lit delight outline engine bone_names root_motion shadow_decal texture_size uv_guide texture "
    "height_mm thickness_mm base triangles",
):
    """For the writers."""

    @property
    def is_plain(self) -> bool:
        """Whether its GLB is the one that the checks and the report play."""
        return not (self.is_t_pose or self.root_motion or self.is_one_mesh)

    def plain(self) -> "WriteOptions":
        return replace(self, engine=None, bone_names="humanoid", root_motion=False, shadow_decal=True)
