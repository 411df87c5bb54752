"""New sprites as the JSON of an export from Aseprite: a tag for each clip in each direction."""

import json

from recon.asset.sheet import Sheet
from recon.export.sprites.plain import pictures
from recon.export.written import Export
from recon.settings.values import BACK_AND_FORTH, ONCE


def write(sheet: Sheet, stem: str) -> Export:
    frames, tags = list[dict[str, object]](), []
    size = dict(zip("wh", sheet.cell, strict=True))
    for name, run, row in sheet.strips():
        span = {"name": name, "from": len(frames), "to": len(frames) + len(run.seconds) - 1}
        way = {"direction": "pingpong" if run.loop == BACK_AND_FORTH else "forward"}
        tags.append({**span, **way, **({"repeat": "1"} if run.loop == ONCE else {})})
        for column, seconds in zip(run.columns, run.seconds, strict=True):
            frames.append(
                {
                    "filename": f"sprite {len(frames)}.aseprite",
                    "frame": dict(zip("xywh", sheet.box(row, column), strict=True)),
                    **{"rotated": False, "trimmed": False, "spriteSourceSize": {"x": 0, "y": 0, **size}},
                    **{"sourceSize": size, "duration": max(round(1000 * seconds), 1)},
                }
            )
    key = {"frame": 0, "bounds": {"x": 0, "y": 0, **size}, "pivot": dict(zip("xy", sheet.pivot, strict=True))}
    whole = dict(zip("wh", sheet.box(*sheet.origins.shape), strict=False))
    meta = {"image": f"{stem}.png", "format": "RGBA8888", "size": whole, "scale": "1", "frameTags": tags}
    text = json.dumps({"frames": frames, "meta": {**meta, "slices": [{"name": "pivot", "keys": [key]}]}})
    name = f"{stem}.atlas.json"
    return Export({**pictures(sheet, stem), name: text.encode() + b"\n"}, {name: "an atlas, as Aseprite exports one"})
