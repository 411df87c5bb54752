"""Putting the page together."""

import base64
import hashlib
import json
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

from diagnostics import modes, picking
from diagnostics.report import pictures
from diagnostics.report.exhibit import Exhibit
from diagnostics.results import results
from diagnostics.review import VERDICTS, CharacterReview, Review, SceneReview
from recon.base.arrays import rounded
from recon.base.files import file_stem, write_atomically
from recon.base.version import __version__
from recon.batch.workload import glb_name

EMBEDDED_BYTES = 16_000_000  # Characters past this go into files beside the page, and are fetched when opened.
PARTS_FOLDER = "report-parts"
_SCRIPTS = ("geometry.js", "glb.js", "viewer.js", "playing.js", "walking.js", "page.js")


@dataclass(frozen=True)
class _Entry:
    thumbnail: str  # an address
    html: str
    data: dict[str, Any]


class Page:
    def __init__(self, folder: Path) -> None:
        self.folder, self._room = folder, EMBEDDED_BYTES
        self._entries: dict[str, _Entry] = {}
        self._templates = jinja2.Environment(
            loader=jinja2.FunctionLoader(_asset),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters |= {
            "file": glb_name,
            "link": lambda name: quote(glb_name(name)),
            "slug": lambda text: text.replace(" ", "-"),
        }

    def add(self, character: CharacterReview, exhibit: Exhibit, glb: bytes) -> None:
        key = {name: f"rgb{getattr(pictures, name)}" for name in ("BODY", "SHADOW", "MISSING", "EXTRA", "CONFLICT")}
        html = self._templates.get_template("character.html").render(character=character, exhibit=exhibit, key=key)
        data, thumbnail = exhibit.viewer | {"glb": base64.b64encode(glb).decode()}, exhibit.gallery.thumbnail
        part = json.dumps(data | {"html": html})
        if len(part) <= self._room:
            self._room -= len(part)
            self._entries[character.name] = _Entry(thumbnail, html, data)
            return
        stem = f"{PARTS_FOLDER}/{file_stem(character.name)}"
        write_atomically(self.folder / f"{stem}.js", f"document.currentScript.character = {part};\n".encode())
        write_atomically(self.folder / f"{stem}.png", base64.b64decode(thumbnail.partition(",")[2]))
        self._entries[character.name] = _Entry(quote(f"{stem}.png"), "", {"file": quote(f"{stem}.js")})

    def holds(self, names: list[str]) -> bool:
        return all(name in self._entries for name in names)

    def write(self, review: Review) -> Path:
        script = '"use strict";\n' + "\n".join(_asset(name) for name in _SCRIPTS)
        numbers = {character.name: number for number, character in enumerate(review.characters)}
        entries = [self._entries[character.name] for character in review.characters]
        page = self._templates.get_template("page.html").render(
            review=review,
            title=" and ".join(scene.name for scene in review.scenes[:2]) or _title(review),
            entries=entries,
            counts={verdict: [item.verdict for item in review.characters].count(verdict) for verdict in VERDICTS},
            data={
                "characters": [entry.data for entry in entries],
                "scenes": [_scene(scene, numbers) for scene in review.scenes],
            },
            modes=modes.MODES,
            picking=picking,
            style=_asset("page.css"),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            version=__version__,
        )
        facts = json.dumps(results(review), indent=1, allow_nan=False) + "\n"
        write_atomically(self.folder / "report.json", facts.encode())
        write_atomically(self.folder / "index.html", page.encode(errors="replace"))
        return self.folder / "index.html"


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _title(review: Review) -> str:
    return review.characters[0].name if len(review.characters) == 1 else f"{len(review.characters)} characters"


def _scene(review: SceneReview, numbers: dict[str, int]) -> list[dict[str, Any]]:
    scale = review.scene.pixels_per_unit
    return [
        {"name": place.name, "model": numbers[place.family], "at": rounded(place.position / scale, 6), "yaw": place.yaw}
        for place in review.scene.placements
    ]
