"""All that the studio was given: its inputs' characters and scenes, and files that were dropped on it."""

import itertools
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

import recon
from diagnostics.studio.bounds import Bounds
from diagnostics.studio.character import Character, Marks, Source
from recon.base.errors import ReconError
from recon.base.files import file_stem, reading_guarded, real_path, write_atomically
from recon.batch.scene import Scene, town_folder
from recon.batch.workload import Workload
from recon.settings.file import settings_path

TOWN_COPY, DROPPED = "town-sprites", "dropped"  # folders in the output's


class Cast:
    def __init__(self, inputs: Sequence[Path], flags: Mapping[str, object], output: Path) -> None:
        """With no `inputs`, it is the town."""
        self.flags, self.output, self._marks = flags, output, Marks()
        self.inputs = tuple(_outside_the_package(path, output) for path in inputs or [town_folder() / "town.toml"])
        self.characters: dict[str, Character] = {}
        self.scenes: list[Scene] = []
        self.others: list[str] = []  # why each of the rest is not listed
        named = set[Path]()
        with reading_guarded(lambda path: named.add(real_path(path))):
            work = Workload.read(self.inputs, flags, output, with_glb=True)
        families = [member.family for member in work.characters]
        families += [own.family for own in work.failures if own.family and own.family.path.exists()]
        if not families:
            raise work.failures[0].error if work.failures else ReconError(_left_out(self.inputs[0]))
        homes = [settings_path(family.path).parent for family in families]
        homes += [path if path.is_dir() else path.parent for path in self.inputs if path.exists()]
        self.bounds = Bounds(frozenset(map(real_path, [output, *homes])), frozenset(named))
        self._list(work)

    def read_again(self) -> None:
        """A saved answer may show that a file holds several characters."""
        with reading_guarded(self.bounds.check_reading):
            self._list(Workload.read(self.inputs, self.flags, self.output, with_glb=True))

    def add(self, files: Mapping[str, bytes]) -> list[str]:
        """Keep dropped files, which are by their relative paths. Gives the names of their characters."""
        paths = {name: Path(*map(file_stem, PurePosixPath(name).parts or "_")) for name in files}
        first, home = min(paths.values()).parts[0], self.output / DROPPED
        is_folder = all(path.parent.parts[:1] == (first,) for path in paths.values())
        title = first if is_folder else Path(first).stem
        folder = home / next(name for name in _numbered(title) if not (home / name).exists())
        self.bounds.check_writing(folder)
        try:
            for name, path in paths.items():
                write_atomically(folder / (path.relative_to(first) if is_folder else path), files[name])
            found, others = self._dropped(folder, self.characters)
            if not found:
                raise ReconError(others[0])
        except ReconError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        self.characters = self.characters | found
        return list(found)

    def _list(self, work: Workload) -> None:
        characters, others = self._of(work, self.inputs, self.flags, {})
        for folder in sorted((self.output / DROPPED).glob("*/")):
            try:
                found, more = self._dropped(folder, characters)
            except ReconError as error:
                found, more = {}, [str(error)]
            characters, others = characters | found, others + more
        scenes = [scene for scene in work.scenes if set(scene.placed) <= set(characters)]
        self.characters, self.scenes, self.others = characters, scenes, others

    def _dropped(self, folder: Path, known: Mapping[str, Character]) -> tuple[dict[str, Character], list[str]]:
        with reading_guarded(self.bounds.check_reading):
            return self._of(Workload.read([folder], {}, self.output, with_glb=True), (folder,), {}, known)

    def _of(
        self, work: Workload, inputs: tuple[Path, ...], flags: Mapping[str, object], known: Mapping[str, Character]
    ) -> tuple[dict[str, Character], list[str]]:
        """The characters by names that are not yet `known`, and why each other input is left out."""
        families, others = [(member.name, member.family) for member in work.characters], []
        for failure in work.failures:
            if (family := failure.family) and family.path.exists():
                families.append((str(family.options.get("name") or real_path(family.path).stem), family))
            else:
                others.append(str(failure.error))
        found, source = dict[str, Character](), Source(inputs, flags, len(families) == 1)
        for title, family in families:
            name = next(name for name in _numbered(title) if name not in known and name not in found)
            if name != title and source.is_alone:  # Its files need a name of their own too.
                family = replace(family, options={**family.options, "name": name})
                source = replace(source, inputs=(family.path,), flags={**flags, "name": name})
            found[name] = Character(name, family, source, self._marks)
        return found, others + [_left_out(own.source) for own in work.scenery]


def _numbered(name: str) -> Iterator[str]:
    return itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))


def _left_out(source: object) -> str:
    return f"{source}: is a map or an effect, which has nothing to correct here; look at it with `recon report`"


def _outside_the_package(path: Path, output: Path) -> Path:
    """The bundled town is corrected in a copy, which is kept from one run to the next."""
    town, copy = real_path(town_folder()), output / TOWN_COPY
    if not real_path(path).is_relative_to(town):
        return path
    if any(real_path(output).is_relative_to(own) for own in (town, real_path(Path(recon.__file__).parent))):
        raise ReconError(f"{output}: is inside the installed package; choose another folder with -o")
    if not copy.exists():
        output.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=output) as scratch:
            shutil.copytree(town, Path(scratch, TOWN_COPY), copy_function=shutil.copyfile).rename(copy)
    return copy / real_path(path).relative_to(town)
