"""From a pose's pictures to its shape, by carving or by fitting."""

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from recon.asset.reconstruction import Shape
from recon.base.errors import ReconError
from recon.calibration.cameras import Cameras, calibrate, needs_every_frame
from recon.carve.shape import carved_shape
from recon.geometry.compass import turn_of
from recon.readers.loading import with_back
from recon.settings.options import DEFAULT, Settings
from recon.sprites.clips import Hints
from recon.sprites.pictures import Picture
from recon.sprites.sprite_set import SpriteSet
from recon.views.separate import separate
from recon.views.view import Matte

_MOST_CALIBRATION_FRAMES = 40


@dataclass(frozen=True, eq=False)
class Shaper:
    """Every pose takes its cameras, or its type and proportions, from the idle clip. This holds no more than that."""

    source: str = field(compare=False)
    settings: Settings
    hints: Hints
    back: Picture | None
    cameras: Cameras | None = None
    idle: Shape | None = None

    def shape(self, pose: Mapping[str, Matte]) -> Shape:
        settings, idle = self.settings, self.idle
        if _show_depth(list(pose)):
            return self._carved(pose)
        if idle is not None and idle.body is None:  # A frame of a carved character that is drawn from one side only.
            camera = idle.views[0].camera
            settings = replace(settings, pivot=camera.pivot, elevation=camera.elevation, facing="S", joints=None)
            return _fitted(self.source, pose, settings, None, None)
        if settings.origin("elevation") == DEFAULT:
            settings = replace(settings, elevation=self.hints.usual_elevation)
        return _fitted(self.source, pose, settings, idle, self.back)

    def _carved(self, pose: Mapping[str, Matte]) -> Shape:
        idle = self.idle if self.cameras else None  # An idle clip drawn from one side has no cameras to lend.
        cameras = self.cameras or calibrate(self.source, [dict(pose)], self.settings, self.hints)
        shape = carved_shape(self.source, cameras.views(dict(pose), is_idle=idle is None), self.settings, idle)
        findings = {**cameras.findings, **shape.findings}
        if shape.lift and isinstance(pivot := findings["pivot"].value, list):
            row = pivot[1] + shape.lift * float(shape.views[0].camera.up[1])
            findings["pivot"] = replace(findings["pivot"], value=[pivot[0], round(row, 2)])
        return replace(shape, findings=findings, warnings=(*cameras.warnings, *shape.warnings))


def shape_idle(sprites: SpriteSet, settings: Settings) -> tuple[Shape, Shaper]:
    """The shape of the idle clip's first frame, and the shaper of every other."""
    clip, first = sprites.idle_frame
    poses = [separate(sprites.pictures(clip, first), settings.shadow)]
    shaper = Shaper(sprites.source, settings, sprites.hints, with_back(sprites).back)
    if _show_depth(list(poses[0])):
        count = len(clip.frames) if needs_every_frame(settings, sprites.hints) else 1
        for frame in range(first + 1, count, count // _MOST_CALIBRATION_FRAMES + 1):
            with contextlib.suppress(ReconError):  # A bad frame is reported when it is built.
                poses.append(separate(sprites.pictures(clip, frame), settings.shadow))
        whole = [pose for pose in poses if len(pose) == len(poses[0])]
        shaper = replace(shaper, cameras=calibrate(sprites.source, whole, settings, sprites.hints))
    shape = shaper.shape(poses[0])
    no_field = shape.field.with_values(shape.field.values[:0].copy())
    return shape, replace(shaper, idle=replace(shape, views=shape.views[:1], field=no_field, conflicts=()))


def _fitted(
    source: str, pose: Mapping[str, Matte], settings: Settings, idle: Shape | None, back: Picture | None
) -> Shape:
    from recon.bodies.shape import fitted_shape  # Carving need not wait for this import.

    return fitted_shape(source, pose, settings, idle, back)


def _show_depth(directions: list[str]) -> bool:
    """Whether views can be carved. One alone cannot, and nor can two from opposite sides."""
    if len(directions) == 2:
        return abs(turn_of(directions[0]) - turn_of(directions[1])) != 180
    return len(directions) > 2
