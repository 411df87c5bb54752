"""From a format's layers to a reading: stacked as one figure or, for `parts`, kept apart."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding
from recon.settings.groups import ReadOptions
from recon.sprites.layers import Layer, Stack, first_in_each_slot
from recon.sprites.pictures import OPAQUE
from recon.sprites.reading import Reading


def stacked(reading: Reading, stack: Stack, chosen: Sequence[str], options: ReadOptions) -> Reading:
    """`reading` with the clips of the `chosen` layers. With `parts` they are those of `stack.bare` instead.

    With none chosen, that is all of them for `parts`, and else `stack.worn`.
    """
    if options.parts:
        worn = first_in_each_slot(stack.only(chosen).layers) if chosen else stack.worn
        stack = replace(stack, chosen=tuple(chosen or (layer.name for layer in stack.layers)), worn=worn)
        named, shown = stack.only(stack.chosen), stack.only(stack.bare)
    else:
        stack = named = shown = stack.only(chosen or stack.worn)
    clips, left_out = shown.flattened(reading.source)
    if not clips:
        raise ReconError(f"{reading.source}: its layers have no clip in common; choose ones that match with --layers")
    labels = [layer.name if layer.name == layer.slot else f"{layer.slot}={layer.name}" for layer in named.layers]
    findings = {**reading.findings, "layers": Finding(labels, options.origin("layers"))}
    return replace(reading, clips=clips, left_out=reading.left_out + left_out, findings=findings, stack=stack)


def stacked_in_order(
    reading: Reading, layers: Sequence[Layer], hidden: Collection[str], options: ReadOptions
) -> Reading:
    """The same for layers that are drawn in one order from every side, the hindmost first."""
    slots = list(dict.fromkeys(layer.slot for layer in layers))
    directions = {name for layer in layers for clip in layer.clips for frame in clip.frames for name in frame}
    worn = first_in_each_slot([layer for layer in layers if layer.name not in hidden] or layers)
    body = [layer for layer in layers if layer.name in worn and layer.grip is None]
    bare = tuple(layer.name for layer in layers if layer.name in worn and (layer in body or not _overlaps(layer, body)))
    stack = Stack(tuple(layers), dict.fromkeys(sorted(directions), slots), bare=bare, worn=worn)
    known = {layer.name.casefold(): layer.name for layer in layers} | {layer.name: layer.name for layer in layers}
    return stacked(reading, stack, [layer_named(reading.source, name, known) for name in options.layers or ()], options)


def _overlaps(layer: Layer, others: Sequence[Layer]) -> bool:
    """Whether it is ever drawn on the others. If not, they have holes where it is, and are no figure without it."""
    for clip, other in itertools.product(layer.clips, others):
        for own, theirs in zip(clip.frames, other.frames_like(clip), strict=False):
            for name in own.keys() & theirs.keys():
                picture, (left, top) = own[name].picture, np.subtract(own[name].corner, theirs[name].corner).tolist()
                under = theirs[name].picture.window(left, top, *picture.size)
                if (np.minimum(picture.rgba[..., 3], under.rgba[..., 3]) == OPAQUE).any():
                    return True
    return False


def layer_named(source: object, name: str, known: Mapping[str, str]) -> str:
    if name not in known and name.casefold() not in known:
        raise ReconError(f"{source}: has no layer '{name}'; {suggest(name, list(dict.fromkeys(known.values())))}")
    return known.get(name) or known[name.casefold()]
