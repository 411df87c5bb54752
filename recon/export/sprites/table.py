"""Every layout of new sprites."""

import json
from collections import Counter
from collections.abc import Sequence

from recon.asset.sheet import COPIED, DRAWN, INFERRED, Sheet
from recon.export.sprites import aseprite, doom, flare, godot, plain
from recon.export.written import Export

FORMAT, FORMAT_VERSION = "sprite-recon sprites", 1
_WRITERS = {  # by the value of `layout`
    "sheet": plain.grid,
    "aseprite": aseprite.write,
    "godot": godot.write,
    "frames": plain.frames,
    "gif": plain.preview,
    "flare": flare.write,
    "doom": doom.write,
}


def export_sheet(sheet: Sheet, stem: str, layouts: Sequence[str]) -> Export:
    made, counts = Export(), Counter(sheet.origins.ravel().tolist())
    for layout in layouts:
        own = _WRITERS[layout](sheet, stem)
        made.files.update(own.files)
        made.notes.update(own.notes)
        made.warnings.extend(own.warnings)
    facts = {"format": FORMAT, "version": FORMAT_VERSION, **facts_of(sheet)}
    made.files[f"{stem}.sprites.json"] = json.dumps(facts).encode() + b"\n"
    made.notes[f"{stem}.sprites.json"] = ", ".join(f"{counts[name]:,} {name}" for name in (COPIED, DRAWN, INFERRED))
    return made


def facts_of(sheet: Sheet) -> dict[str, object]:
    clips = {
        run.name: {
            "loop": run.loop,
            "seconds": list(run.seconds),
            "origins": dict(zip(sheet.directions, sheet.origins[:, run.columns].tolist(), strict=True)),
        }
        for run in sheet.runs
    }
    return {"name": sheet.name, "cell": list(sheet.cell), "pivot": list(sheet.pivot), "clips": clips}
