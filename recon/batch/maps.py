"""A map or a tileset that a command was given, and the job that builds and checks it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from recon.asset.asset import Asset
from recon.base.errors import CheckError, ReconError
from recon.base.files import file_stem
from recon.batch.scenery import Built
from recon.checking.verdict import verdict_of
from recon.checking.world import compared
from recon.export import world as writer
from recon.pipeline.building import asset_steps
from recon.readers.loading import load
from recon.settings.file import read_table, settings_path, with_table
from recon.settings.options import STATED, Settings
from recon.sprites.tiles import TileMap, corner_of
from recon.tasks.task import Steps, Task, result_of

_OF_MAPS = ("name", "pixels_per_unit", "engine", "lit", "triangles", "quality")  # the options that have a say
_OF_FIGURES = ("pixels_per_unit", "engine", "lit", "quality")
_FIGURE_TRIANGLES = 2000  # A map may hold dozens.
_MOST_PIXELS = 400_000_000  # of the game's picture of a whole map, which the check draws twice


@dataclass(frozen=True, eq=False)
class Map:
    name: str
    plan: TileMap
    settings: Settings

    @classmethod
    def of(cls, path: Path, read: Callable[[Path], TileMap], options: Mapping[str, object]) -> "Map":
        settings = Settings().updated(options, STATED, path)
        if (file := settings_path(path)).is_file():
            settings = with_table(settings, read_table(file), file)
        if idle := [
            name
            for name in settings.origins
            if name not in _OF_MAPS and getattr(settings, name) != getattr(Settings, name)
        ]:
            flags = ", ".join(f"--{name.replace('_', '-')}" for name in _OF_MAPS)
            raise ReconError(
                f"{path}: '{idle[0].replace('_', '-')}' has no say in a map or a tileset; drop it. These have: {flags}"
            )
        plan = read(path)
        spans = [
            max(own) - min(own)
            for own in zip(*(corner_of(plan.tiles[own.tile], own, plan.grid) for own in plan.laid), strict=True)
        ]
        if spans and spans[0] * spans[1] > _MOST_PIXELS:
            raise ReconError(
                f"{path}: spans over {_MOST_PIXELS:,} pixels on screen, the limit for one map; split it up"
            )
        return cls(settings.name or path.stem, plan, settings)

    @property
    def source(self) -> str:
        return self.plan.source

    @property
    def frames(self) -> int:
        """Its share of a progress bar."""
        return len(self.plan.tiles) + len({own.sprites for own in self.plan.dwellers})

    def built(self) -> Steps[Built]:
        from recon.pipeline.world import world_steps  # Characters need not wait for this import.

        world = yield from world_steps(self.name, self.plan, self.settings, self._figure)
        made = writer.write(world, file_stem(self.name))
        comparison = compared(self.plan if self.plan.laid else world.plan, made.files[f"{file_stem(self.name)}.glb"])
        return Built(self.name, self.source, made, comparison, world.warnings, world=world)

    def _figure(self, path: Path) -> Steps[Asset]:
        options = {
            name: getattr(self.settings, name)
            for name in _OF_FIGURES
            if name == "pixels_per_unit" or name in self.settings.origins
        }
        asset = yield from asset_steps(load(path, triangles=_FIGURE_TRIANGLES, **options), animated=False)
        if failure := (yield from result_of(Task(verdict_of, (asset,)))).failure:
            raise CheckError(failure)
        return asset
