"""A whole sheet of sprites: each is copied from the source if that has it, and else drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from recon.asset.asset import Asset
from recon.asset.naming import layer_node
from recon.asset.sheet import COPIED, DRAWN, INFERRED, Sheet
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.base.threads import side_by_side
from recon.checking.animation import moments_of
from recon.geometry.camera import Camera
from recon.geometry.compass import evenly_spaced, turn_of
from recon.geometry.masks import bounds, cut_out, grown
from recon.observe import soft
from recon.observe.target import BODY, TargetView
from recon.redraw.drawing import Drawing, Frame, Remainder
from recon.redraw.stage import Posed, Stage
from recon.redraw.style import Style
from recon.redraw.timing import Column, columns_of
from recon.settings.rendering import RenderOptions
from recon.sprites.clips import UNKNOWN, Cel
from recon.sprites.layers import Layer
from recon.sprites.limits import PICTURE_PIXELS
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import SpriteSet

_MARGIN = 8  # px round the model and its shadow, for blur and ink
_SAME_TURN = 0.5  # degrees
_UNSEEN = 0.1  # of a sprite, from which it is called inferred


@dataclass(frozen=True, eq=False)
class _Sprite:
    corner: tuple[int, int]  # on the canvas, times the scale
    pictures: Mapping[str, Array]  # RGBA of one size: its own under "", and its maps
    origin: str


def sheet_of(sprites: SpriteSet, asset: Asset, options: RenderOptions) -> Sheet:
    columns, runs = columns_of(asset, options.in_between, sprites.settings.fps)
    directions, scale = evenly_spaced(options.views), options.scale * sprites.enlargement
    _refuse_too_large(sprites.source, len(directions) * len(columns), np.multiply(sprites.canvas, scale))
    artist, wardrobe = _Artist(sprites, asset, options), sprites.wardrobe
    layers = sorted(wardrobe.only(wardrobe.chosen).layers, key=wardrobe.depth_of) if wardrobe else []
    sets = {layer.name: artist.all(columns, directions, layer) for layer in layers}
    sets[""] = artist.all(columns, directions, None)
    shown = [own for found in sets.values() for row in found for own in row if own.pictures[""].size]
    corners = np.array([(0, 0), *(own.corner for own in shown)])
    ends = np.array(
        [
            np.ceil(np.multiply(sprites.canvas, options.scale)),
            *(np.add(own.corner, own.pictures[""].shape[1::-1]) for own in shown),
        ]
    )
    low, size = corners.min(axis=0), (ends.max(axis=0) - corners.min(axis=0)).astype(int)
    _refuse_too_large(sprites.source, len(directions) * len(columns), size * sprites.enlargement)

    def cells(layer: str, kind: str) -> Array:
        found = np.array(
            [[cut_out(own.pictures[kind], *(low - own.corner), *size) for own in row] for row in sets[layer]]
        )
        found = sprites.swap(found) if sprites.swap and not kind else found
        return found.repeat(sprites.enlargement, 2).repeat(sprites.enlargement, 3)

    names = {".".join(filter(None, (layer, kind))): (layer, kind) for layer in sets for kind in ("", *options.maps)}

    def in_cell(place: tuple[float, float]) -> tuple[float, float]:
        column, row = ((np.multiply(place, options.scale) - low) * sprites.enlargement).round(3).tolist()
        return column, row

    pivot, column, row = asset.reference.camera.pivot, sprites.hints.anchor_column, sprites.hints.anchor_row
    lumps = [asset.lump_names.get(own.source or ("", 0), "") for own in columns]
    return Sheet(
        name=sprites.name,
        directions=directions,
        runs=tuple(runs),
        pivot=in_cell(pivot),
        anchor=in_cell(pivot if column is None or row is None else (column, row)),
        elevation=artist.camera(0).elevation,
        cells=cells("", ""),
        origins=np.array([[own.origin for own in row] for row in sets[""]]),
        others={name: cells(*which) for name, which in names.items() if name},
        slots={layer.name: layer.slot for layer in layers},
        lumps=tuple(lumps) if all(lumps) else (),
    )


def _refuse_too_large(source: str, count: int, size: Array) -> None:
    if count * size.prod() > PICTURE_PIXELS:
        raise ReconError(
            f"{source}: {count:,} sprites of {size[0]:.0f} x {size[1]:.0f} px are over the limit of {PICTURE_PIXELS:,} "
            "pixels for one sheet; draw some clips at a time with --clip, or lower --views, --in-between or --scale"
        )


class _Artist:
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
        self.has_remainders = asset.shape.body is None and not asset.shape.is_drawn and asset.bare is None

    def camera(self, turn: float) -> Camera:
        """Its pivot lies between those of the source's views, so that nothing jumps."""
        turns, pivots = (
            [turn_of(view.direction) for view in self.views],
            np.array([view.camera.pivot for view in self.views]),
        )
        column, row = (float(np.interp(turn, turns, own, period=360)) for own in pivots.T)
        elevation = self.options.view_elevation
        return Camera(turn, self.views[0].camera.elevation if elevation is None else elevation, (column, row))

    def all(self, columns: Sequence[Column], directions: Sequence[str], layer: Layer | None) -> list[list[_Sprite]]:
        """By direction and column."""
        found = side_by_side([partial(self._column, column, directions, layer) for column in columns])
        return [list(row) for row in zip(*found, strict=True)]

    def _column(self, column: Column, directions: Sequence[str], layer: Layer | None) -> list[_Sprite]:
        posed = self.stage.posed(column.moment, [layer_node(layer.name)] if layer else None)
        hider, wardrobe = None, self.sprites.wardrobe
        if layer and wardrobe and layer.name not in wardrobe.bare:
            hider = self.stage.posed(column.moment, [layer_node(name) for name in wardrobe.bare])
        has_shadow = not (layer and wardrobe) or layer.name == wardrobe.bare[0]
        remainders, sprites = _Remainders(self, column, posed), []
        for direction in directions:
            camera, copy = self.camera(turn_of(direction)), self._copied(column, direction, layer)
            if posed is None or (copy and not self.options.maps):
                blank = dict.fromkeys(("", *self.options.maps), np.zeros((0, 0, 4), np.uint8))
                sprites.append(copy if copy and not self.options.maps else _Sprite((0, 0), blank, DRAWN))
                continue
            drawing = Drawing.of(posed, camera, self.frame_of(posed, camera, self.options.scale, copy), hider)
            sprites.append(self._finished(drawing, copy, remainders, column, has_shadow=has_shadow))
        return sprites

    def frame_of(self, posed: Posed, camera: Camera, scale: float, copy: _Sprite | None = None) -> Frame:
        places = [camera.project(posed.mesh.vertices)[:, :2]]
        places += [self.style.shadow.corners(posed.mesh, camera)] if self.style.shadow else []
        places += [np.add(copy.corner, [(0, 0), copy.pictures[""].shape[1::-1]])] if copy else []
        return Frame.around(np.vstack(places), _MARGIN, scale, is_hard=self.style.is_hard)

    def _finished(
        self, drawing: Drawing, copy: _Sprite | None, remainders: "_Remainders", column: Column, *, has_shadow: bool
    ) -> _Sprite:
        frame, shadow = drawing.frame, None
        if copy is not None:
            rgba, origin = frame.cut_from(copy.pictures[""], copy.corner), COPIED
        else:
            if self.style.shadow and has_shadow:
                shadow = self.style.shadow.drawn(
                    drawing.posed.mesh, frame.camera(drawing.camera), frame.shape, frame.scale
                )
            rgba = self.style.finished(*drawing.painted(remainders.near(drawing.camera)), shadow)
            origin = INFERRED if column.is_invented or drawing.unseen_share > _UNSEEN else DRAWN
        pictures = {"": rgba}
        if self.options.maps:  # They are clear where only the shadow is.
            is_body = grown(frame.means(drawing.raster.faces >= 0, np.zeros(3))[1] > 0)
            pictures |= {name: np.dstack([drawing.map(name), rgba[..., 3] * is_body]) for name in self.options.maps}
        left, top, right, bottom = bounds(rgba[..., 3] > 0) if rgba[..., 3].any() else (0, 0, 0, 0)
        kept = {name: own[top:bottom, left:right].copy() for name, own in pictures.items()}
        return _Sprite((frame.corner[0] + left, frame.corner[1] + top), kept, origin)

    def _copied(self, column: Column, direction: str, layer: Layer | None) -> _Sprite | None:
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
        return _Sprite(cel.corner, {"": cel.picture.rgba if is_kept else self.body_of(cel, seen)}, COPIED)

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


class _Remainders:
    """Those of the source's pictures near one column. Each is worked out when it is first wanted."""

    def __init__(self, artist: _Artist, column: Column, posed: Posed | None) -> None:
        self._artist, self._known = artist, dict[tuple[str, int, str], Remainder]()
        self._frames = []
        for clip, frame, share in column.near if artist.has_remainders and posed else ():
            moments = moments_of(artist.asset, clip, frame)
            own = posed if column.source else artist.stage.posed(moments[-1]) if moments else None
            if own and posed and own.nodes == posed.nodes:
                self._frames.append((clip, frame, share, own))

    def near(self, camera: Camera) -> list[tuple[Remainder, float]]:
        """From the view on either side, in the frame on either side, each with its weight."""
        found = []
        for clip, frame, share, posed in self._frames:
            views = [view for view in self._artist.targets(clip, frame) if view.weight == 1]
            turns = [view.camera.turn for view in views]
            for view, alone in zip(views, np.eye(len(views)), strict=True):
                if weight := share * float(np.interp(camera.turn, turns, alone, period=360)):
                    found.append((self._of(clip, frame, view, posed), weight))
        return found

    def _of(self, clip: str, number: int, view: TargetView, posed: Posed) -> Remainder:
        if (clip, number, view.label) not in self._known:
            artist, window = self._artist, self._artist.sprites.window
            cel, camera = artist.clips[clip].frames[number][view.label], view.camera.shifted((window.left, window.top))
            frame = Frame.around(camera.project(posed.mesh.vertices)[:, :2], 2, 1.0, is_hard=artist.style.is_hard)
            rgba = frame.cut_from(artist.body_of(cel, view), cel.corner)
            is_body = rgba[..., 3] > cel.picture.full_alpha // 2
            self._known[clip, number, view.label] = Remainder.of(posed, camera, rgba[..., :3], is_body, frame)
        return self._known[clip, number, view.label]
