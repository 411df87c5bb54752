"""From a pose's pictures to its shape, by carving or by fitting."""

import contextlib
from dataclasses import replace
from functools import cached_property

from recon.bodies.shape import fitted_shape
from recon.calibration.cameras import Cameras, calibrate, needs_every_frame
from recon.carve.shape import carved_shape
from recon.compass import turn_of
from recon.errors import ReconError
from recon.reconstruction import Shape
from recon.settings.options import DEFAULT, Settings
from recon.shadow.separate import separate
from recon.sprites.sprite_set import Clip, SpriteSet
from recon.views import Layers

_MOST_CALIBRATION_FRAMES = 40


class Shaper:
    """Every pose takes its cameras, or its type and proportions, from the idle clip."""

    def __init__(self, sprites: SpriteSet, settings: Settings) -> None:
        self.sprites, self.settings = sprites, settings

    @cached_property
    def idle(self) -> Shape:
        return self._shape(self._idle_layers, None)

    def other(self, clip: Clip, frame: int) -> Shape:
        return self._shape(self._layers(clip, frame), self.idle)

    def _layers(self, clip: Clip, frame: int) -> dict[str, Layers]:
        return separate(self.sprites.pictures(clip, frame), self.settings.shadow)

    @cached_property
    def _idle_layers(self) -> dict[str, Layers]:
        return self._layers(self.sprites.idle_clip, 0)

    @cached_property
    def _cameras(self) -> Cameras:
        clip, hints = self.sprites.idle_clip, self.sprites.hints
        count = len(clip.poses) if needs_every_frame(self.settings, hints) else 1
        poses = [self._idle_layers]
        for frame in range(1, count, count // _MOST_CALIBRATION_FRAMES + 1):
            with contextlib.suppress(ReconError):  # A bad frame is reported when it is built.
                poses.append(self._layers(clip, frame))
        whole = [pose for pose in poses if len(pose) == len(poses[0])]
        return calibrate(self.sprites.source, whole, self.settings, hints)

    def _shape(self, layers: dict[str, Layers], idle: Shape | None) -> Shape:
        settings = self.settings
        if _show_depth(list(layers)):
            return self._carved(layers, idle)
        if idle is not None and idle.body is None:  # A frame of a carved character that is drawn from one side only.
            camera = idle.views[0].camera
            settings = replace(settings, pivot=camera.pivot, elevation=camera.elevation)
            return fitted_shape(
                self.sprites.source, layers, replace(settings, facing="S", joints=None, back=None), None
            )
        if settings.origin("elevation") == DEFAULT:
            settings = replace(settings, elevation=self.sprites.hints.usual_elevation)
        return fitted_shape(self.sprites.source, layers, settings, idle)

    def _carved(self, layers: dict[str, Layers], idle: Shape | None) -> Shape:
        cameras = self._cameras
        shape = carved_shape(self.sprites.source, cameras.views(layers, is_idle=idle is None), self.settings, idle)
        findings = {**cameras.findings, **shape.findings}
        if shape.lift and isinstance(pivot := findings["pivot"].value, list):
            row = pivot[1] + shape.lift * float(shape.views[0].camera.up[1])
            findings["pivot"] = replace(findings["pivot"], value=[pivot[0], round(row, 2)])
        return replace(shape, findings=findings, warnings=(*cameras.warnings, *shape.warnings))


def _show_depth(directions: list[str]) -> bool:
    """Whether views can be carved. One alone cannot, and nor can two from opposite sides."""
    if len(directions) == 2:
        return abs(turn_of(directions[0]) - turn_of(directions[1])) != 180
    return len(directions) > 2
