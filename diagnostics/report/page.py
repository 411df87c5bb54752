"""Putting the page together."""

import base64
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from diagnostics.report.exhibit import Exhibit
from diagnostics.report.scenery_page import scenery_page
from diagnostics.report.scripts import import_map
from diagnostics.report.templates import character_data, page_name, rendered, scene_data
from diagnostics.reviewing.results import results
from diagnostics.reviewing.review import VERDICTS, CharacterReview, Review, SceneryReview
from recon.base.digests import fingerprint
from recon.base.files import file_stem
from recon.batch.scenery import Built
from recon.export.folder import Folder

EMBEDDED_BYTES = 16_000_000  # Characters past this go into files beside the page, and are fetched when opened.
PARTS_FOLDER = "report-parts"
PAGE_FILES = ("report.json", "index.html")


@dataclass(frozen=True)
class _Entry:
    thumbnail: str  # an address
    html: str
    data: dict[str, Any]


class Page:
    def __init__(self, folder: Folder, command: str) -> None:
        """`command` opens the report's inputs in the studio."""
        self.folder, self.command, self._room = folder, command, EMBEDDED_BYTES
        self._entries: dict[str, _Entry] = {}

    def add(self, character: CharacterReview, exhibit: Exhibit, glb: bytes) -> None:
        data, thumbnail = character_data(character, exhibit, glb, self.command), exhibit.gallery.thumbnail
        part = json.dumps(data)
        if len(part) <= self._room:
            self._room -= len(part)
            self._entries[character.name] = _Entry(thumbnail, data.pop("html"), data)
            return
        stem = f"{PARTS_FOLDER}/{file_stem(character.name)}"
        script, picture = f"document.currentScript.character = {part};\n", thumbnail.partition(",")[2]
        self.folder.write({f"{stem}.js": script.encode(), f"{stem}.png": base64.b64decode(picture)})
        self._entries[character.name] = _Entry(quote(f"{stem}.png"), "", {"file": quote(f"{stem}.js")})

    def add_scenery(self, built: Built, review: SceneryReview) -> None:
        self.folder.write({page_name(built.name): scenery_page(built, review)})

    def holds(self, names: list[str]) -> bool:
        return all(name in self._entries for name in names)

    def write(self, review: Review) -> Path:
        facts = json.dumps(results(review), indent=1, allow_nan=False) + "\n"
        numbers = {character.name: number for number, character in enumerate(review.characters)}
        entries = [self._entries[character.name] for character in review.characters]
        page = rendered(
            "page.html",
            review=review,
            title=" and ".join(scene.name for scene in review.scenes[:2]) or _title(review),
            entries=entries,
            counts={verdict: [item.verdict for item in review.characters].count(verdict) for verdict in VERDICTS},
            data={
                "characters": [entry.data for entry in entries],
                "scenes": [scene_data(own.scene, numbers) for own in review.scenes],
            },
            import_map=import_map(),
            nonce=fingerprint(facts, [entry.html for entry in entries]),  # No name in the page can foresee it.
        )
        self.folder.write(dict(zip(PAGE_FILES, (facts.encode(), page.encode(errors="replace")), strict=True)))
        is_alone = len(review.scenery) == 1 and not review.characters
        return self.folder.path / (page_name(review.scenery[0].name) if is_alone else PAGE_FILES[1])


def _title(review: Review) -> str:
    return review.characters[0].name if len(review.characters) == 1 else f"{len(review.characters)} characters"
