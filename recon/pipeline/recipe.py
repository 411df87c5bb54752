"""What a frame's task is given, and so what it is cached by."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from recon.base.digests import fingerprint
from recon.observe.casting import Casting
from recon.readers.loading import with_paintings
from recon.settings.groups import CameraOptions, CarveOptions, FitOptions, MaskOptions, SurfaceOptions
from recon.settings.options import Settings
from recon.sprites.clips import Cel, Hints
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import SpriteSet
from recon.sprites.window import Window
from recon.start.calibration.cameras import Cameras
from recon.start.shape import Shape

Cels = Mapping[str, Cel]  # one frame, by direction


@dataclass(frozen=True, eq=False)
class Recipe:
    """Each stage's options, with places counted from the window's corner.

    Nothing here says how a result is scaled, placed, coloured or written.
    """

    source: str = field(compare=False)
    canvas: tuple[int, int]
    window: Window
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
        window, anchor = sprites.window, sprites.hints.anchor_column
        joints = settings.joints and {name: window.inside(place) for name, place in settings.joints.items()}
        settings = replace(settings, pivot=settings.pivot and window.inside(settings.pivot), joints=joints)
        anchor = None if anchor is None else window.inside((anchor, 0))[0]
        return cls(
            source=sprites.source,
            canvas=sprites.canvas,
            window=window,
            hints=replace(
                sprites.hints, anchor_column=anchor, corner=(window.left, window.top), scale=sprites.enlargement
            ),
            back=with_paintings(sprites).back,
            masks=MaskOptions.of(settings),
            camera=CameraOptions.of(settings),
            carve=CarveOptions.of(settings),
            fit=FitOptions.of(settings),
            surface=SurfaceOptions.of(settings).in_effect(),
        )


@dataclass(frozen=True, eq=False)
class Basis:
    """The recipe, and what every frame takes from the idle clip: its cameras, or its type and proportions."""

    recipe: Recipe
    cameras: Cameras | None = None
    casting: Casting | None = None
    idle: Shape | None = None  # a summary; None while the idle frame itself is being shaped

    @property
    def shaping_key(self) -> str:
        """Stands for all of it that has a say in a solid, so that another finish finds the fit in the cache."""
        return fingerprint(replace(self, recipe=replace(self.recipe, surface=SurfaceOptions.of(Settings()))))
