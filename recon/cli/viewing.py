"""`recon view`."""

from pathlib import Path

from diagnostics.viewer.graphics import require_graphics
from diagnostics.written import WrittenBody, read_bodies
from recon.base.errors import ReconError
from recon.base.files import read_bytes, write_atomically
from recon.batch.delivery import families_at_rest
from recon.batch.scene import is_scene, load_scene
from recon.cli.options import Options
from recon.cli.printing import say
from recon.export.glb import character_glb, scene_glb
from recon.pipeline.character import Character
from recon.readers.loading import load
from recon.tasks.task import run_here


def view(source: Path, options: Options, screenshot: Path | None, turntable: Path | None) -> None:
    for path, suffix in ((screenshot, ".png"), (turntable, ".gif")):
        if path is not None and path.suffix.lower() != suffix:
            raise ReconError(f"{path}: this picture is a {suffix[1:].upper()}; end its name with {suffix}")
        if path is not None and path.exists() and source.exists() and path.samefile(source):
            raise ReconError(f"{path}: is the input, which would be overwritten; choose another name")
    in_window = screenshot is None and turntable is None
    character = None if source.suffix.lower() == ".glb" or is_scene(source) else Character(load(source, **options))
    require_graphics(window=in_window)
    from diagnostics.viewer import pictures, window

    if in_window and character is not None:
        window.CharacterWindow(character).show()
        return
    bodies = _bodies(source, options, character)
    if in_window:
        window.show_bodies(bodies, source.stem)
    for path, draw in ((screenshot, pictures.screenshot), (turntable, pictures.turntable)):
        if path is not None:
            write_atomically(path, draw(bodies))
            say(str(path))


def _bodies(source: Path, options: Options, character: Character | None) -> list[WrittenBody]:
    if character is not None:
        data = character_glb(character.selected())
    elif is_scene(source):
        scene = load_scene(source, options)
        if not scene.placements:
            raise ReconError(f"{source}: places nobody; add a [[place]] table with family and at for each figure")
        data = scene_glb(scene, run_here(families_at_rest(scene)))
    else:
        data = read_bytes(source)
    return read_bodies(data, source)
