"""What a command was asked to work on: characters, and scenes made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from recon.errors import ReconError
from recon.export.glb import scene_glb
from recon.files import file_stem
from recon.reconstruction import Reconstruction
from recon.scene import Scene, is_scene, load_scene
from recon.sprites.loading import load
from recon.sprites.sprite_set import SpriteSet


@dataclass(frozen=True)
class Failure:
    source: str
    error: ReconError


@dataclass
class Workload:
    """One bad input does not stop the rest: it is listed in `failures`."""

    paths: Sequence[Path]
    options: Mapping[str, object]
    characters: list[SpriteSet] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)

    @classmethod
    def read(cls, paths: Sequence[Path], options: Mapping[str, object]) -> "Workload":
        work = cls(paths, options)
        for path in dict.fromkeys(paths):
            try:
                if is_scene(path):
                    work.scenes.append(load_scene(path, options))
                    work.characters += work.scenes[-1].families.values()
                else:
                    work.characters.append(load(path, **options))
            except ReconError as error:
                work.failures.append(Failure(str(path), error))
        work._refuse_shared_names()
        return work

    def scene_files(self, built: Mapping[str, Reconstruction]) -> dict[str, bytes]:
        """The GLB of each scene whose families are all in `built`. The others are added to the failures."""
        files = {}
        for scene in self.scenes:
            if missing := [family for family in scene.families if family not in built]:
                error = ReconError(f"{scene.source}: was not built, because '{missing[0]}' failed; mend that first")
                self.failures.append(Failure(scene.source, error))
            else:
                files[scene.name] = scene_glb(scene, {family: built[family] for family in scene.families})
        return files

    def _refuse_shared_names(self) -> None:
        sources: dict[str, str] = {}
        named: list[SpriteSet | Scene] = [*self.characters, *self.scenes]
        for item in named:
            key = glb_name(item.name).casefold()  # Windows and macOS ignore case.
            if key in sources:
                raise ReconError(
                    f"{item.source}: would be written to {glb_name(item.name)}, and so would {sources[key]}; "
                    'give one of them name = "..." in its settings file, or build them apart'
                )
            sources[key] = item.source


def glb_name(name: str) -> str:
    return f"{file_stem(name)}.glb"
