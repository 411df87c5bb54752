"""What a frame's task is given, and so what it is cached by."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from recon.anatomy.shape import Shape
from recon.calibration.cameras import Cameras
from recon.readers.loading import with_back
from recon.settings.groups import CameraOptions, CarveOptions, FitOptions, MaskOptions, SurfaceOptions
from recon.sprites.clips import Cel, Hints
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import SpriteSet

Cels = Mapping[str, Cel]  # one frame, by direction


@dataclass(frozen=True, eq=False)
class Recipe:
    """Each stage's options. Nothing here says how a result is scaled, placed, coloured or written."""

    source: str = field(compare=False)
    canvas: tuple[int, int]
    hints: Hints
    back: Picture | None
    masks: MaskOptions
    camera: CameraOptions
    carve: CarveOptions
    fit: FitOptions
    surface: SurfaceOptions

    @classmethod
    def of(cls, sprites: SpriteSet) -> "Recipe":
        settings = sprites.settings.in_force(sprites.enlargement)
        return cls(
            source=sprites.source,
            canvas=sprites.canvas,
            hints=sprites.hints,
            back=with_back(sprites).back,
            masks=MaskOptions.of(settings),
            camera=CameraOptions.of(settings),
            carve=CarveOptions.of(settings),
            fit=FitOptions.of(settings),
            surface=SurfaceOptions.of(settings),
        )


@dataclass(frozen=True, eq=False)
class Basis:
    """The recipe, and what every frame takes from the idle clip: its cameras, or its type and proportions."""

    recipe: Recipe
    cameras: Cameras | None = None
    idle: Shape | None = None  # a summary; None while the idle frame itself is being shaped
