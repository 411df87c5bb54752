"""New sprites as a Flare animation file, which holds eight directions and one duration for each clip."""

import numpy as np

from recon.asset.sheet import Sheet
from recon.base.errors import ReconError
from recon.export.sprites.plain import pictures
from recon.export.written import Export
from recon.readers.flare import LOOPS, ON_SCREEN


def write(sheet: Sheet, stem: str) -> Export:
    if not set(ON_SCREEN) <= set(sheet.directions):
        raise ReconError(f"{sheet.name}: Flare has eight directions; pass --views 8, or another --layout")
    lines, types = [f"image={stem}.png"], {loop: name for name, loop in LOOPS.items()}
    for run in sheet.runs:
        lines += ["", f"[{' '.join(run.name.split())}]", f"frames={len(run.seconds)}"]
        lines += [f"duration={max(round(1000 * sum(run.seconds)), 1)}ms", f"type={types[run.loop]}"]
        for frame, column in enumerate(run.columns):
            for number, way in enumerate(ON_SCREEN):
                numbers = frame, number, *sheet.box(sheet.directions.index(way), column), *map(round, sheet.anchor)
                lines.append(f"frame={','.join(map(str, numbers))}")
    uneven = [run.name for run in sheet.runs if np.ptp(run.seconds) > 1e-3]
    warnings = [f"Flare shows all frames of a clip equally long, so {', '.join(uneven)} lost their timing"] * bool(
        uneven
    )
    warnings += ["Flare holds only eight of its directions"] * (len(sheet.directions) > len(ON_SCREEN))
    files = {**pictures(sheet, stem), f"{stem}.txt": "\n".join([*lines, ""]).encode(errors="replace")}
    return Export(
        files, {f"{stem}.txt": "an animation for Flare; give its image= line the picture's path in your mod"}, warnings
    )
