"""`recon inspect`."""

import os
from collections.abc import Collection
from pathlib import Path

from diagnostics.pictures.sheet_picture import labelled_sheet
from diagnostics.pictures.signed import refuse_other_picture, write_picture
from diagnostics.reviewing.found import GRID, LAYOUT, guessed_options
from recon.asset.asset import Asset
from recon.base.arrays import rounded
from recon.base.errors import ReconError
from recon.batch.scene import Family
from recon.cli.asking import with_answers
from recon.cli.options import Options
from recon.cli.printing import complain, note, show_json, show_table
from recon.pipeline.still import Stills
from recon.settings.file import settings_path
from recon.settings.options import STATED
from recon.settings.writing import update_settings_file
from recon.sprites.sprite_set import SpriteSet

FORMAT_VERSION = 1
_WRITABLE = (*LAYOUT, "enlargement", "elevation", "pivot", "offsets", "type", "facing")
# Flags that are written too.
_CHOSEN = (*GRID, "sprite", "layers", "mirror", "width", "pivot", "elevation", "type", "facing")


def inspect(
    source: Path, options: Options, *, as_json: bool, write_joints: bool, write_settings: bool, draw_sheet: Path | None
) -> None:
    if draw_sheet is not None:
        refuse_other_picture(draw_sheet)
    stills, built = with_answers(_built, Family(source, options))
    sprites = stills.sprites
    if draw_sheet is not None:
        write_picture(draw_sheet, _labelled(sprites, built, draw_sheet))
        note(f"Drew the sheet's cells in {draw_sheet}.")
    if write_settings:
        update_settings_file(settings_path(source), _found(stills.of(*sprites.idle_frame), sprites, source))
        note(f"Wrote {settings_path(source)}. Correct whatever is wrong in it.")
    if write_joints:
        update_settings_file(
            settings_path(source), _pins(stills.of(*sprites.idle_frame), sprites.settings.joints or {})
        )
        note(f"Pinned the joints in {settings_path(source)}. Move those that are wrong and delete the rest.")
    if as_json:
        show_json(
            {"format": "sprite-recon inspect", "version": FORMAT_VERSION, "clips": sprites.frame_counts, **built.facts}
        )
        return
    width, height, depth = built.facts["size_px"]
    rows = [
        ("directions", " ".join(view.direction for view in built.own_views), ""),
        ("clips", ", ".join(f"{name} ({count})" for name, count in sprites.frame_counts.items()), ""),
        ("canvas", "{} x {} px".format(*sprites.canvas), ""),
        *((name.replace("_", " "), finding.text, finding.reason) for name, finding in built.findings.items()),
        ("method", built.method, f"frame {built.placing.frame} of {built.placing.clip}"),
        ("size", f"{width:.0f} x {height:.0f} x {depth:.0f} px", "width, height, depth"),
        ("ground slide", f"{built.placing.contact.slide:.2f} px", ""),
        ("observed", f"{built.observed_share:.0%}", "of the surface; the rest is inferred"),
    ]
    show_table(sprites.name, rows)
    for warning in (*built.warnings, *built.faults):
        complain("warning", f"{built.source}: {warning}")


def _built(family: Family) -> tuple[Stills, Asset]:
    stills = Stills(family.load())
    return stills, stills.selected()


def _found(built: Asset, sprites: SpriteSet, source: Path) -> dict[str, object]:
    """What was estimated or assumed, and the flags that chose what to read, as options."""
    settings = sprites.settings
    options = {name: getattr(settings, name) for name in _CHOSEN if settings.origin(name) == STATED}
    options |= guessed_options(built, sprites, _WRITABLE)
    for name in ("palette", "trn"):
        if settings.origin(name) == STATED:
            options[name] = Path(os.path.relpath(getattr(settings, name), settings_path(source).parent)).as_posix()
    if sprites.hints.cropped:  # Each frame has a pivot of its own.
        options = {name: value for name, value in options.items() if name not in ("pivot", "offsets")}
    return options


def _labelled(sprites: SpriteSet, built: Asset, path: Path) -> bytes:
    if sprites.sheet is None:
        raise ReconError(f"{sprites.source}: is not a grid sheet, so it has no cells to draw; drop --draw-sheet")
    if path.suffix.lower() != ".png":
        raise ReconError(f"{path}: cannot take the drawing; give --draw-sheet another name that ends in .png")
    return labelled_sheet(
        sprites.sheet.picture, sprites.sheet.cells, {view.matte.label: view.direction for view in built.views}
    )


def _pins(built: Asset, pinned: Collection[str]) -> dict[str, object]:
    """The joints that are not `pinned` yet, in sprite pixels, and the type and facing that give them their meaning."""
    if built.body is None or not built.body.joints:
        raise ReconError(
            f"{built.source}: was built as {'a carving' if built.body is None else 'a prop'}, which has no joints; "
            "only a single view with --type humanoid, robed or quadruped has them"
        )
    camera, zoom = built.reference.camera, built.placing.enlargement
    joints = {name: rounded(zoom * camera.project(place)[:2], 1) for name, place in built.body.joints.items()}
    return {
        "type": built.body.kind,
        "facing": built.reference.direction,
        "joints": {name: joints[name] for name in joints if name not in pinned},
    }
