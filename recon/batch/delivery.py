"""The jobs that check and write a character's files and a scene's, unless they are up to date."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from recon.asset.asset import Asset
from recon.base.digests import digest, fingerprint
from recon.base.errors import CheckError, ReconError
from recon.base.files import file_stem, is_file
from recon.base.findings import Finding
from recon.batch.scene import Scene
from recon.batch.scenery import Built, Scenery
from recon.batch.workload import Member, glb_name
from recon.checking.check import FAILED, Check
from recon.checking.verdict import checked_steps, verdict_of
from recon.export.folder import Folder, Owner
from recon.export.glb import asset_glb
from recon.export.table import POOLED, holds_clips
from recon.export.written import Export
from recon.pipeline.building import asset_steps
from recon.tasks.cache import Cache, pack
from recon.tasks.task import Steps, Task, result_of


@dataclass(frozen=True)
class Delivery:
    name: str  # the character's, or the scene's
    digests: Mapping[str, str]  # by file name; "" for one that may be edited
    notes: Mapping[str, str]
    findings: Mapping[str, Finding]
    warnings: tuple[str, ...]
    is_new: bool = True
    pooled: Mapping[str, bytes] = field(default_factory=dict)  # by format, its share of a file for the whole input


class Deliverer:
    def __init__(self, folder: Folder, cache: Cache, *, keep_failed: bool = False) -> None:
        self.folder, self.cache, self.keep_failed = folder, cache, keep_failed

    def character(self, member: Member) -> Steps[Delivery]:
        if found := self.up_to_date(member.fingerprint, member.name):
            return found
        sprites = member.sprites()
        formats = sprites.settings.format
        self.refuse_taken(member, formats)
        asset = yield from asset_steps(sprites, animated=holds_clips(formats))
        made, verdict = yield from checked_steps(sprites, asset, file_stem(asset.name), formats)
        if verdict.failure:
            raise self.failed(member, asset, made, verdict.failure)
        return self.passed(member, asset, made, member.fingerprint)

    def refuse_taken(self, member: Member, formats: Sequence[str]) -> None:
        """Before the work is done, as far as the files' names are known by then."""
        if "glb" in formats:
            self.folder.refuse_taken([glb_name(member.name)], member.owner)

    def passed(self, member: Member, asset: Asset, made: Export, key: str) -> Delivery:
        """`key` is the fingerprint of the sprites that it was built from."""
        return self.written(key, asset.name, member.owner, made, asset.findings, asset.warnings)

    def failed(self, member: Member, asset: Asset, made: Export, failure: str) -> CheckError:
        fate = self._kept(asset.name, lambda: made.files.get(glb_name(asset.name)) or asset_glb(asset), member.owner)
        return CheckError(f"{member.source}: {failure} {fate}")

    def scene(self, scene: Scene, members: Sequence[Member]) -> Steps[Delivery]:
        known = {member.name: member.fingerprint for member in members}
        key = fingerprint(
            scene.name, scene.placements, scene.pixels_per_unit, [known.get(name) for name in scene.placed]
        )
        if found := self.up_to_date(key, scene.name):
            return found
        name = glb_name(scene.name)
        made = Export({name: scene.glb((yield from families_at_rest(scene, members)))}, {name: "the scene"})
        return self.written(key, scene.name, Owner(Path(scene.source)), made, {}, ())

    def scenery(self, item: Scenery) -> Steps[Delivery]:
        self.folder.refuse_taken([glb_name(item.name)], Owner(Path(item.source)))
        built = yield from item.built()
        return self.if_passed(built, built.comparison.check)

    def if_passed(self, built: Built, check: Check) -> Delivery:
        name, owner = glb_name(built.name), Owner(Path(built.source))
        if check.status != FAILED:
            built.made.notes[name] += f"; {check.figure}"
            return self.written(None, built.name, owner, built.made, built.findings, built.warnings)
        fate = self._kept(built.name, lambda: built.made.files[name], owner)
        raise CheckError(f"{built.source}: {check.figure}. {check.advice} {fate}")

    def _kept(self, name: str, glb: Callable[[], bytes], owner: Owner) -> str:
        """Write a model that failed its check, if that was asked for. Says what became of it."""
        fate = "--keep-failed writes it to look at"
        if self.keep_failed:
            self.folder.write({failed_name(name): glb()}, owner)
            fate = f"it was kept as {self.folder.path / failed_name(name)}"
        return f"It was not written as {glb_name(name)}; {fate}"

    def up_to_date(self, key: str, title: str) -> Delivery | None:
        """The cache's entry, if it names this character's files and each is as it says."""
        found: Delivery | None = self.cache.get(key, (Delivery,))
        with contextlib.suppress(OSError, TypeError, AttributeError, ValueError):
            is_own = found and found.name == title and (found.notes or found.pooled)
            if found and is_own and all(name.startswith(f"{file_stem(title)}.") for name in found.notes):
                names = (*found.notes, *found.digests)
                files = {name: digest((self.folder.path / name).read_bytes()) for name in names}
                is_same = all(found.digests.get(name) in ("", own) for name, own in files.items())
                return self._with_strays(replace(found, is_new=False)) if is_same else None
        return None

    def _with_strays(self, delivery: Delivery) -> Delivery:
        """With a warning of any level of detail that an earlier build left beside the model."""
        levels = [
            f"{name[:-4]}.lod{level}.glb" for name in delivery.digests if name.endswith(".glb") for level in (1, 2)
        ]
        strays = [name for name in levels if name not in delivery.digests and is_file(self.folder.path / name)]
        warning = f"{' and '.join(strays)} are of an earlier build; delete them, or pass --lods to renew them"
        return replace(delivery, warnings=(*delivery.warnings, warning)) if strays else delivery

    def written(
        self,
        key: str | None,
        title: str,
        owner: Owner,
        made: Export,
        findings: Mapping[str, Finding],
        warnings: Sequence[str],
    ) -> Delivery:
        formats = {name: name.rpartition(".")[2] for name in made.files}
        pool = {
            name for name in made.files if formats[name] in POOLED and name == f"{file_stem(title)}.{formats[name]}"
        }
        pooled = {formats[name]: data for name, data in made.files.items() if name in pool}
        files = {name: data for name, data in made.files.items() if name not in pool}
        stale = self.folder.write(files, owner, made.starters)
        warnings = [
            *warnings,
            *(f"{name} has been edited, so it was left as it is; delete it to renew it" for name in stale),
        ]
        digests = {name: "" if name in made.starters else digest(data) for name, data in files.items()}
        notes = {name: note for name, note in made.notes.items() if name in files}
        delivery = Delivery(title, digests, notes, findings, (*warnings, *made.warnings), pooled=pooled)
        self.cache.put(key, pack(delivery))
        return self._with_strays(delivery)


def failed_name(name: str) -> str:
    return f"{file_stem(name)}.failed.glb"


def write_pooled(folder: Folder, members: Sequence[Member], deliveries: Mapping[str, Delivery]) -> dict[str, str]:
    """Write the files that all the characters of an input share. `deliveries` are by name. Gives a note by file."""
    shares: dict[tuple[str, str, Path], dict[str, bytes]] = defaultdict(dict)
    for member in (member for member in members if member.name in deliveries):
        is_alone = sum(other.family.path == member.family.path for other in members) == 1
        for suffix, data in deliveries[member.name].pooled.items():
            stem = file_stem(member.name if is_alone else member.family.path.stem)
            shares[stem, suffix, member.owner.source][member.name] = data
    notes = {}
    for (stem, suffix, source), own in shares.items():
        name = f"{stem}.voxels.{suffix}"  # It must not take the place of an archive that was read.
        folder.write({name: POOLED[suffix](own.values())}, Owner(source))
        notes[name] = f"a mod of {len(own)} sprite(s): {', '.join(own)}"
    return notes


def families_at_rest(scene: Scene, members: Sequence[Member] = ()) -> Steps[dict[str, Asset]]:
    """Each has passed its check. A family that is among `members` is not read again."""
    families, readers = {}, {member.name: member.sprites for member in members}
    for name in scene.placed:
        unbuilt = f"{scene.source}: was not built, because '{name}' failed; mend that first"
        try:
            sprites = readers.get(name, scene.families[name].load)()
            families[name] = yield from asset_steps(sprites, animated=False)
        except ReconError as error:
            raise ReconError(unbuilt) from error
        if (yield from result_of(Task(verdict_of, (families[name],)))).failure:
            raise CheckError(unbuilt)
    return families
