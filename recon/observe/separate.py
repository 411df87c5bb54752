"""Choosing how each picture is taken apart."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.observe import opaque, soft
from recon.observe.view import Matte
from recon.settings.groups import ShadowRule
from recon.sprites.pictures import SHADOW_MARK, Picture


def separate(pictures: Mapping[str, Picture], rule: ShadowRule) -> dict[str, Matte]:
    """One frame's pictures, by direction, each taken apart into body and shadow on its own rows and columns.

    The kind of shadow is decided once for the frame, since one direction may hide nearly all of it.
    """
    return {name: as_marked(matte) for name, matte in as_found(pictures, rule).items()}


def as_found(pictures: Mapping[str, Picture], rule: ShadowRule) -> dict[str, Matte]:
    """`separate` without the user's marks, for what one picture tells of another: a mark holds for its own alone."""
    free = {name: picture for name, picture in pictures.items() if picture.mask is None}
    matte = {name: _by_mask(picture, picture.mask) for name, picture in pictures.items() if picture.mask is not None}
    matte |= dict(zip(free, _by_rule(list(free.values()), rule) if free else [], strict=True))
    for found in matte.values():
        if not as_marked(found).body.any():
            raise ReconError(
                f"{found.picture.source}: no body is left once the shadow and the nearly transparent pixels are "
                "removed; check the picture's alpha and any mask, or pass --shadow off"
            )
    return {name: replace(matte[name], label=name) for name in pictures}


def as_marked(matte: Matte) -> Matte:
    if (marks := matte.picture.marks) is None:
        return matte
    told, is_marked = _split(matte.picture, marks == SHADOW_MARK, matte.kind), marks != 0
    return replace(
        matte,
        colour=np.where(is_marked[..., None], told.colour, matte.colour),
        coverage=np.where(is_marked, told.coverage, matte.coverage),
        shadow=np.where(is_marked, told.shadow, matte.shadow),
        doubtful=matte.doubtful & ~is_marked,
        kind="masked" if matte.kind == "none" and told.shadow.any() else matte.kind,
    )


def _by_rule(pictures: list[Picture], rule: ShadowRule) -> list[Matte]:
    if rule == "off":
        return [_whole(picture) for picture in pictures]
    if isinstance(rule, int):
        return [_by_index(picture, rule) for picture in pictures]
    stated = rule if isinstance(rule, tuple) else None
    if found := soft.find_shadow(pictures, stated):
        return [soft.unmix(picture, *found) for picture in pictures]
    if stated is None:
        return _guessed(pictures)
    if not any(opaque.of_colour(picture, stated).any() for picture in pictures):
        raise ReconError(f"{pictures[0].source}: no pixel has the shadow colour #{bytes(stated).hex()}; check --shadow")
    if max(stated) > opaque.DARKEST:  # Nobody paints a body in a bright key colour.
        return [_keyed(picture, opaque.of_colour(picture, stated)) for picture in pictures]
    return [_dark(picture, opaque.shadow_region(picture, stated), stated) for picture in pictures]


def _guessed(pictures: list[Picture]) -> list[Matte]:
    """Even where no shadow is seen, the pixels that could be one are marked as doubtful."""
    colour = opaque.shadow_colour(pictures)
    if colour is None:
        return [_whole(picture) for picture in pictures]
    regions = [opaque.shadow_region(picture, colour) for picture in pictures]
    if opaque.lie_flat(pictures, regions):
        return [_dark(picture, region, colour) for picture, region in zip(pictures, regions, strict=True)]
    return [
        replace(_dark(picture, np.zeros_like(region), colour), kind="none")
        for picture, region in zip(pictures, regions, strict=True)
    ]


def _split(picture: Picture, shadow: Array, kind: str, doubtful: Array | None = None) -> Matte:
    alpha = picture.rgba[..., 3].astype(np.float32) / 255
    doubtful = np.zeros(alpha.shape, bool) if doubtful is None else doubtful
    colour = picture.rgba[..., :3] * (picture.rgba[..., 3:] > 0)  # What an editor left under clear pixels is no paint.
    return Matte(picture, colour, alpha * ~shadow, alpha * shadow, doubtful, kind)


def _whole(picture: Picture) -> Matte:
    return _split(picture, np.zeros(picture.rgba.shape[:2], bool), "none")


def _by_mask(picture: Picture, body: Array) -> Matte:
    return _split(picture, ~body, "masked")


def _keyed(picture: Picture, shadow: Array) -> Matte:
    return _split(picture, shadow, "opaque")


def _dark(picture: Picture, shadow: Array, colour: tuple[int, int, int]) -> Matte:
    return replace(_split(picture, shadow, "opaque", opaque.of_colour(picture, colour)), shadow_colour=colour)


def _by_index(picture: Picture, index: int) -> Matte:
    if picture.indices is None:
        raise ReconError(f"{picture.source}: has no palette, so no index {index}; give --shadow a colour like #000000")
    return _keyed(picture, picture.indices == index)
