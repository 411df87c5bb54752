"""The desktop window."""

import sys
from collections.abc import Sequence

import numpy as np
import pyvista

from diagnostics.delivered.playing import play
from diagnostics.delivered.written import WrittenBody
from diagnostics.pictures import modes
from diagnostics.viewer import stage
from recon.asset.asset import Asset
from recon.base.arrays import Array
from recon.base.errors import ReconError
from recon.checking.animation import Animation, glb_tree, moments_of
from recon.export.glb import asset_glb
from recon.geometry.camera import Camera
from recon.pipeline.still import Stills
from recon.sprites.clips import on_canvas

_SIZE = (1200, 720)
_TICK_MS = 100  # between frames while it plays
_KEYS = (
    "drag: orbit   scroll: zoom   left, right: frame   up, down: clip   space: play   d: direction   m: mode   q: quit"
)


def show_bodies(bodies: Sequence[WrittenBody], title: str) -> None:
    """A scene or an existing file: textured, and nothing to step through."""
    plotter = stage.new_plotter(window_size=_SIZE, title=title)
    for body in bodies:
        stage.add_body(plotter, body, body.texture, lighting=False)
    stage.aim(plotter, bodies, Camera(0, 30), _SIZE[0] / _SIZE[1])
    plotter.enable_terrain_style(mouse_wheel_zooms=True)
    plotter.show()


class CharacterWindow:
    """The sprite on the left and the mesh on the right. A frame is built when it is first shown."""

    def __init__(self, stills: Stills, skinned: Asset | None = None, *, off_screen: bool = False) -> None:
        """If the character is `skinned`, its file is played instead."""
        self.stills, self.skinned, self.is_playing = stills, skinned, False
        self._glb = b"" if skinned is None else asset_glb(skinned)
        self.clip, self.frame = stills.sprites.selection()
        self.mode, self.direction = 0, 0
        self.caption = ""
        self._built: dict[tuple[str, int], tuple[Asset, WrittenBody, Array]] = {}
        self._still()  # A first frame that cannot be built is an error, before any window opens.
        self.plotter = stage.new_plotter(
            shape=(1, 2), window_size=_SIZE, title=stills.sprites.name, off_screen=off_screen
        )
        self.keys = {
            "Left": lambda: self._step(-1),
            "Right": lambda: self._step(1),
            "Up": lambda: self._change_clip(-1),
            "Down": lambda: self._change_clip(1),
            "m": self._next_mode,
            "d": self._next_direction,
            "space": self._toggle_playing,
        }
        for key, action in self.keys.items():
            self.plotter.clear_events_for_key(key)
            self.plotter.add_key_event(key, action)
        self._draw(aim=True)

    def show(self) -> None:
        self.plotter.enable_terrain_style(mouse_wheel_zooms=True)
        self.plotter.add_timer_event(max_steps=sys.maxsize, duration=_TICK_MS, callback=lambda _: self.tick())
        self.plotter.show()

    def tick(self) -> None:
        if self.is_playing:
            self._step(1)

    def _toggle_playing(self) -> None:
        self.is_playing = not self.is_playing

    def _step(self, by: int) -> None:
        self.frame = (self.frame + by) % len(self.clip.frames)
        self._draw()

    def _change_clip(self, by: int) -> None:
        clips = [
            clip for clip in self.stills.sprites.clips if self.skinned is None or clip.name in self.skinned.clip_facts
        ]
        self.clip, self.frame = clips[(clips.index(self.clip) + by) % len(clips)], 0
        self._draw()

    def _next_mode(self) -> None:
        self.mode = (self.mode + 1) % len(modes.MODES)
        self._draw()

    def _next_direction(self) -> None:
        self.direction += 1
        self._draw(aim=True)

    def _still(self) -> tuple[Asset, WrittenBody, Array]:
        """What shows in this frame, and the lines of its bones."""
        key = (self.clip.name, self.frame)
        if key not in self._built:
            built = self.skinned or self.stills.of(self.clip, self.frame)
            glb, moment = self._glb or asset_glb(built), moments_of(built, *key)[-1]
            (shown,) = play(glb, built.source, [[moment]], cropped=False)
            if not shown.bodies:
                raise ReconError("nothing shows in this frame")
            bones = Animation(glb, glb_tree(glb, built.source)).bones(moment) if built.skeleton else np.zeros((0, 2, 3))
            self._built[key] = built, shown.bodies[0].scaled(built.placing.scale), bones * built.placing.scale
        return self._built[key]

    def _draw(self, *, aim: bool = False) -> None:
        mode, label = list(modes.MODES.items())[self.mode]
        self.caption = f"{self.clip.name}, frame {self.frame} of {len(self.clip.frames)}: {label.lower()}"
        self.plotter.suppress_rendering = True  # Or it draws again for every part that is added.
        self.plotter.subplot(0, 1)
        self.plotter.renderer.clear_actors()
        try:
            built, body, bones = self._still()
        except ReconError as error:
            self.caption += f"\n{error}"
        else:
            view = built.own_views[self.direction % len(built.own_views)]  # Frames differ in how many they have.
            self._draw_model(built, body, bones, mode)
            if aim:
                stage.aim(self.plotter, [body], view.camera, _SIZE[0] / 2 / _SIZE[1])
            pictures = on_canvas(self.clip.frames[self.frame], self.stills.sprites.canvas)
            picture = (
                view.matte.picture
                if self.skinned is None
                else pictures.get(view.matte.label) or next(iter(pictures.values()))
            )
            self._draw_sprite(picture.rgba, view.direction)
        self._write(self.caption, "upper_left")
        self.plotter.suppress_rendering = False
        self.plotter.render()

    def _draw_model(self, built: Asset, body: WrittenBody, bones: Array, mode: str) -> None:
        legend: dict[str, str] = {}
        if mode == "texture":
            stage.add_body(self.plotter, body, body.texture, lighting=False, reset_camera=False)
        elif mode in ("source", "observed"):
            legend = modes.source_legend(built) if mode == "source" else modes.observed_legend(built)
            atlas = modes.source_atlas(built) if mode == "source" else modes.observed_atlas(built)
            stage.add_body(self.plotter, body, atlas, reset_camera=False)
        elif mode == "primitives" and built.body is not None and built.body.solids.names:
            legend, solids = modes.part_legend(built), built.body.solids
            for name, ends, radii in zip(
                solids.names, solids.ends + built.placing.contact.translation, solids.radii, strict=True
            ):
                spheres = [
                    pyvista.Sphere(radius=radius, center=end, theta_resolution=12, phi_resolution=9)
                    for end, radius in zip(ends, radii, strict=True)
                ]
                hull = pyvista.merge(spheres).delaunay_3d().extract_surface(algorithm="dataset_surface")
                self.plotter.add_mesh(hull, color=legend[modes.part_label(name)], reset_camera=False)
        elif mode == "bones" and len(bones):
            lines = pyvista.line_segments_from_points(bones.reshape(-1, 3))
            self.plotter.add_mesh(lines, color=modes.BONE, line_width=5, reset_camera=False)
            stage.add_body(self.plotter, body, None, opacity=0.35, reset_camera=False)
        else:
            self.caption += " (it has none)" * (mode in ("primitives", "bones"))
            stage.add_body(self.plotter, body, None, show_edges=mode == "wireframe", reset_camera=False)
        for row, (label, colour) in enumerate(reversed(legend.items())):
            self.plotter.add_text(label, position=(10, 10 + 22 * row), font_size=10, color=colour)

    def _draw_sprite(self, rgba: Array, direction: str) -> None:
        alpha = rgba[..., 3:] / 255
        colours = (rgba[..., :3] * alpha + (1 - alpha) * pyvista.Color(stage.BACKGROUND).int_rgb).astype(np.uint8)
        card = stage.card(np.zeros(3), np.array([rgba.shape[1], 0, 0]), np.array([0, -rgba.shape[0], 0]), colours)
        self.plotter.subplot(0, 0)
        self.plotter.renderer.clear_actors()
        self.plotter.renderer.InteractiveOff()
        stage.add_body(self.plotter, card, colours, lighting=False)
        stage.aim(self.plotter, [card], Camera(0, 0), _SIZE[0] / 2 / _SIZE[1])
        self._write(f"sprite, facing {direction}", "upper_left")
        self._write(_KEYS.replace("   ", "\n"), "lower_left")
        self.plotter.subplot(0, 1)

    def _write(self, text: str, position: str) -> None:
        # VTK reads dollar signs and bars as formulas and tables.
        self.plotter.add_text(
            text.replace("$", r"\$").replace("|", r"\|"), position=position, font_size=9, color="#1b1f27"
        )
