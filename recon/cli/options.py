"""The input options that the verbs share. Their values stay text here; `Settings` parses them."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

Options = dict[str, object]


class Running(NamedTuple):
    """How the work is done and delivered. None of it changes a model."""

    jobs: int | None = None
    scheduler: str | None = None
    cache: bool = True
    cache_dir: Path | None = None
    force: bool = False
    keep_failed: bool = False


# By panel: the name, the placeholder for its value (None for a switch) and the help.
_SHARED: dict[str, list[tuple[str, str | None, str]]] = {
    "Reading": [
        ("name", "TEXT", "The character's name, and so its file's. Default: the input's."),
        ("clip", "LIST", "Build these clips alone, such as idle,walk. Default: every clip."),
        ("frame", "N", "Build this frame alone, as a still. The first is 0."),
        ("cell", "WxH", "The cell size of a grid sheet. Default: found."),
        ("margin", "X,Y", "Where a sheet's first cell starts. Default: found."),
        ("spacing", "X,Y", "The pixels between a sheet's cells. Default: found."),
        ("directions", "LIST", "The order of a sheet's or of numbered directions, such as S,SW,W,NW,N,NE,E,SE."),
        ("directions_in", "AXIS", "A sheet's directions: its rows or columns or, if frames wrap, runs or turns."),
        ("mirror", None, "Make the missing side's directions by flipping the other's."),
        ("background", "RULE", "The colour that stands for transparency: auto, off or #ff00ff."),
        ("enlargement", "N", "How many times the art was enlarged. Default: found."),
    ],
    "Game files": [
        ("sprite", "NAME", "Which character of a file that holds several, such as POSS in a WAD."),
        ("layers", "LIST", "Which layers to build, such as default_legs,plate_cuirass for a Flare hero."),
        ("palette", "FILE", "A .pal file, or a WAD with a PLAYPAL. Default: found."),
        ("trn", "FILE", "A Diablo colour translation."),
        ("width", "N", "The frame width of Diablo files: 96, or by file as wlbat=96. Default: found."),
        ("pixel_aspect", "N", "How much taller than wide a pixel is. Default: 1; for Doom, 1.2."),
    ],
    "Camera and shadow": [
        ("pivot", "X,Y", "The ground point in the picture, in pixels. Default: estimated."),
        ("elevation", "DEG", "The camera's height above the horizon. Default: found, else 30."),
        ("carving", "HOW", "strict, tolerant (for views that disagree) or auto."),
        ("art", "KIND", "drawn (its dark outline is taken out), rendered or auto."),
        ("shadow", "RULE", "auto, off, a colour such as #000000, or a palette index."),
        ("mask", "PATH", "A picture, or a folder of them, that is white where the body is."),
    ],
    "A single view": [
        ("type", "TYPE", "humanoid, robed, quadruped or prop. Default: chosen from the picture."),
        ("facing", "DIR", "Which way the picture faces, such as SW. Default: from its name, else fitted."),
        ("back", "FILE", "A painted view from behind."),
    ],
    "The model": [
        ("quality", "LEVEL", "draft, standard or best. Default: standard."),
        ("triangles", "N", "The most triangles in a body. Default: 5000; for a draft, 2000."),
        ("pixels_per_unit", "N", "Sprite pixels to one output unit. Default: 40."),
        ("reference_view", "DIR", "The view that ground contact leaves unchanged. Default: S."),
        ("ground", None, "Slide the body onto the ground. Default: yes, unless it flies."),
        ("shadow_decal", None, "Keep the painted shadow as a ground decal. Default: yes."),
        ("style", "KIND", "smooth, or voxel: a cube for each pixel. Default: smooth."),
        ("outline", None, "Add a toon outline in the colour of the sprite's ink. Default: no."),
        ("lit", None, "Use a lit material with smooth normals. Default: no."),
        ("delight", None, "Take the painted light out of the texture, and use a lit material. Default: no."),
    ],
    "For a game": [
        ("fps", "N", "Frames a second. Default: the source's timing, else 10."),
        ("animation", "KIND", "flipbook (a mesh for each frame) or skinned (one mesh and bones). Default: flipbook."),
        ("parts", None, "With skinned: make each layer a mesh of its own, all on one skeleton."),
        ("rig", None, "Fit a skeleton and invent clips: in place of the flipbook, or beside the skinned ones."),
        ("engine", "NAME", "godot, unity, blender or three: write the GLB as that engine wants it."),
        ("lods", None, "Also write NAME.lod1 and NAME.lod2, with a half and a quarter of the triangles."),
        ("swaps", "LIST", "Other colourings to store with the geometry: .trn files, or tints such as #ff8080."),
        ("format", "LIST", "Any of glb, obj, ply, stl, vox, kvx and pk3. Default: glb."),
    ],
    "For a print": [
        ("height_mm", "MM", "The figure's height. Default: 50."),
        ("thickness_mm", "MM", "Thinner parts are thickened to this. Default: 1."),
        ("base", None, "Add a base, and join everything into one piece."),
    ],
}


def _parameter(panel: str, name: str, placeholder: str | None, text: str) -> inspect.Parameter:
    flag = name.replace("_", "-")
    spelling = f"--{flag}" if placeholder else f"--{flag}/--no-{flag}"
    option = typer.Option(spelling, metavar=placeholder, help=text, rich_help_panel=panel, show_default=False)
    kind: Any = Annotated[str | None, option] if placeholder else Annotated[bool | None, option]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)


def with_input_options(verb: Callable[..., None]) -> Callable[..., None]:
    """Replace the verb's `options` parameter with the shared flags, and hand it those that were given."""
    shared = [_parameter(panel, *option) for panel, options in _SHARED.items() for option in options]
    own = [parameter for parameter in inspect.signature(verb).parameters.values() if parameter.name != "options"]

    @functools.wraps(verb)
    def command(**arguments: object) -> None:
        given = {parameter.name: arguments.pop(parameter.name) for parameter in shared}
        verb(options={name: value for name, value in given.items() if value is not None}, **arguments)

    command.__signature__ = inspect.Signature(own + shared)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in own + shared}
    return command
