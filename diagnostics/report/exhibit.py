"""The task that makes all that a character's page shows, apart from the checks."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from diagnostics import modes
from diagnostics.flicker import Flicker, measure_flicker
from diagnostics.report.pictures import Gallery, data_url, gallery
from diagnostics.written import read_back
from recon.asset.asset import Asset
from recon.base.arrays import rounded
from recon.base.findings import Finding
from recon.geometry.masks import bounds
from recon.sprites.clips import on_canvas
from recon.sprites.sprite_set import SpriteSet


@dataclass(frozen=True)
class Exhibit:
    gallery: Gallery
    viewer: dict[str, Any]  # what the 3D view needs beside the file
    findings: Mapping[str, Finding]
    clips: Mapping[str, Mapping[str, Any]]
    flicker: Mapping[str, Flicker]
    is_grounded: bool


def exhibit(asset: Asset, sprites: SpriteSet, glb: bytes) -> Exhibit:
    viewer = _modes(asset) | {"sprites": _sprites(asset, sprites.dressed())}
    flicker = measure_flicker(asset, sprites)
    return Exhibit(
        gallery(asset, read_back(asset, glb)),
        viewer,
        asset.findings,
        asset.clip_facts,
        flicker,
        asset.placing.is_grounded,
    )


def _modes(built: Asset) -> dict[str, Any]:
    """What the modes other than the texture paint on the frame at rest."""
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
    return {
        "source": data_url(modes.source_atlas(built)),
        "observed": data_url(modes.observed_atlas(built)),
        "restUv": base64.b64encode(built.paint.uv.astype("<f4").tobytes()).decode(),
        "cones": cones,
        "legends": {mode: list(legend.items()) for mode, legend in legends.items()},
        "turn": built.reference.camera.turn,
        "elevation": built.reference.camera.elevation,
    }


def _sprites(asset: Asset, sprites: SpriteSet) -> dict[str, dict[str, Any]]:
    """For each clip, the reference direction's frames side by side."""
    matte, clips = asset.reference.matte, {clip.name: clip for clip in sprites.clips}
    runs = {name: [matte.picture.rgba] for name in asset.clip_facts}  # A rig's clips have only the picture at rest.
    for flip in asset.flip_clips:
        drawn = (on_canvas(cels, sprites.canvas) for cels in clips[flip.name].frames)
        pictures = (frame.get(matte.label) or next(iter(frame.values()), None) for frame in drawn)
        frames = [np.zeros_like(matte.picture.rgba) if picture is None else picture.rgba for picture in pictures]
        runs[flip.name] = [asset.swap(frame) for frame in frames] if asset.swap else frames
    shown = matte.picture.rgba[..., 3] > 0
    for frame in (frame for run in runs.values() for frame in run):
        shown = shown | (frame[..., 3] > 0)
    left, top, right, bottom = bounds(shown)
    return {
        name: {
            "strip": data_url(np.hstack([frame[top:bottom, left:right] for frame in run])),
            "count": len(run),
            "aspect": (right - left) / (bottom - top),
        }
        for name, run in runs.items()
    }
