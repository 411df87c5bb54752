"""Putting the page together."""

import base64
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2

from diagnostics.measuring import picking
from diagnostics.pictures import modes
from diagnostics.report import pictures
from diagnostics.report.exhibit import Exhibit
from diagnostics.report.links import Mends, address_of, controls_of, link_to
from diagnostics.report.scenery_page import page_name, scenery_page
from diagnostics.report.scripts import ASSETS, import_map
from diagnostics.reviewing.results import results
from diagnostics.reviewing.review import VERDICTS, CharacterReview, Review, SceneReview, SceneryReview
from recon.base.arrays import rounded
from recon.base.digests import fingerprint
from recon.base.files import file_stem
from recon.base.version import __version__
from recon.batch.scenery import Built
from recon.batch.workload import glb_name
from recon.export.folder import Folder
from recon.geometry.compass import COMPASS
from recon.settings.options import BODY_TYPES

EMBEDDED_BYTES = 16_000_000  # Characters past this go into files beside the page, and are fetched when opened.
PARTS_FOLDER = "report-parts"
PAGE_FILES = ("report.json", "index.html")
_TOOLS = {
    "camera": "Camera",
    "layout": "Layout",
    "joints": "Body and joints",
    "paint": "Body or shadow",
    "other": "Other",
}


@dataclass(frozen=True)
class _Entry:
    thumbnail: str  # an address
    html: str
    data: dict[str, Any]


class Page:
    def __init__(self, folder: Folder) -> None:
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
            "page": page_name,
            "link": quote,
            "slug": lambda text: text.replace(" ", "-"),
        }
        self._templates.globals.update(
            address_of=address_of, link_to=link_to, tools=_TOOLS, body_types=BODY_TYPES, compass=COMPASS
        )

    def add(self, character: CharacterReview, exhibit: Exhibit, glb: bytes, saving: Mapping[str, Any]) -> None:
        key = {name: f"rgb{getattr(pictures, name)}" for name in ("BODY", "SHADOW", "MISSING", "EXTRA", "UNEXPLAINED")}
        mending, mends = {**exhibit.mending, **saving}, Mends(character.name, controls_of(exhibit.mending))
        html = self._templates.get_template("character.html").render(
            character=character,
            exhibit=exhibit,
            key=key,
            mending=mending,
            mends=mends,
            sheet=mending.pop("sheetPicture"),
        )
        data = exhibit.viewer | {"name": character.name, "mending": mending, "checked": _checked(character, mends)}
        data["glb"], thumbnail = base64.b64encode(glb).decode(), exhibit.gallery.thumbnail
        part = json.dumps(data | {"html": html})
        if len(part) <= self._room:
            self._room -= len(part)
            self._entries[character.name] = _Entry(thumbnail, html, data)
            return
        stem = f"{PARTS_FOLDER}/{file_stem(character.name)}"
        script, picture = f"document.currentScript.character = {part};\n", thumbnail.partition(",")[2]
        self.folder.write({f"{stem}.js": script.encode(), f"{stem}.png": base64.b64decode(picture)})
        self._entries[character.name] = _Entry(quote(f"{stem}.png"), "", {"file": quote(f"{stem}.js")})

    def add_scenery(self, built: Built, review: SceneryReview) -> None:
        self.folder.write({page_name(built.name): scenery_page(self._templates, built, review)})

    def holds(self, names: list[str]) -> bool:
        return all(name in self._entries for name in names)

    def write(self, review: Review) -> Path:
        facts = json.dumps(results(review), indent=1, allow_nan=False) + "\n"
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
            modes=modes,
            picking=picking,
            style=_asset("page.css"),
            import_map=import_map(),
            nonce=fingerprint(facts, [entry.html for entry in entries]),  # No name in the page can foresee it.
            version=__version__,
        )
        self.folder.write(dict(zip(PAGE_FILES, (facts.encode(), page.encode(errors="replace")), strict=True)))
        is_alone = len(review.scenery) == 1 and not review.characters
        return self.folder.path / (page_name(review.scenery[0].name) if is_alone else PAGE_FILES[1])


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _checked(character: CharacterReview, mends: Mends) -> list[dict[str, Any]]:
    """Each checked frame's checks, with a link for any that failed."""
    return [
        {
            "clip": review.clip,
            "frame": review.frame,
            "checks": [
                asdict(check) | {"link": mends.for_check(check, review.clip, review.frame)} for check in review.checks
            ],
        }
        for review in character.frames
    ]


def _title(review: Review) -> str:
    return review.characters[0].name if len(review.characters) == 1 else f"{len(review.characters)} characters"


def _scene(review: SceneReview, numbers: dict[str, int]) -> list[dict[str, Any]]:
    scale = review.scene.pixels_per_unit
    return [
        {"name": place.name, "model": numbers[place.family], "at": rounded(place.position / scale, 6), "yaw": place.yaw}
        for place in review.scene.placements
    ]
