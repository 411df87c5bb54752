"""One character's sprites: clips of frames, each seen from the same directions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from recon.base.arrays import Array
from recon.base.errors import ReconError, suggest
from recon.base.findings import Finding
from recon.geometry.compass import turn_of
from recon.settings import values
from recon.settings.options import (
    DEFAULT,
    ESTIMATED,
    FROM_METADATA,
    STATED,
    Settings,
    parse_value,
    refuse_reading_options,
)
from recon.sprites.assembly import add_mirrored, find_opacity, onto_one_canvas, settle_directions, undo_enlargement
from recon.sprites.clips import STILL, UNKNOWN, Cel, Hints, SpriteClip, idle_among, on_canvas
from recon.sprites.falling import FALLS, falls
from recon.sprites.keying import keying_margin
from recon.sprites.layers import Stack
from recon.sprites.pictures import Picture, picture_from_array
from recon.sprites.reading import Reading, Sheet
from recon.sprites.swaps import Swap, variants
from recon.sprites.window import Window


class NoLayersError(ReconError):
    """Parts were asked for of an input that has no layers."""


@dataclass(frozen=True, eq=False, repr=False)
class SpriteSet:
    """One character's sprites and options. Make one with `recon.load` or `SpriteSet.from_arrays`.

    Its public attributes are `name`, `directions` and `frame_counts`.
    """

    source: str = field(compare=False)
    clips: tuple[SpriteClip, ...]
    canvas: tuple[int, int]  # width, height
    window: Window
    settings: Settings
    warnings: tuple[str, ...]
    findings: Mapping[str, Finding]
    hints: Hints
    enlargement: int  # the files' pixels to each of the frames'
    directions: tuple[str, ...]  # clockwise from S; ("?",) for a lone view that names none
    endings: tuple[Mapping[str, Cel], ...]  # the last frame of each clip but the idle one
    left_out: tuple[str, ...] = ()  # clips or layers that cannot be built, each with its mend
    opacity: float = 1.0
    swap: Swap | None = None  # recolours the finished model
    variants: tuple[Swap, ...] = ()  # other colourings to offer
    back: Picture | None = None  # the painted back view, once it has been read
    textures: Mapping[Path, Array] = field(default_factory=dict)  # repainted atlases as RGBA, likewise
    stack: Stack | None = None  # the layers that `clips` were drawn from, if any
    sheet: Sheet | None = field(default=None, compare=False)  # or cut from

    @classmethod
    def from_arrays(
        cls,
        views: Mapping[str, Array | Sequence[Array]],
        *,
        masks: Mapping[str, Array | Sequence[Array]] | None = None,
        **options: object,
    ) -> "SpriteSet":
        """Sprites from uint8 RGBA arrays of shape (rows, columns, 4), which are copied.

        `views` maps each direction ("S", "SW", ...) to one array or to a sequence of frames. Give a full
        turn of them, or up to three; the key "?" stands for a lone view whose direction is to be fitted. `masks` is
        laid out like `views`, with True where a pixel is body. `options` are those of `recon.load`.
        """
        refuse_reading_options(
            {key: options[key] for key in options if key not in ("mirror", "enlargement", "swaps", "directions")},
            "arrays",
        )
        settings = Settings(name="character").updated(options, STATED, "arrays")
        if not isinstance(views, Mapping) or not views:
            raise ReconError("arrays: no views were given; pass a mapping such as {'S': array, 'SW': array, ...}")
        if stray := set(masks or ()) - set(views):
            raise ReconError(f"arrays: there is a mask for {min(stray)!r} but no such view; use the same keys")
        frames: dict[int, dict[str, Cel]] = {}
        for key, arrays in views.items():
            direction = key if key == UNKNOWN else parse_value(values.direction, key, "arrays: a direction")
            mask_frames = _as_frames((masks or {}).get(key, ()), 2)
            for index, array in enumerate(_as_frames(arrays, 3)):
                picture = picture_from_array(array, f"arrays[{key!r}]")
                if index < len(mask_frames):
                    picture = picture.with_mask(mask_frames[index], f"masks[{key!r}]")
                if direction in frames.setdefault(index, {}):
                    raise ReconError(f"arrays: direction {direction} is given twice; remove one")
                frames[index][direction] = Cel(picture)
        if UNKNOWN in views and len(views) > 1:
            raise ReconError("arrays: a view without a direction must be the only one; name its direction")
        return assemble(Reading("arrays", [SpriteClip(STILL, tuple(frames.values()))]), settings)

    @property
    def name(self) -> str:
        return str(self.settings.name)

    @property
    def frame_counts(self) -> dict[str, int]:
        """The number of frames in each clip, by name."""
        return {clip.name: len(clip.frames) for clip in self.clips}

    def __repr__(self) -> str:
        return f"<SpriteSet {self.name!r}: {', '.join(self.directions)}; {self.frame_counts}>"

    def with_options(self, options: Mapping[str, object]) -> "SpriteSet":
        refuse_reading_options(options, self.source)
        return replace(self, settings=self.settings.updated(options, STATED, self.source), back=None, textures={})

    @property
    def idle_clip(self) -> SpriteClip:
        return idle_among(self.clips)

    @property
    def chosen_clips(self) -> list[SpriteClip]:
        """Those that `clip` names, in its order; else all. A clip's own name may hold a comma."""
        if (wanted := self.settings.clip) is None:
            return list(self.clips)
        clips = {clip.name.lower(): clip for clip in self.clips} | {clip.name: clip for clip in self.clips}
        whole = ",".join(wanted)
        names = [whole] if whole.lower() in clips else [name.strip() for name in wanted if name.strip()]
        for name in names:
            if name not in clips and name.lower() not in clips:
                raise ReconError(f"{self.source}: has no clip '{name}'; {suggest(name, self.frame_counts)}")
        return list(dict.fromkeys(clips.get(name) or clips[name.lower()] for name in names))

    @property
    def studied_clips(self) -> list[SpriteClip]:
        """Those that shape a skinned mesh. All do, so that files of different clips share it; but a draft is quick."""
        return self.chosen_clips if self.settings.quality == "draft" else list(self.clips)

    def selection(self) -> tuple[SpriteClip, int]:
        """The clip and frame that the options choose to show at rest."""
        chosen, frame = self.chosen_clips, self.settings.frame
        clip = self.idle_clip if self.idle_clip in chosen else chosen[0]
        if self.settings.clip is not None and len(chosen) > 1 and self.settings.origin("frame") != DEFAULT:
            raise ReconError(f"{self.source}: --frame makes a still of one clip; give --clip only one")
        if self.settings.origin("frame") == DEFAULT:
            return clip, self._at_rest(clip)
        if frame >= len(clip.frames):
            raise ReconError(
                f"{self.source}: clip '{clip.name}' has no frame {frame}; pass --frame 0 to {len(clip.frames) - 1}"
            )
        return clip, frame

    @property
    def idle_frame(self) -> tuple[SpriteClip, int]:
        """The clip and frame that set the camera and the ground."""
        clip = self.idle_clip
        return clip, self._at_rest(clip)

    def _at_rest(self, clip: SpriteClip) -> int:
        return clip.last_drawn if FALLS in self.findings else clip.at_rest

    def cels(self, clip: SpriteClip, index: int) -> dict[str, Cel]:
        """One frame's cels, in compass order. A missing direction is an error."""
        frame = clip.frames[index]
        where = f"{self.source}: frame {index} of clip '{clip.name}'"
        # Doom draws some frames from one side only.
        directions = [UNKNOWN] if UNKNOWN in frame else sorted(clip.directions, key=turn_of)
        if missing := [name for name in directions if name not in frame]:
            raise ReconError(f"{where} lacks {', '.join(missing)}; add it, or choose another --clip or --frame")
        if empty := [name for name in directions if frame[name].picture.is_empty]:
            raise ReconError(f"{where} is empty in {', '.join(empty)}; draw it, or choose another --clip or --frame")
        return {name: frame[name] for name in directions}

    def pictures(self, clip: SpriteClip, index: int) -> dict[str, Picture]:
        return on_canvas(self.cels(clip, index), self.canvas)

    @property
    def wardrobe(self) -> Stack | None:
        """The layers, if they are to be parts. `clips` are then those of the bare figure."""
        return self.stack if self.stack and self.stack.chosen else None

    def dressed(self) -> "SpriteSet":
        """The sprites as they look with the layers that a wardrobe shows at first."""
        if self.wardrobe is None:
            return self
        outfit = self.wardrobe.only(self.wardrobe.worn)
        return replace(self, clips=tuple(outfit.drawn(self.source, clip) for clip in self.clips), stack=None)

    def excerpt(self, clips: Sequence[SpriteClip] = ()) -> "SpriteSet":
        """What it takes to build the selected frame and those of `clips`, on any machine."""
        kept = {self.idle_clip, *(self.chosen_clips if self.settings.clip else ()), *clips}
        return replace(self, clips=tuple(clip for clip in self.clips if clip in kept), stack=None, sheet=None)


def assemble(reading: Reading, settings: Settings) -> SpriteSet:
    """The reading on one canvas, in the art's own pixels, with a full set of directions."""
    source = reading.source
    settings = settings.updated(reading.metadata, FROM_METADATA, source)
    if all(cel.picture.is_empty for cel in reading.cels):
        raise ReconError(f"{source}: every frame is empty; check that the right pictures were exported")
    if settings.mask is not None and all(cel.picture.mask is None for cel in reading.cels):
        raise ReconError(f"{settings.mask}: holds no mask for {source}; name each mask like its picture")
    if keys := sorted({cel.picture.background for cel in reading.cels} - {""}):
        origin = ESTIMATED if settings.background == "auto" else settings.origin("background")
        margin = keying_margin(reading, keys[0]) if origin == ESTIMATED and not settings.mask else None
        reading.findings["background"] = Finding(
            keys[0], origin, "made transparent, as is any paint of that colour", margin
        )
    factor = undo_enlargement(reading, settings.enlargement, settings.origin("enlargement"))
    canvas, anchor = onto_one_canvas(reading)
    if anchor is not None and reading.anchor_is_on_ground:
        settings = settings.updated({"pivot": (anchor[0] * factor, anchor[1] * factor)}, FROM_METADATA, source)
    if settings.parts and reading.stack is None and settings.origin("parts") == STATED:
        raise NoLayersError(f"{source}: has no layers to make parts of; drop --parts")
    if settings.mirror:
        add_mirrored(reading, canvas[0])
    settle_directions(reading, settings.directions or ())
    opacity = find_opacity(reading)
    if settings.type in (None, "prop") and falls(reading.clips):
        settings = settings.updated({"type": "prop", "form": "relief"}, ESTIMATED, source)
        note = "so it is a prop, which rests as that frame has it; --type settles it"
        reading.findings[FALLS] = Finding(f"to frame {len(reading.clips[0].frames) - 1}", ESTIMATED, note)
    idle = idle_among(reading.clips)
    endings = [clip.frames[clip.last_drawn] for clip in reading.clips if clip is not idle]
    return SpriteSet(
        source=source,
        clips=tuple(reading.clips),
        canvas=canvas,
        window=Window.around(idle.frames[idle.first_drawn].values(), reading.all_cels, canvas[0]),
        settings=settings,
        warnings=tuple(reading.warnings),
        findings=reading.findings,
        hints=Hints(
            reading.order,
            anchor[0] if anchor else None,
            reading.usual_elevation,
            cropped=reading.cropped,
            may_be_hexagon=reading.may_be_hexagon,
            anchor_row=anchor[1] if anchor else None,
        ),
        enlargement=factor,
        directions=tuple(sorted(reading.directions, key=turn_of)) or (UNKNOWN,),
        endings=tuple(frame for frame in endings if set(frame) == reading.directions),
        left_out=tuple(reading.left_out),
        opacity=opacity,
        swap=reading.swap,
        variants=variants(settings.swaps or (), reading.palette),
        stack=reading.stack,
        sheet=reading.sheet,
    )


def _as_frames(arrays: Array | Sequence[Array], dimensions: int) -> list[Array]:
    """One array or several as a list. A frame has `dimensions` axes."""
    several = isinstance(arrays, list | tuple) or getattr(arrays, "ndim", 0) == dimensions + 1
    return list(arrays) if several else [arrays]  # type: ignore[list-item]
