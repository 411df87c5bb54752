"""The task that makes all that a character's page shows, apart from the checks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from diagnostics.delivered.written import read_back
from diagnostics.measuring.flicker import Flicker, measure_flicker
from diagnostics.pictures import modes
from diagnostics.report.frames import Frames
from diagnostics.report.pictures import Gallery, data_url, gallery
from recon.asset.asset import Asset
from recon.base.arrays import rounded
from recon.base.findings import Finding
from recon.export.glb_meshes import pages_of
from recon.geometry.raster import texels
from recon.sprites.sprite_set import SpriteSet


@dataclass(frozen=True)
class Exhibit:
    gallery: Gallery
    viewer: dict[str, Any]  # what the 3D view needs beside the file
    layers: list[dict[str, Any]]  # of a wardrobe
    findings: Mapping[str, Finding]
    clips: Mapping[str, Mapping[str, Any]]
    flicker: Mapping[str, Flicker]
    is_grounded: bool


def exhibit(asset: Asset, sprites: SpriteSet, glb: bytes) -> Exhibit:
    viewer = _modes(asset) | {"sprites": Frames.of(asset, sprites.dressed()).facts}
    flicker = measure_flicker(asset, sprites)
    return Exhibit(
        gallery(asset, read_back(asset, glb)),
        viewer,
        [{"node": part.name, "slot": part.slot, "is_worn": part.is_worn} for part in asset.parts if part.slot],
        asset.findings,
        asset.clip_facts,
        flicker,
        asset.placing.is_grounded,
    )


def _modes(built: Asset) -> dict[str, Any]:
    """What the modes other than the texture paint."""
    scale, parts, cones = built.placing.scale, modes.part_legend(built), []
    if built.body is not None:
        solids = built.body.solids
        for name, ends, radii in zip(
            solids.names, solids.ends + built.placing.contact.translation, solids.radii, strict=True
        ):
            spheres = [rounded((*(end / scale), radius / scale[0]), 6) for end, radius in zip(ends, radii, strict=True)]
            cones.append({"spheres": spheres, "colour": parts[modes.part_label(name)]})
    legends = {"source": modes.source_legend(built), "observed": modes.observed_legend(built), "primitives": parts}
    legends["bones"] = {"from each joint to the next": modes.BONE}
    legends["texture"] = {"the sprites' own colours": f"#{bytes(_typical_colour(built)).hex()}"}
    legends["shape"] = {"surface": modes.SURFACE}
    legends["wireframe"] = {"surface": modes.SURFACE, "edges": modes.EDGE}
    tints = {
        mode: pages_of(built, [atlas_of(built, part.paint) for part in built.parts])
        for mode, atlas_of in (("source", modes.source_atlas), ("observed", modes.observed_atlas))
    }
    return {
        **{mode: [data_url(picture) for picture in pages.pictures] for mode, pages in tints.items()},
        "pages": {part.name: page for part, (page, _) in zip(built.parts, tints["source"].places, strict=True)},
        "cones": cones,
        "legends": {mode: list(legend.items()) for mode, legend in legends.items()},
        "turn": built.reference.camera.turn,
        "elevation": built.reference.camera.elevation,
        "scale": scale,
        "translation": rounded(built.placing.contact.translation),
    }


def _typical_colour(built: Asset) -> list[int]:
    return [int(level) for level in np.median(texels(built.paint.atlas, built.paint.uv.mean(axis=1)), axis=0)]
