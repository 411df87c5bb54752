"""What the editor needs of a model: the values that it was built with, and how its sprites are laid out."""

from dataclasses import asdict
from typing import Any

import numpy as np

from diagnostics.report.pictures import data_url
from diagnostics.reviewing.found import LAYOUT, guessed_options
from recon.asset.asset import Asset
from recon.base.arrays import rounded
from recon.settings.options import FROM_FILE, STATED
from recon.sprites.corrections import corrected_picture
from recon.sprites.sprite_set import SpriteSet

_AUTO = "auto"  # the choice that removes an option
_AS_STATED = ("art", "carving", "quality", "animation", "style", "ground", "shadow_decal", "lit", "delight", "rig")


def editor_facts(asset: Asset, sprites: SpriteSet) -> dict[str, Any]:
    """Places are in the art's own pixels; but among the `values`, in those of the files, as the settings have them."""
    (idle, first), sheet = sprites.idle_frame, sprites.sheet
    camera, joints = asset.reference.camera, asset.body.joints if asset.body and asset.placing.is_idle else {}
    return {
        "values": _values(asset, sprites),
        "stated": [name for name, origin in sprites.settings.origins.items() if origin in (STATED, FROM_FILE)],
        "layout": guessed_options(asset, sprites, LAYOUT),
        "order": _file_order(sprites),
        "joints": {name: rounded(camera.project(place)[:2], 2) for name, place in joints.items()},
        "idle": {"clip": idle.name, "frame": first},
        "canvas": sprites.canvas,
        "enlargement": sprites.enlargement,
        "isCropped": sprites.hints.cropped,
        "isFitted": asset.body is not None,
        "isTracked": asset.is_tracked,
        "isLayered": sprites.wardrobe is not None,
        "sheetPicture": sheet and data_url(sheet.picture.rgba),
        "sheet": sheet
        and {
            "width": sheet.picture.size[0],
            "boxes": np.array(sheet.boxes).tolist(),
            "directionsIn": sheet.directions_in,
            "start": sheet.start,
        },
    }


def _file_order(sprites: SpriteSet) -> list[str]:
    """The labels of views that go by their place in the files, in that order. Views that have names have none."""
    if sprites.sheet is not None:
        return list(dict.fromkeys(cell.direction for cell in sprites.sheet.cells))
    return list(sprites.hints.order or sprites.settings.directions or ())


def _values(asset: Asset, sprites: SpriteSet) -> dict[str, Any]:
    settings, zoom, pivot = sprites.settings, sprites.enlargement, np.array(asset.findings["pivot"].value, float)
    flipped = np.array([zoom * sprites.canvas[0] - pivot[0], pivot[1]])
    true_names = {view.matte.label: view.direction for view in asset.own_views} if asset.body is None else {}
    shadow = settings.shadow
    clips = sprites.sheet.clips if sprites.sheet else ()
    return {
        "pivot": rounded(pivot, 2),
        "elevation": asset.reference.camera.elevation,
        "offsets": {
            view.matte.label: rounded(
                zoom * np.array(view.camera.pivot) - (flipped if view.matte.picture.mirrored else pivot), 2
            )
            for view in asset.own_views
        },
        "directions": [true_names.get(label, label) for label in _file_order(sprites)],
        "clips": [{key: value for key, value in asdict(clip).items() if value is not None} for clip in clips],
        "type": asset.body.kind if asset.body else settings.type or _AUTO,
        "form": settings.form or _AUTO,
        "engine": settings.engine or _AUTO,
        "facing": asset.reference.direction,
        "joints": settings.joints or {},
        "corrections": _corrections(sprites),
        "shadow": f"#{bytes(shadow).hex()}" if isinstance(shadow, tuple) else str(shadow),
        "triangles": settings.in_force(zoom).triangles,
        **{name: getattr(settings, name) for name in _AS_STATED},
    }


def _corrections(sprites: SpriteSet) -> list[dict[str, Any]]:
    """One for each picture that has any, with its marks by "column,row"."""
    found: dict[tuple[str, int, str], dict[str, Any]] = {}
    for correction in sprites.settings.corrections or ():
        clip, label = corrected_picture(sprites, correction)
        cel = clip.frames[correction.frame][label]
        marks = np.zeros((0, 0)) if cel.picture.marks is None else cel.picture.marks
        own = {"clip": clip.name, "frame": correction.frame, "label": label, "joints": {}}
        own["marks"] = {
            f"{column + cel.corner[0]},{row + cel.corner[1]}": int(marks[row, column])
            for row, column in np.argwhere(marks).tolist()
        }
        found.setdefault((clip.name, correction.frame, label), own)["joints"].update(correction.joints)
    return list(found.values())
