"""Lit pictures with cast shadows, drawn off screen."""

import io
from collections.abc import Sequence

import numpy as np
import pyvista
from PIL import Image

from diagnostics.delivered.written import WrittenBody
from diagnostics.measuring.render import Caster
from diagnostics.viewer import stage
from recon.base.arrays import Array, dot, unit
from recon.geometry.camera import Camera
from recon.geometry.mesh import Mesh
from recon.sprites.pictures import encode_png

_SUN = unit(np.array([0.55, 1.0, 0.6]))
_FLOOR_TEXELS = 1024
_FLOOR, _SHADE = np.array([168, 186, 150]), 0.6
TURNTABLE_SECONDS = [step / 10 for step in range(36)]


def screenshot(bodies: Sequence[WrittenBody]) -> bytes:
    return encode_png(_shots([bodies], [-20.0], (1280, 800))[0])


def turntable(poses: Sequence[Sequence[WrittenBody]]) -> bytes:
    """`poses` has what shows at each of `TURNTABLE_SECONDS`."""
    shots = _shots(poses, np.linspace(0, 360, len(poses), endpoint=False).tolist(), (640, 480))
    palette = Image.fromarray(np.hstack(shots[::6])).quantize(255)  # One for all frames, or flat areas flicker.
    frames = [Image.fromarray(shot).quantize(palette=palette, dither=Image.Dither.NONE) for shot in shots]
    stream = io.BytesIO()
    frames[0].save(stream, "GIF", save_all=True, append_images=frames[1:], duration=100, loop=0)
    return stream.getvalue()


def _shots(poses: Sequence[Sequence[WrittenBody]], turns: Sequence[float], size: tuple[int, int]) -> list[Array]:
    plotter = stage.new_plotter(off_screen=True, window_size=size, lighting="none")
    everything = list(dict.fromkeys(body for bodies in poses for body in bodies))
    try:
        shots, lit = [], None
        for bodies, turn in zip(poses, turns, strict=True):
            if bodies is not lit:
                plotter.clear_actors()
                _light(plotter, lit := bodies, everything)
            stage.aim(plotter, everything, Camera(turn, 28), size[0] / size[1])
            plotter.render()
            shots.append(np.array(plotter.screenshot())[..., :3])
        return shots
    finally:
        plotter.close()


def _light(plotter: pyvista.Plotter, bodies: Sequence[WrittenBody], everything: Sequence[WrittenBody]) -> None:
    """The sun stands still, so shadows are ray cast once for each pose. The floor has room for `everything`."""
    caster = Caster(bodies)
    middle, radius, half_height = stage.extent(everything)
    for body in bodies:
        stage.add_body(plotter, body, body.texture, _sunlight(body, caster), lighting=False)
    reach = radius + 1.7 * half_height
    across, down = np.meshgrid(*[np.linspace(-reach, reach, _FLOOR_TEXELS)] * 2)
    floor = np.column_stack([across.ravel() + middle[0], np.zeros(across.size), down.ravel() + middle[2]])
    shaded = caster.blocked(floor, _SUN).reshape(across.shape)
    fade = np.clip((1 - np.hypot(across, down) / reach) * 12, 0, 1)[..., None]
    colours = (
        fade * _FLOOR * np.where(shaded, _SHADE, 1)[..., None] + (1 - fade) * pyvista.Color(stage.BACKGROUND).int_rgb
    )
    sides = 2 * reach * np.eye(3)
    ground = stage.card(floor[0], sides[0], sides[2], colours.astype(np.uint8))
    stage.add_body(plotter, ground, ground.texture, lighting=False)


def _sunlight(body: WrittenBody, caster: Caster) -> Array:
    """How bright each corner is: by its slope to the sun, unless something stands between."""
    mesh = Mesh.welded(body.corners)
    lifted = mesh.vertices + 0.01 * np.ptp(mesh.vertices, axis=0).max() * mesh.vertex_normals
    in_sun = ~caster.blocked(lifted, _SUN)
    brightness = _SHADE + (1 - _SHADE) * in_sun * np.sqrt(np.maximum(dot(mesh.vertex_normals, _SUN), 0))
    corners: Array = brightness[mesh.faces]
    return corners
