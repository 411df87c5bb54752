"""What the page may ask of the studio. Each method takes a request's JSON as its arguments, and gives the answer's."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from diagnostics.report.scripts import import_map
from diagnostics.report.templates import rendered, scene_data
from diagnostics.studio import jobs
from diagnostics.studio.cast import Cast
from diagnostics.studio.character import ChangedOnDiskError, Character, Revision, Tile
from diagnostics.studio.schedule import CANCELLED, Schedule
from recon.base.errors import ReconError
from recon.geometry.compass import COMPASS
from recon.settings.options import BODY_TYPES, FORMS
from recon.settings.rendering import RenderOptions

Json = dict[str, Any]
ASKED = ("news", "model", "settings", "change", "build", "progress", "save", "export")


class Requests:
    def __init__(self, cast: Cast, schedule: Schedule) -> None:
        self._cast, self._schedule = cast, schedule

    def page(self) -> str:
        cast = self._cast
        characters = list(cast.characters.values())
        numbers = {own.name: number for number, own in enumerate(characters)}
        return rendered(
            "studio.html",
            title=cast.scenes[0].name if cast.scenes else characters[0].name if len(numbers) == 1 else "Characters",
            cast=cast,
            data={
                "characters": [{"name": own.name, "file": str(own.file)} for own in characters],
                "scenes": [scene_data(scene, numbers) for scene in cast.scenes],
            },
            choices={"type": BODY_TYPES, "form": FORMS, "facing": COMPASS},
            import_map=import_map(with_studio=True),
            nonce=secrets.token_hex(),
        )

    def news(self, since: int) -> Json:
        """What has been found of the characters since that number."""
        news = {name: own for name, own in dict(self._schedule.latest).items() if own["number"] > since}
        return {name: {key: own[key] for key in own if key not in ("model", "answers")} for name, own in news.items()}

    def model(self, name: str) -> Json:
        """Of a character that stands in a scene; empty until it has been drafted."""
        return self._schedule.latest.get(name, {})

    def settings(self, name: str) -> Json:
        revision, digest = self._character(name).saved()
        return {"revision": asdict(revision), "digest": digest}

    def change(
        self,
        name: str,
        revision: Json,
        options: Json,
        tiles: Sequence[Tile] = (),
        canvas: Sequence[int] = (),
    ) -> Json:
        """The revision with those options. `tiles` are the marks that its corrections count."""
        character = self._character(name)
        if tiles:
            options = options | {"marks": character.marks.add(character.file, tiles, canvas)}
        return asdict(character.changed(Revision(**revision), options))

    def build(self, name: str, revision: Json) -> Json:
        character, own = self._character(name), Revision(**revision)
        return {"order": self._schedule.build(character, character.family_with(own))}

    def progress(self, order: int, seen: int) -> Json:
        """With the order's results after the first `seen`."""
        if (found := self._schedule.orders.get(order)) is None:
            return {"state": CANCELLED, "results": []}
        return {"state": found.state, "share": found.progress, "results": found.results[seen:]}

    def save(self, name: str, revision: Json, digest: str) -> Json:
        character, before = self._character(name), list(self._cast.characters)
        try:
            saved = character.save(Revision(**revision), digest, self._cast.bounds)
        except ChangedOnDiskError as error:
            return {"conflict": str(error), **self.settings(name)}
        if self._schedule.latest.get(name, {}).get("hasSeveral"):
            self._cast.read_again()
            self._schedule.look_again()
        return {"digest": saved, "isListChanged": list(self._cast.characters) != before}

    def export(self, name: str, revision: Json, sprites: Json | None = None) -> Json:
        """The model; or new sprites, with those options of `recon render`."""
        character, own = self._character(name), Revision(**revision)
        job: jobs.Job = partial(jobs.export_sprites, RenderOptions.of(sprites, name)) if sprites else jobs.export_model
        command = character.command(own, "render" if sprites else "build", self._cast.output, **(sprites or {}))
        return {"order": self._schedule.export(character, character.family_with(own), job), "command": command}

    def drop(self, files: Mapping[str, bytes]) -> Json:
        if not files:
            raise ReconError("No file was given; drop a sheet, a folder of frames or a game's files")
        names = self._cast.add(files)
        self._schedule.look_again()
        return {"names": names}

    def _character(self, name: str) -> Character:
        if name not in self._cast.characters:
            raise ReconError(f"{name}: is no longer among the characters; reload the page")
        return self._cast.characters[name]
