"""Putting the page together."""

import base64
import hashlib
import json
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

from diagnostics import modes, picking
from diagnostics.report import pictures
from diagnostics.results import results
from diagnostics.review import VERDICTS, CharacterReview, Review, SceneReview
from recon._version import __version__
from recon.files import write_atomically
from recon.reconstruction import rounded
from recon.workload import glb_name

_SCRIPTS = ("geometry.js", "viewer.js", "page.js")


def write_report(review: Review, folder: Path) -> Path:
    """Write `report.json` and `index.html`, and return the page's path."""
    page = render_page(review)
    write_atomically(folder / "report.json", (json.dumps(results(review), indent=1, allow_nan=False) + "\n").encode())
    write_atomically(folder / "index.html", page.encode(errors="replace"))
    return folder / "index.html"


def render_page(review: Review) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(_asset),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "file": glb_name,
        "link": lambda name: quote(glb_name(name)),
        "slug": lambda text: text.replace(" ", "-"),
    }
    script = '"use strict";\n' + "\n".join(_asset(name) for name in _SCRIPTS)
    numbers = {character.name: number for number, character in enumerate(review.characters)}
    return environment.get_template("page.html").render(
        review=review,
        title=" and ".join(scene.name for scene in review.scenes[:2]) or _title(review),
        numbers=numbers,
        galleries=[pictures.gallery(character) for character in review.characters],
        counts={verdict: [item.verdict for item in review.characters].count(verdict) for verdict in VERDICTS},
        data={
            "characters": [_model(character) for character in review.characters],
            "scenes": [_scene(scene, numbers) for scene in review.scenes],
        },
        modes=modes.MODES,
        picking=picking,
        key={name: f"rgb{getattr(pictures, name)}" for name in ("BODY", "SHADOW", "MISSING", "EXTRA", "CONFLICT")},
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        version=__version__,
    )


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _title(review: Review) -> str:
    return review.characters[0].name if len(review.characters) == 1 else f"{len(review.characters)} characters"


def _model(character: CharacterReview) -> dict[str, Any]:
    """What the 3D view needs: the file as it was written, and what the other modes paint on it."""
    built = character.built
    scale, parts, cones = built.settings.scale, modes.part_legend(built), []
    if built.body is not None:
        solids = built.body.solids
        for name, ends, radii in zip(solids.names, solids.ends + built.contact.translation, solids.radii, strict=True):
            spheres = [rounded((*(end / scale), radius / scale[0]), 6) for end, radius in zip(ends, radii, strict=True)]
            cones.append({"spheres": spheres, "colour": parts[modes.part_label(name)]})
    legends = {"source": modes.source_legend(built), "observed": modes.observed_legend(built), "primitives": parts}
    return {
        "glb": base64.b64encode(character.glb).decode(),
        "source": pictures.data_url(modes.source_atlas(built)),
        "observed": pictures.data_url(modes.observed_atlas(built)),
        "cones": cones,
        "legends": {mode: list(legend.items()) for mode, legend in legends.items()},
        "turn": built.reference.camera.turn,
        "elevation": built.reference.camera.elevation,
    }


def _scene(review: SceneReview, numbers: dict[str, int]) -> list[dict[str, Any]]:
    scale = review.scene.pixels_per_unit
    return [
        {"name": place.name, "model": numbers[place.family], "at": rounded(place.position / scale, 6), "yaw": place.yaw}
        for place in review.scene.placements
    ]
