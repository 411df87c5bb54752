"""The templates of the report and the studio, and a character as either's script gets it."""

import base64
from dataclasses import asdict
from functools import cache
from typing import Any
from urllib.parse import quote

import jinja2

from diagnostics.measuring import picking
from diagnostics.pictures import modes
from diagnostics.report import links, pictures
from diagnostics.report.exhibit import Exhibit
from diagnostics.report.scripts import ASSETS
from diagnostics.reviewing.review import CharacterReview
from recon.asset.naming import layer_node
from recon.base.arrays import rounded
from recon.base.files import file_stem
from recon.base.version import __version__
from recon.batch.scene import Scene
from recon.batch.workload import glb_name

_COLOURS = {name: getattr(pictures, name) for name in ("BODY", "SHADOW", "MISSING", "EXTRA", "UNEXPLAINED")}


def page_name(name: str) -> str:
    """Of a map, a tileset or an effect."""
    return f"{file_stem(name)}.report.html"


def rendered(template: str, **values: object) -> str:
    return _templates().get_template(template).render(**values)


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FunctionLoader(_asset),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "file": glb_name,
        "page": page_name,
        "link": quote,
        "slug": lambda text: text.replace(" ", "-"),
    }
    templates.globals.update(links=links, modes=modes, picking=picking, style=_asset("page.css"), version=__version__)
    templates.globals["key"] = {name: f"rgb{colour}" for name, colour in _COLOURS.items()}
    return templates


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def character_data(character: CharacterReview, exhibit: Exhibit, glb: bytes, command: str | None) -> dict[str, Any]:
    """`command` opens it in the studio; None if it is there already."""
    checks = {layer_node(check.key.removeprefix("part:")): check for check in character.played.whole}
    outlines = {(own.clip, own.frame): own.outlines for own in character.played.frames}
    return exhibit.viewer | {
        "name": character.name,
        "html": rendered("character.html", character=character, exhibit=exhibit, command=command, layer_checks=checks),
        "glb": base64.b64encode(glb).decode(),
        "checked": _checked(character),
        "outlines": [{"clip": clip, "frame": frame, "shares": own} for (clip, frame), own in outlines.items()],
        "colours": _COLOURS,
    }


def scene_data(scene: Scene, numbers: dict[str, int]) -> list[dict[str, Any]]:
    """`numbers` are the characters' places in the page."""
    scale = scene.pixels_per_unit
    return [
        {"name": place.name, "model": numbers[place.family], "at": rounded(place.position / scale, 6), "yaw": place.yaw}
        for place in scene.placements
    ]


def _checked(character: CharacterReview) -> list[dict[str, Any]]:
    """Each checked frame's checks, with a link for any that failed."""
    return [
        {
            "clip": review.clip,
            "frame": review.frame,
            "checks": [
                asdict(check)
                | {
                    "title": check.heading,
                    "link": links.link_for_check(character.name, check, review.clip, review.frame),
                }
                for check in review.checks
            ],
        }
        for review in character.frames
    ]
