"""Each sprite of a sheet: copied from the source if that has it, and else drawn with the help of its neighbours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
from scipy import ndimage

from recon.asset.asset import Asset
from recon.asset.naming import layer_node
from recon.asset.sheet import COPIED, DRAWN, INFERRED
from recon.base.arrays import Array
from recon.base.threads import side_by_side
from recon.checking.animation import moments_of
from recon.geometry.camera import Camera
from recon.geometry.compass import turn_of
from recon.geometry.masks import bounds, carried_on, cut_out, grown
from recon.observe import soft
from recon.observe.target import BODY, TargetView
from recon.redraw.cushion import Cushion, suits_cushions
from recon.redraw.drawing import Drawing, Frame, Remainder
from recon.redraw.stage import Posed, Stage
from recon.redraw.style import Style
from recon.redraw.timing import Column
from recon.settings.rendering import RenderOptions
from recon.sprites.clips import UNKNOWN, Cel
from recon.sprites.layers import Layer
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import SpriteSet

_MARGIN = 8  # px round the model and its shadow, for blur and ink
_SAME_TURN = 0.5  # degrees
_FURTHEST_TURNED = 45  # degrees, of a cushion
_KEPT_FRAMES = 6
_UNSEEN = 0.1  # of a sprite, from which it is called inferred


@dataclass(frozen=True, eq=False)
class Sprite:
    corner: tuple[int, int]  # on the canvas, times the scale
    pictures: Mapping[str, Array]  # RGBA of one size: its own under "", and its maps
    origin: str


class Artist:
    def __init__(self, sprites: SpriteSet, asset: Asset, options: RenderOptions) -> None:
        self.sprites, self.asset, self.options, self.stage = sprites, asset, options, Stage(asset)
        self.clips = {clip.name: clip for clip in sprites.dressed().clips}
        self.views = sorted(asset.shape.own_views, key=lambda view: turn_of(view.direction))
        every = [
            *self.clips.values(),
            *(clip for layer in (sprites.stack.layers if sprites.stack else ()) for clip in layer.clips),
        ]
        pictures = [cel.picture.rgba for clip in every for frame in clip.frames for cel in frame.values()]
        at_rest = asset.mesh.moved(-asset.placing.contact.translation)
        self.style = Style.of(self.views, at_rest, pictures, with_shadow=sprites.settings.shadow_decal)
        is_same_camera = options.view_elevation in (None, self.views[0].camera.elevation)
        self.may_copy = options.scale == 1 and is_same_camera and not options.redraw
        self.has_neighbours = asset.shape.body is None and asset.bare is None  # source pictures that can lend anything
        self.has_cushions = self.has_neighbours and suits_cushions(asset.shape, at_rest)
        if self.has_cushions and self.style.ink:
            self.style = replace(self.style, ink=replace(self.style.ink, is_outside=False))  # A cushion reaches to it.
        # Columns that lie between the same two frames borrow from the same pictures.
        self.in_frame, self.remainder = (
            lru_cache(_KEPT_FRAMES)(self._in_frame),
            lru_cache(_KEPT_FRAMES * len(self.views))(self._remainder),
        )

    def camera(self, turn: float) -> Camera:
        """Its pivot lies between those of the source's views, so that nothing jumps."""
        shares = _shares(turn, *(turn_of(view.direction) for view in self.views))
        column, row = np.dot(shares, [view.camera.pivot for view in self.views]).tolist()
        elevation = self.options.view_elevation
        return Camera(turn, self.views[0].camera.elevation if elevation is None else elevation, (column, row))

    def all(self, columns: Sequence[Column], directions: Sequence[str], layer: Layer | None) -> list[list[Sprite]]:
        """By direction and column."""
        found = side_by_side([partial(self._column, column, directions, layer) for column in columns])
        return [list(row) for row in zip(*found, strict=True)]

    def _column(self, column: Column, directions: Sequence[str], layer: Layer | None) -> list[Sprite]:
        posed = self.stage.posed(column.moment, [layer_node(layer.name)] if layer else None)
        hider, wardrobe = None, self.sprites.wardrobe
        if layer and wardrobe and layer.name not in wardrobe.bare:
            hider = self.stage.posed(column.moment, [layer_node(name) for name in wardrobe.bare])
        has_shadow = not (layer and wardrobe) or layer.name == wardrobe.bare[0]
        neighbours, sprites = _Neighbours(self, column, posed), []
        for direction in directions:
            camera, copy = self.camera(turn_of(direction)), self._copied(column, direction, layer)
            if posed is None or (copy and not self.options.maps):
                blank = dict.fromkeys(("", *self.options.maps), np.zeros((0, 0, 4), np.uint8))
                sprites.append(copy if copy and not self.options.maps else Sprite((0, 0), blank, DRAWN))
                continue
            shown = neighbours.cushion(camera) or posed
            drawing = Drawing.of(shown, camera, self.frame_of(shown, camera, self.options.scale, copy), hider)
            sprites.append(self._finished(drawing, copy, neighbours, column, has_shadow=has_shadow))
        return sprites

    def frame_of(self, posed: Posed, camera: Camera, scale: float, copy: Sprite | None = None) -> Frame:
        places = [camera.project(posed.mesh.vertices)[:, :2]]
        places += [self.style.shadow.corners(posed.mesh, camera)] if self.style.shadow else []
        places += [np.add(copy.corner, [(0, 0), copy.pictures[""].shape[1::-1]])] if copy else []
        return Frame.around(np.vstack(places), _MARGIN, scale, is_hard=self.style.is_hard)

    def _finished(
        self, drawing: Drawing, copy: Sprite | None, neighbours: "_Neighbours", column: Column, *, has_shadow: bool
    ) -> Sprite:
        frame, shadow = drawing.frame, None
        if copy is not None:
            rgba, origin = frame.cut_from(copy.pictures[""], copy.corner), COPIED
        else:
            if self.style.shadow and has_shadow:
                shadow = self.style.shadow.drawn(
                    drawing.posed.mesh, frame.camera(drawing.camera), frame.shape, frame.scale
                )
            rgba = self.style.finished(*drawing.painted(neighbours.near(drawing.camera)), shadow)
            origin = INFERRED if column.is_invented or drawing.unseen_share > _UNSEEN else DRAWN
        pictures = {"": rgba}
        if self.options.maps:  # They are clear where only the shadow is.
            is_body = grown(frame.means(drawing.raster.faces >= 0, np.zeros(3))[1] > 0)
            pictures |= {name: np.dstack([drawing.map(name), rgba[..., 3] * is_body]) for name in self.options.maps}
        left, top, right, bottom = bounds(rgba[..., 3] > 0) if rgba[..., 3].any() else (0, 0, 0, 0)
        kept = {name: own[top:bottom, left:right].copy() for name, own in pictures.items()}
        return Sprite((frame.corner[0] + left, frame.corner[1] + top), kept, origin)

    def _copied(self, column: Column, direction: str, layer: Layer | None) -> Sprite | None:
        """A frame that the source draws from one side only, though it has several, shows so from all."""
        if not self.may_copy or column.source is None:
            return None
        clip, number = column.source
        frames = layer.frames_like(self.clips[clip]) if layer else self.clips[clip].frames
        cels, views = frames[number] if frames else {}, self.targets(clip, number)
        seen = next((view for view in views if abs(turn_of(view.direction) - turn_of(direction)) < _SAME_TURN), None)
        if UNKNOWN in cels and len(self.views) > 1:
            seen = views[0] if views else None
        if seen is None or (cel := cels.get(seen.label)) is None:
            return None
        is_kept = self.sprites.settings.shadow_decal or layer is not None
        return Sprite(cel.corner, {"": cel.picture.rgba if is_kept else self.body_of(cel, seen)}, COPIED)

    def targets(self, clip: str, frame: int) -> tuple[TargetView, ...]:
        target = self.asset.targets.get((clip, frame))
        return target.views if target else ()

    def body_of(self, cel: Cel, view: TargetView) -> Array:
        """Its RGBA, less its shadow."""
        window, matte, picture = self.sprites.window, self.views[0].matte, cel.picture
        if matte.kind == "soft":
            found = soft.unmix(Picture(picture.rgba, ""), matte.shadow_colour, float(matte.shadow.max()))
            return np.dstack([found.colour, np.rint(255 * found.coverage).astype(np.uint8)])
        body = cut_out(view.mask(BODY), cel.corner[0] - window.left, cel.corner[1] - window.top, *picture.size)
        is_shadow = (
            ~body & (picture.rgba[..., :3] == matte.shadow_colour).all(axis=2)
            if matte.kind == "opaque"
            else ~grown(body)
        )
        kept: Array = picture.rgba * ~(is_shadow & (matte.kind != "none"))[..., None]
        return kept

    def _in_frame(self, clip: str, number: int) -> Posed | None:
        moments = moments_of(self.asset, clip, number)
        return self.stage.posed(moments[-1]) if moments else None

    def _remainder(self, clip: str, number: int, view: TargetView) -> Remainder:
        posed = self.in_frame(clip, number)
        assert posed is not None
        colours, body, camera, frame = self.picture(clip, number, view, posed)
        return Remainder.of(posed, camera, colours, body, frame)

    def picture(self, clip: str, number: int, view: TargetView, posed: Posed) -> tuple[Array, Array, Camera, Frame]:
        """Its colours and its body, within a frame round it and the model; and its camera on the canvas."""
        window = self.sprites.window
        cel, camera = self.clips[clip].frames[number][view.label], view.camera.shifted((window.left, window.top))
        places = np.vstack([camera.project(posed.mesh.vertices)[:, :2], np.add(cel.corner, [(0, 0), cel.picture.size])])
        frame = Frame.around(places, 2, 1.0, is_hard=self.style.is_hard)
        rgba = frame.cut_from(self.body_of(cel, view), cel.corner)
        return rgba[..., :3], rgba[..., 3] > cel.picture.full_alpha // 2, camera, frame


@lru_cache
def _shares(turn: float, *turns: float) -> list[float]:
    """How much a view from `turn` takes from each of those, which is none but from the two on either side."""
    return [float(np.interp(turn, turns, alone, period=360)) for alone in np.eye(len(turns))]


class _Neighbours:
    """The source's pictures near one column. What each lends is worked out when it is first wanted."""

    def __init__(self, artist: Artist, column: Column, posed: Posed | None) -> None:
        self._artist = artist
        self._frames, self._posed, self._cushions = [], posed, dict[str, Cushion | None]()
        for clip, frame, share in column.near if artist.has_neighbours and posed else ():
            own = artist.in_frame(clip, frame)
            if own and posed and own.nodes == posed.nodes:
                self._frames.append((clip, frame, share, own))

    def near(self, camera: Camera) -> list[tuple[Remainder, float]]:
        """From the view on either side, in the frame on either side, each with its weight."""
        found = []
        for clip, frame, share, _ in [] if self._artist.asset.shape.is_drawn else self._frames:
            views = [view for view in self._artist.targets(clip, frame) if view.weight == 1]
            for view, part in zip(views, _shares(camera.turn, *(view.camera.turn for view in views)), strict=True):
                if weight := share * part:
                    found.append((self._artist.remainder(clip, frame, view), weight))
        return found

    def cushion(self, camera: Camera) -> Posed | None:
        """The nearest picture of the nearest frame. Of two as near, the one that shows more."""
        if not (self._artist.has_cushions and self._frames and self._posed):
            return None
        clip, frame, _, model = max(self._frames, key=lambda own: own[2])

        def apart(view: TargetView) -> tuple[float, float]:
            return round(abs((view.camera.turn - camera.turn + 180) % 360 - 180)), -view.mask(BODY).sum()

        view = min(self._artist.targets(clip, frame), key=apart, default=None)
        if view is None or apart(view)[0] > _FURTHEST_TURNED:
            return None
        if view.label not in self._cushions:
            colours, body, own, window = self._artist.picture(clip, frame, view, model)
            inner = ndimage.binary_erosion(body) if self._artist.style.ink else body
            colours = carried_on(colours, inner if inner.any() else body) if body.any() else colours
            self._cushions[view.label] = Cushion.of(colours, body, window.camera(own), model)
        cushion = self._cushions[view.label]
        return cushion.shown_to(camera, self._posed) if cushion else None
