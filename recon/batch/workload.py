"""What a command was asked to work on: characters, and scenes made of them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from recon.base.digests import fingerprint
from recon.base.errors import ReconError
from recon.base.files import file_stem
from recon.base.shelf import Shelf
from recon.batch.effects import Effect
from recon.batch.finding import inputs_in, named_apart
from recon.batch.maps import Map
from recon.batch.scene import Family, Scene, is_scene, load_scene
from recon.batch.scenery import Scenery
from recon.export.folder import Owner
from recon.export.table import refuse_unknown_formats
from recon.pipeline.building import frame_count, wanted_clips
from recon.pipeline.cards import effect_finding
from recon.readers.choosing import SeveralSpritesError
from recon.readers.loading import with_paintings
from recon.readers.maps.table import map_reader
from recon.settings.effects import refuse_idle_options
from recon.settings.options import STATED, Settings
from recon.sprites.sprite_set import NoLayersError, SpriteSet

_OF_ONE_CHARACTER = {"name", "layers", "sprite", "mask", "back"}  # With one of these, a folder is not searched.


@dataclass(frozen=True, eq=False)
class Failure:
    source: str
    error: ReconError
    family: Family | None = None  # if it is a character's


@dataclass(frozen=True, eq=False)
class Member:
    """A character that has been read."""

    family: Family
    sprites: Callable[[], SpriteSet]
    name: str
    source: str
    frames: int
    fingerprint: str  # of its pixels and options
    owner: Owner

    @classmethod
    def of(cls, family: Family, sprites: SpriteSet) -> "Member":
        pixels = fingerprint([clip.frames for clip in sprites.clips])
        owner = Owner(Path(sprites.source), (sprites.settings.sprite or "").casefold(), pixels)
        return cls(
            family, lambda: sprites, sprites.name, sprites.source, frame_count(sprites), fingerprint(sprites), owner
        )


@dataclass
class Workload:
    """One bad input does not stop the rest: it is listed in `failures`."""

    characters: list[Member] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    scenery: list[Scenery] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    _shelf: Shelf[SpriteSet] = field(default_factory=Shelf)
    _has_wardrobe: bool = False  # If so, --parts was meant for that, and the others are built without it.
    _with_glb: bool = False

    @classmethod
    def read(
        cls,
        paths: Sequence[Path],
        options: Mapping[str, object],
        output: Path | None = None,
        on_read: Callable[[str], None] = lambda name: None,
        *,
        with_glb: bool = False,
    ) -> "Workload":
        inputs: list[Family] = []
        for path in dict.fromkeys(paths):
            # A mistyped flag is one error, however many characters there are.
            refuse_unknown_formats(Settings().updated(options, STATED, path).format, path)
            is_one, as_parts = _OF_ONE_CHARACTER & set(options), bool(options.get("parts"))
            inputs += [Family(path, {})] if is_one else inputs_in(path, output, as_parts=as_parts)
        work = cls(_has_wardrobe=any(found.options.get("parts") for found in inputs), _with_glb=with_glb)
        for found in named_apart(inputs, set(paths)):
            on_read(found.path.name)
            try:
                if is_scene(found.path):
                    work._add_scene(load_scene(found.path, {**found.options, **options}))
                elif read := map_reader(found.path):
                    work.scenery.append(Map.of(found.path, read, {**found.options, **options}))
                else:
                    work._add(Family(found.path, {**found.options, **options}))
            except ReconError as error:
                work.failures.append(Failure(str(found.path), error))
        work._refuse_shared_names()
        return work

    def retry(self, failure: Failure, family: Family) -> None:
        """Read a failure's input again, as `family`."""
        self.failures.remove(failure)
        self.characters[:] = [member for member in self.characters if member.family is not failure.family]
        self._add(family)

    def _add_scene(self, scene: Scene) -> None:
        for family in scene.families.values():
            self._add(family, may_be_still=True)
        if scene.placements:
            self.scenes.append(scene)

    def _add(self, family: Family, *, may_be_still: bool = False) -> None:
        """`may_be_still` is for a scene, in which skinned characters stand among props."""
        try:
            sprites = with_paintings(family.load())
            if not may_be_still and (found := effect_finding(sprites)):
                self.scenery.append(Effect(sprites, found))
                return
            if may_be_still and sprites.settings.animation == "skinned" and not wanted_clips(sprites):
                family = Family(family.path, {**family.options, "animation": "flipbook"})
                sprites = with_paintings(sprites.with_options({"animation": "flipbook"}))
            formats = (*sprites.settings.format, *["glb"] * self._with_glb)
            refuse_idle_options(replace(sprites.settings, format=tuple(dict.fromkeys(formats))), sprites.source)
        except SeveralSpritesError as error:
            if "name" in family.options:
                self.failures.append(Failure(str(family.path), error))
                return
            for name in error.names:
                self._add(Family(family.path, {**family.options, "sprite": name, "name": name}))
        except ReconError as error:
            if isinstance(error, NoLayersError) and (self._has_wardrobe or may_be_still):
                self._add(Family(family.path, {**family.options, "parts": False}), may_be_still=may_be_still)
            else:
                self.failures.append(Failure(str(family.path), error, family))
        else:
            member = Member.of(family, sprites)
            twins = (other for other in self.characters if other.fingerprint == member.fingerprint)
            if not any(other.family.path.resolve() == family.path.resolve() for other in twins):  # As in two scenes.
                self.characters.append(replace(member, sprites=self._kept(sprites)))

    def _kept(self, sprites: SpriteSet) -> Callable[[], SpriteSet]:
        """All but the first go onto the shelf, since a whole game's pixels need not fit in memory."""
        if not self.characters:
            return lambda: sprites
        self._shelf.append(sprites)
        return partial(self._shelf.__getitem__, len(self._shelf) - 1)

    def _refuse_shared_names(self) -> None:
        sources: dict[str, str] = {}
        named: list[Member | Scene | Scenery] = [*self.characters, *self.scenes, *self.scenery]
        for item in named:
            key = re.sub(
                r"\.(lod\d|failed)\.glb$", ".glb", glb_name(item.name).casefold()
            )  # Windows and macOS ignore case.
            if key in sources:
                raise ReconError(
                    f"{item.source}: would be written to {glb_name(item.name)}, and so would {sources[key]}; "
                    'give one of them name = "..." in its settings file, or build them apart'
                )
            sources[key] = item.source


def glb_name(name: str) -> str:
    return f"{file_stem(name)}.glb"
