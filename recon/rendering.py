"""The public face of `recon render`."""

import os
from typing import Any

from recon.asset.sheet import Sheet, laid_out
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.files import file_stem, given_path
from recon.export.folder import Folder
from recon.export.sprites.table import export_sheet, facts_of
from recon.redraw.job import sheet_steps
from recon.settings.rendering import RENDER_OPTIONS, RenderOptions
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import run_here


class Sprites:
    """New sprites, with a row for each direction and a column for each frame. `recon.render_sprites` makes them."""

    def __init__(self, sheet: Sheet, layouts: tuple[str, ...]) -> None:
        self._sheet, self._layouts = sheet, layouts

    @property
    def directions(self) -> tuple[str, ...]:
        return self._sheet.directions

    @property
    def facts(self) -> dict[str, Any]:
        """The cell, the pivot, each clip's timing, and which sprites were copied, drawn or inferred."""
        return facts_of(self._sheet)

    def picture(self, name: str = "") -> Array:
        """The whole sheet as RGBA; or that of a map or a layer, such as "normal" or "sword.depth"."""
        if name and name not in self._sheet.others:
            raise ReconError(f"{self._sheet.name}: has no sheet '{name}'; ask for it with maps= or parts=")
        return laid_out(self._sheet.others[name] if name else self._sheet.cells).copy()

    def save(self, folder: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write them into that folder. They replace only files of ours that have not been edited, unless `force`."""
        made = export_sheet(self._sheet, file_stem(self._sheet.name), self._layouts)
        Folder(given_path(folder, "save"), force=force, mend="force=True").write(made.files)


def render_sprites(sprites: SpriteSet, **options: object) -> Sprites:
    """Build the model, and draw sprites from it. `options` are those of `reconstruct`, and those of `recon render`."""
    if not isinstance(sprites, SpriteSet):
        raise ReconError(f"render_sprites was given {type(sprites).__name__}; pass what recon.load(path) returns")
    own = RenderOptions.of(options, sprites.source)
    sprites = sprites.with_options({name: value for name, value in options.items() if name not in RENDER_OPTIONS})
    return Sprites(run_here(sheet_steps(sprites, own))[0], own.layout)
