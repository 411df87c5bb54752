"""Options that would do nothing beside the others. A settings file serves every build, so it may hold such options."""

from recon.base.errors import ReconError
from recon.base.questions import flag_of
from recon.settings.options import DEFAULT, STATED, Settings

_CLIPS = ("glb", "vox", "pk3")
# The formats that each option acts on.
_FORMATS = {
    **dict.fromkeys(("base", "height_mm", "thickness_mm"), ("stl",)),
    **dict.fromkeys(
        ("lods", "outline", "engine", "swaps", "parts", "lit", "fps", "bone_names", "root_motion"), ("glb",)
    ),
    **dict.fromkeys(("texture_size", "uv_guide"), ("glb", "obj")),
    "texture": ("glb", "obj", "ply", "vox", "kvx", "pk3"),
    **dict.fromkeys(("animation", "rig"), _CLIPS),
}


def refuse_idle_options(settings: Settings, where: object) -> None:
    """For a command, which knows the formats that it will write."""
    for name, formats in _FORMATS.items():
        if _is_asked_for(settings, name) and not set(formats) & set(settings.format):
            raise ReconError(
                f"{where}: {flag_of(name, True)[0]} does nothing for {','.join(settings.format)}; drop it, or pass "
                f"--format {','.join((*settings.format, formats[0]))}"
            )


def refuse_clashing_options(settings: Settings, where: object) -> None:
    if _is_asked_for(settings, "fps") and settings.origin("frame") != DEFAULT:
        raise ReconError(f"{where}: --fps does nothing for the still that --frame makes; drop one of them")
    if _is_asked_for(settings, "texture_size") and settings.style == "voxel":
        raise ReconError(f"{where}: cubes have one texel for each face, so --texture-size does nothing; drop it")


def _is_asked_for(settings: Settings, name: str) -> bool:
    is_valued = name in ("height_mm", "thickness_mm")
    return settings.origin(name) == STATED and (is_valued or getattr(settings, name) != getattr(Settings(), name))
