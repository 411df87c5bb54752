"""One direction's picture, taken apart into body and shadow, with its camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
from scipy import ndimage

from recon.base.arrays import Array, transform
from recon.geometry.camera import Camera
from recon.geometry.masks import bounds, brightest, carried_on, cut_out, height_of
from recon.observe.warp import Warp
from recon.sprites.pictures import Picture
from recon.sprites.swaps import Swap

Line = Literal["none", "edge", "round"]  # a drawn outline is the figure's own edge, or was laid round it

_DIM = 80  # the brightest channel of a colour that may be on its way to black
_SOCK = 0.08  # of the height: a leg is no wider, and sticks out of the shadow at least so far
BODY = 0.53  # the coverage from which a pixel is body: one covered by just half could lie either side


@dataclass(frozen=True, eq=False)
class Matte:
    """A picture as a body over a shadow. Every array has the picture's rows and columns."""

    picture: Picture
    colour: Array  # uint8 RGB of the body, with any shadow that showed through its edge taken out
    coverage: Array  # the share of each pixel that the body covers
    shadow: Array  # the shadow's opacity
    doubtful: Array  # pixels of an opaque shadow's colour, which one picture alone cannot assign for sure
    kind: str = "none"  # "none", "opaque", "soft" or "masked"
    shadow_colour: tuple[int, int, int] = (0, 0, 0)
    label: str = ""  # the direction that its reader gave it, which may have been only a guess
    ink: Array | None = None  # the drawn outline that was taken out, if one was

    @cached_property
    def body(self) -> Array:
        return self.coverage > BODY

    @property
    def line(self) -> Line:
        if self.ink is None:
            return "none"
        return "round" if (self.ink & ~self.body).any() else "edge"

    @property
    def solid(self) -> Array:
        """All that may be body."""
        solid: Array = self.body | self.doubtful
        return solid

    @property
    def painted_shadow(self) -> Array:
        shadow: Array = (self.shadow > 0.5 * self.shadow.max()) & ~self.body
        return shadow

    @property
    def spread_colour(self) -> Array:
        """The body's colours, carried on past its outline."""
        return carried_on(self.colour, self.body)

    @cached_property
    def may_hide_limbs(self) -> Array:
        """What was taken for shadow beside a dim colour. A limb may fade into that, while a bright one has an edge.

        A figure with black socks may have a leg anywhere in its shadow.
        """
        shadow: Array = self.doubtful & ~self.body
        if not shadow.any() or _has_black_socks(self.body, shadow):
            return shadow
        return shadow & (brightest(self.spread_colour) < _DIM)

    def with_body(self, body: Array) -> "Matte":
        """This matte with each doubtful pixel given to the body where `body` is set, else to the shadow."""
        alpha = self.picture.rgba[..., 3].astype(np.float32) / 255
        coverage = np.where(self.doubtful, alpha * body, self.coverage)
        return replace(self, coverage=coverage, shadow=np.where(self.doubtful, alpha * ~body, self.shadow))

    def without_shadow(self) -> "Matte":
        """This matte once its doubtful pixels have all proved to be body."""
        whole = self.with_body(self.doubtful)
        return replace(whole, doubtful=np.zeros_like(self.doubtful), kind="none", shadow_colour=(0, 0, 0))


def _has_black_socks(body: Array, shadow: Array) -> bool:
    """Whether an upright bar sticks out of the shadow, and black leads straight up from it to the body."""
    size = max(round(_SOCK * height_of(body)), 3)
    narrow = shadow & ~ndimage.binary_opening(body | shadow, np.ones((1, size + 2), bool))
    bars = ndimage.binary_opening(narrow, np.ones((size, 2), bool))
    downward = np.array([[0, 0, 0], [0, 1, 0], [0, 1, 0]], bool)
    return bool((ndimage.binary_propagation(body, downward, body | shadow) & bars).any())


@dataclass(frozen=True, eq=False)
class View:
    direction: str
    camera: Camera
    matte: Matte
    weight: float = 1.0  # less for a mirrored view that contradicts the real ones
    warp: Warp | None = None  # for a drawn view: where it has each place of the figure

    def bent(self, points: Array) -> Array:
        """Points (..., 3) of the figure, moved across the picture to where this view has them."""
        if self.warp is None:
            return points
        moves = self.warp.at(self.camera.project(points).reshape(-1, 3)[:, :2] - self.camera.pivot)
        moved: Array = points + transform(moves, self.camera.matrix[:2, :3].T).reshape(points.shape)
        return moved

    def cropped(self, margin: int) -> "View":
        """Its layers round its body, so that the size of the canvas has no say, not even in how numbers are rounded."""
        left, top, right, bottom = bounds(self.matte.body)
        window = left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin
        names = ("colour", "coverage", "shadow", "doubtful", "ink")
        layers = {name: cut_out(own, *window) for name in names if (own := getattr(self.matte, name)) is not None}
        matte = replace(self.matte, **layers)  # type: ignore[arg-type]
        return replace(self, matte=matte, camera=self.camera.shifted((-window[0], -window[1])))

    def straightened(self) -> "View":
        """With its picture as it would lie on the figure, if it was drawn otherwise."""
        if self.warp is None:
            return self
        layers = np.dstack([self.matte.spread_colour, self.matte.coverage]).astype(float)
        bent = self.warp.applied(layers, self.camera.pivot)
        return replace(self, matte=replace(self.matte, colour=bent[..., :3], coverage=bent[..., 3]), warp=None)

    def shifted(self, by: Array | tuple[float, float]) -> "View":
        """The view with its pivot moved by (columns, rows)."""
        return replace(self, camera=self.camera.shifted(by))

    def swapped(self, swap: Swap) -> "View":
        matte = self.matte
        picture = replace(matte.picture, rgba=swap(matte.picture.rgba))
        return replace(self, matte=replace(matte, picture=picture, colour=swap(matte.colour)))


def lifted(views: Sequence[View], height: float) -> list[View]:
    """The views with their pivots lower in the picture, so that all that they show is higher by `height`."""
    return [view.shifted((0, height * view.camera.up[1])) for view in views]
