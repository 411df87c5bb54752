"""What is built beside characters and scenes: maps, tilesets and effects. Each is checked by drawing it whole."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from recon.asset.world import World
from recon.base.findings import Finding
from recon.checking.drawing import Comparison
from recon.export.written import Export
from recon.tasks.task import Steps


@dataclass(frozen=True, eq=False)
class Built:
    name: str
    source: str
    made: Export
    comparison: Comparison
    warnings: tuple[str, ...]
    findings: Mapping[str, Finding] = field(default_factory=dict)
    world: World | None = None  # None for an effect


class Scenery(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def source(self) -> str: ...

    @property
    def frames(self) -> int:
        """Its share of a progress bar."""

    def built(self) -> Steps[Built]: ...
