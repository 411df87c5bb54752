"""An asset with atlases that someone has repainted."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.files import file_stem
from recon.finish.texture.baking import baked, resized

_SAME_SHAPE = 1.0  # texels by which a picture's shorter side may differ from that of the atlas at its size


def paintable(asset: Asset, flag: str) -> list[Part]:
    """The parts whose atlases are pictures by themselves. Raises ReconError, naming the `flag`, if none is."""
    if asset.skeleton is None and len(asset.parts) > 1:
        raise ReconError(
            f"{asset.source}: is a flipbook, with an atlas for each frame, so {flag} cannot apply; "
            "pass --animation skinned or --frame, or drop it"
        )
    return [part for number, part in enumerate(asset.parts) if number == 0 or part.slot]


def atlas_name(asset: Asset, part: Part, stem: str, kind: str) -> str:
    return f"{stem}.{file_stem(part.name)}.{kind}.png" if asset.bare else f"{stem}.{kind}.png"


def repainted(asset: Asset, pictures: Mapping[Path, Array]) -> Asset:
    """`pictures` are RGBA. With layers, each is for the one whose name is in its own, between dots."""
    if not pictures:
        return asset
    parts, found = paintable(asset, "--texture"), dict[Part, Part]()
    for path, rgba in pictures.items():
        words = f".{path.name}".casefold()
        named = [part for part in parts if f".{file_stem(part.name)}.".casefold() in words] if len(parts) > 1 else parts
        if len(pictures) > 1 and words.endswith(".uv.png"):
            continue
        if (
            not named
            or (part := max(named, key=lambda own: words.rfind(f".{file_stem(own.name)}.".casefold()))) in found
        ):
            names = ", ".join(f"{file_stem(own.name)}.png" for own in parts)
            raise ReconError(
                f"{path}: is not the one atlas of any part; pass one picture, or a folder with any of {names}"
            )
        found[part] = _with_picture(part.recoloured(asset.swap), path, rgba)
    return replace(
        asset, parts=tuple(found.get(part) or part.recoloured(asset.swap) for part in asset.parts), swap=None
    )


def _with_picture(part: Part, path: Path, rgba: Array) -> Part:
    """Where the picture is clear, the paint that was there shows."""
    paint = resized(part.paint, max(rgba.shape[:2]))
    if np.abs(np.subtract(paint.sources.shape, rgba.shape[:2])).max() > _SAME_SHAPE:
        sizes = [" x ".join(map(str, picture.shape[1::-1])) for picture in (rgba, part.paint.atlas)]
        raise ReconError(
            f"{path}: is {sizes[0]} px, which is not the shape of the atlas, {sizes[1]}; paint on the one that "
            "--uv-guide writes with the same sprites and options"
        )
    rgba = cv2.resize(rgba, paint.sources.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    shares = rgba[..., 3:] / np.float32(255)
    paint = replace(paint, atlas=np.rint(shares * rgba[..., :3] + (1 - shares) * paint.atlas).astype(np.uint8))
    lower = []
    for level in part.lower:
        own = resized(
            level.paint, round(max(rgba.shape[:2]) * max(level.paint.sources.shape) / max(part.paint.sources.shape))
        )
        again = baked(level.bound_mesh, own.uv, own.sources.shape, part.bound_mesh, paint)
        lower.append(replace(level, paint=replace(again, relief=own.relief)))
    return replace(part, paint=paint, lower=tuple(lower))
