"""The jobs that write a character's files and a scene's, unless they are up to date."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from recon.asset.asset import Asset
from recon.base.digests import digest, fingerprint
from recon.base.errors import ReconError
from recon.base.files import file_stem, is_file, write_atomically
from recon.base.findings import Finding
from recon.batch.scene import Scene
from recon.batch.workload import Member, glb_name
from recon.export.table import export, holds_clips
from recon.export.written import Export
from recon.pipeline.building import asset_steps
from recon.readers.loading import with_back
from recon.tasks.cache import Cache, pack
from recon.tasks.task import Steps, Task, result_of


@dataclass(frozen=True)
class Delivery:
    digests: Mapping[str, str]  # by file name
    notes: Mapping[str, str]
    findings: Mapping[str, Finding]
    warnings: tuple[str, ...]
    is_new: bool = True


class Deliverer:
    def __init__(self, folder: Path, cache: Cache) -> None:
        self.folder, self.cache = folder, cache

    def character(self, member: Member) -> Steps[Delivery]:
        if found := self._up_to_date(member.fingerprint, member.name):
            return found
        sprites = with_back(member.family.load())
        asset = yield from asset_steps(sprites, animated=holds_clips(sprites.settings.format))
        return (yield from self.asset(asset, sprites.settings.format, fingerprint(sprites)))

    def asset(self, asset: Asset, formats: Sequence[str], key: str) -> Steps[Delivery]:
        """`key` is the fingerprint of the sprites that it was built from."""
        if found := self._up_to_date(key, asset.name):
            return found
        made = yield from result_of(Task(export, (asset, file_stem(asset.name), formats)))
        return self._written(key, made, asset.findings, asset.warnings)

    def scene(self, scene: Scene, members: Sequence[Member]) -> Steps[Delivery]:
        known = {member.name: member.fingerprint for member in members}
        key = fingerprint(
            scene.name, scene.placements, scene.pixels_per_unit, [known.get(name) for name in scene.placed]
        )
        if found := self._up_to_date(key, scene.name):
            return found
        name = glb_name(scene.name)
        data = scene.glb((yield from families_at_rest(scene)))
        return self._written(key, Export({name: data}, {name: "the scene"}), {}, ())

    def _up_to_date(self, key: str, title: str) -> Delivery | None:
        """The cache's entry, if it names this character's files and each is as it says."""
        found: Delivery | None = self.cache.get(key, (Delivery,))
        with contextlib.suppress(OSError, TypeError, AttributeError, ValueError):
            if found and found.notes and all(name.startswith(f"{file_stem(title)}.") for name in found.notes):
                files = {name: digest((self.folder / name).read_bytes()) for name in (*found.notes, *found.digests)}
                return self._with_strays(replace(found, is_new=False)) if files == found.digests else None
        return None

    def _with_strays(self, delivery: Delivery) -> Delivery:
        """With a warning of any level of detail that an earlier build left beside the model."""
        levels = [
            f"{name[:-4]}.lod{level}.glb" for name in delivery.digests if name.endswith(".glb") for level in (1, 2)
        ]
        strays = [name for name in levels if name not in delivery.digests and is_file(self.folder / name)]
        warning = f"{' and '.join(strays)} are of an earlier build; delete them, or pass --lods to renew them"
        return replace(delivery, warnings=(*delivery.warnings, warning)) if strays else delivery

    def _written(self, key: str, made: Export, findings: Mapping[str, Finding], warnings: tuple[str, ...]) -> Delivery:
        for name, data in made.files.items():
            write_atomically(self.folder / name, data)
        digests = {name: digest(data) for name, data in made.files.items()}
        delivery = Delivery(digests, made.notes, findings, (*warnings, *made.warnings))
        self.cache.put(key, pack(delivery))
        return self._with_strays(delivery)


def families_at_rest(scene: Scene) -> Steps[dict[str, Asset]]:
    families = {}
    for name in scene.placed:
        try:
            families[name] = yield from asset_steps(scene.families[name].load(), animated=False)
        except ReconError as error:
            raise ReconError(f"{scene.source}: was not built, because '{name}' failed; mend that first") from error
    return families
