"""What a layer's pictures show of it, and where the figure may have hidden more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import helper, kernel
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import cut_out, grown
from recon.motion.scan import LEVELS_A_PIXEL, packed
from recon.observe import opaque, soft
from recon.observe.observation import Observation
from recon.observe.view import Matte, View
from recon.sprites.clips import Cel
from recon.sprites.pictures import Picture
from recon.start.hull.outlines import with_thin_lines
from recon.start.hull.silhouettes import Silhouettes
from recon.wardrobe.rims import Outline
from recon.wardrobe.wearer import NOTHING_THERE, Screen

_FURTHEST = 127 - LEVELS_A_PIXEL  # levels
_SOIL = 1.0  # px behind the ground, from which a thing is hidden
_BORDER = 2  # px that stay empty round the pictures
_SOFT_SHADOW = 0.55  # the most opacity of one layer's


@dataclass(frozen=True)
class Staging:
    """How the bare figure's pictures were taken."""

    corner: tuple[int, int]  # of the window, on the canvas
    shadow: str  # its kind
    shadow_colour: tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class LayerFrame:
    """One frame of a layer."""

    frame: int
    views: tuple[int, ...]  # those that show any of it
    observations: tuple[Observation, ...]  # of those
    outlines: Array  # as a scan has them
    matrices: Array
    screens: Array  # on the outlines' grid, the depth of the figure's front or of the ground
    scale: int  # samples of that grid to a pixel

    @classmethod
    def of(
        cls, frame: int, cels: Mapping[str, Cel], screens: Sequence[Screen], staging: Staging
    ) -> "LayerFrame | None":
        """None if the layer is not drawn in that frame."""
        if not cels:
            return None
        low = np.min([cel.corner for cel in cels.values()], axis=0) - _BORDER
        size = np.max([np.add(cel.corner, cel.picture.size) for cel in cels.values()], axis=0) + _BORDER - low
        views, shifts = [], [np.add(screen.picture.corner, staging.corner) - low for screen in screens]
        for screen, shift in zip(screens, shifts, strict=True):
            label = screen.picture.label
            cel = cels.get(label) or Cel(Picture(np.zeros((1, 1, 4), np.uint8), ""))
            picture = cel.picture.window(*(low - cel.corner).tolist(), *size.tolist()).made_opaque()
            matte = _matte(picture, cut_out(screen.picture.body, *(-shift).tolist(), *size.tolist()), staging)
            views.append(View(label, screen.picture.camera.shifted(shift), replace(matte, label=label)))
        if not any(view.matte.body.any() for view in views):
            return None
        seen, depths = Silhouettes.of(views), []
        for screen, shift, camera in zip(screens, shifts, seen.cameras, strict=True):
            window = (*(seen.corner - shift + 1).tolist(), *seen.bodies.shape[:0:-1])
            own = cut_out(screen.depths - NOTHING_THERE, *window).T + NOTHING_THERE
            if camera.elevation > LOWEST_ELEVATION:  # The ground hides what is thrust into it.
                rows = np.arange(own.shape[1]) - camera.pivot[1]
                own = np.maximum(own, rows / np.tan(np.radians(camera.elevation)) - _SOIL)
            depths.append(own.repeat(seen.scale, axis=0).repeat(seen.scale, axis=1))
        showing = tuple(number for number, view in enumerate(views) if view.matte.body.any())
        observations = tuple(Observation.of(views[number]) for number in showing)
        return cls(frame, showing, observations, *packed(seen), np.array(depths, np.float32), seen.scale)

    @property
    def pixels(self) -> int:
        return sum(int(picture.body.sum()) for picture in self.observations)

    def widened(self, by: float) -> "LayerFrame":
        """With its outlines moved out by that many px, or by as many as its distances reach."""
        levels = self.outlines.astype(np.int16) - min(round(by * LEVELS_A_PIXEL), _FURTHEST)
        return replace(self, outlines=np.maximum(levels, -127).astype(np.int8))

    def seen_to(self, slack: float) -> list[Outline]:
        """`slack` is the px behind the figure's front at which a rim still counts as seen."""
        return list(map(Outline, self.outlines, self.matrices, self.screens - slack))


def _matte(picture: Picture, figure: Array, staging: Staging) -> Matte:
    """A layer is too small to tell its shadow by, so it is taken to have the figure's kind."""
    if staging.shadow == "soft":
        matte = soft.unmix(picture, staging.shadow_colour, _SOFT_SHADOW)
    else:
        alpha, nothing = picture.rgba[..., 3] / np.float32(255), np.zeros(figure.shape, bool)
        shadow = (
            opaque.of_colour(picture, staging.shadow_colour) & ~grown(figure) if staging.shadow == "opaque" else nothing
        )
        matte = Matte(picture, picture.rgba[..., :3], alpha * ~shadow, alpha * shadow, nothing)
    return replace(matte, coverage=with_thin_lines(matte.coverage.astype(np.float32)))


def shares_inside(
    points: Array, bones: Array, doubts: Array, poses: Array, layer_frames: Sequence[LayerFrame], slack: float
) -> Array:
    """For each point, carried by its one of `bones`, the share of the pictures in which the layer covers it.

    Where the figure hides a point, by over `slack` px, an empty pixel says little: it has that point's one of `doubts`
    for its weight.
    """
    bones, sums, totals = bones.astype(np.int64), np.zeros(len(points)), np.full(len(points), 1e-9)
    for layer_frame in layer_frames:
        for outline, matrix, screen in zip(
            layer_frame.outlines, layer_frame.matrices, layer_frame.screens - slack, strict=True
        ):
            maps = np.einsum("ij,bjk->bik", matrix[:, :3], poses[layer_frame.frame])
            maps[..., 3] += matrix[:, 3]
            _poll(points, bones, doubts, maps, outline, screen, sums, totals)
    shares: Array = sums / totals
    return shares


@kernel
def _poll(
    points: Array, bones: Array, doubts: Array, maps: Array, outline: Array, screen: Array, sums: Array, totals: Array
) -> None:
    """`maps` (bones, 3, 4) lead from rest to one picture."""
    for point in range(len(points)):
        bone, x, y, z = bones[point], points[point, 0], points[point, 1], points[point, 2]
        column = maps[bone, 0, 0] * x + maps[bone, 0, 1] * y + maps[bone, 0, 2] * z + maps[bone, 0, 3]
        row = maps[bone, 1, 0] * x + maps[bone, 1, 1] * y + maps[bone, 1, 2] * z + maps[bone, 1, 3]
        depth = maps[bone, 2, 0] * x + maps[bone, 2, 1] * y + maps[bone, 2, 2] * z + maps[bone, 2, 3]
        if not (0 <= column < outline.shape[0] and 0 <= row < outline.shape[1]):
            totals[point] += 1
            continue
        covered = min(max(0.5 - outline[int(column), int(row)] / LEVELS_A_PIXEL, 0.0), 1.0)
        sums[point] += covered
        totals[point] += covered + (1 - covered) * (doubts[point] if depth < screen[int(column), int(row)] else 1.0)


@helper
def screen_at(screen: Array, column: float, row: float) -> float:
    if 0 <= column < screen.shape[0] and 0 <= row < screen.shape[1]:
        return float(screen[int(column), int(row)])
    return NOTHING_THERE
