"""`recon view`."""

from pathlib import Path

from diagnostics.viewer.graphics import require_graphics
from diagnostics.written import WrittenBody, outfit_of, read_bodies
from recon.asset.asset import Asset
from recon.base.errors import ReconError
from recon.base.files import read_bytes, write_atomically
from recon.batch.delivery import families_at_rest
from recon.batch.scene import is_scene, load_scene
from recon.cli.options import Options
from recon.cli.printing import progress_bar, say
from recon.export.glb import asset_glb
from recon.pipeline.building import asset_steps, frame_count
from recon.pipeline.still import Stills
from recon.readers.loading import load
from recon.tasks.cache import Cache
from recon.tasks.executors import core_count
from recon.tasks.runner import Runner
from recon.tasks.task import required, run_here


def view(source: Path, options: Options, screenshot: Path | None, turntable: Path | None) -> None:
    for path, suffix in ((screenshot, ".png"), (turntable, ".gif")):
        if path is not None and path.suffix.lower() != suffix:
            raise ReconError(f"{path}: this picture is a {suffix[1:].upper()}; end its name with {suffix}")
        if path is not None and path.exists() and source.exists() and path.samefile(source):
            raise ReconError(f"{path}: is the input, which would be overwritten; choose another name")
    in_window = screenshot is None and turntable is None
    stills = None if source.suffix.lower() == ".glb" or is_scene(source) else Stills(load(source, **options))
    require_graphics(window=in_window)
    from diagnostics.viewer import pictures, window

    if in_window and stills is not None:
        window.CharacterWindow(stills, _skinned(stills)).show()
        return
    bodies = _bodies(source, options, stills)
    if in_window:
        window.show_bodies(bodies, source.stem)
    for path, draw in ((screenshot, pictures.screenshot), (turntable, pictures.turntable)):
        if path is not None:
            write_atomically(path, draw(bodies))
            say(str(path))


def _skinned(stills: Stills) -> Asset | None:
    """The whole character, if it is to be skinned."""
    sprites = stills.sprites
    if sprites.settings.animation != "skinned":
        return None
    with progress_bar(frame_count(sprites)) as bar:
        done = 0

        def count(work: int) -> None:
            nonlocal done
            done += work
            bar(done, "Poses")

        runner = Runner(Cache(None), core_count(), None, count)
        asset: Asset = required(*runner.run([asset_steps(sprites)]))
    return asset if asset.is_tracked else None


def _bodies(source: Path, options: Options, stills: Stills | None) -> list[WrittenBody]:
    if stills is not None:
        data = asset_glb(_skinned(stills) or stills.selected())
    elif is_scene(source):
        scene = load_scene(source, options)
        if not scene.placements:
            raise ReconError(f"{source}: places nobody; add a [[place]] table with family and at for each figure")
        data = scene.glb(run_here(families_at_rest(scene)))
    else:
        data = read_bytes(source)
    return outfit_of(read_bodies(data, source))
