"""`recon view`."""

from pathlib import Path

from diagnostics.delivered.playing import poses_of
from diagnostics.delivered.written import outfit_of, read_bodies
from diagnostics.pictures.signed import refuse_other_picture, write_picture
from diagnostics.viewer.graphics import require_graphics
from recon.asset.asset import Asset
from recon.base.errors import ReconError, suggest
from recon.base.files import read_bytes
from recon.base.threads import core_count
from recon.batch.delivery import families_at_rest
from recon.batch.scene import Family, is_scene, load_scene
from recon.checking.animation import Animation
from recon.cli.asking import with_answers
from recon.cli.options import Options
from recon.cli.printing import progress_bar, say
from recon.export.glb import asset_glb
from recon.pipeline.building import animation_of, asset_steps, frame_count, wanted_clips
from recon.pipeline.still import Stills
from recon.settings.values import clip_names
from recon.tasks.cache import Cache
from recon.tasks.runner import Runner
from recon.tasks.task import required, run_here


def view(source: Path, options: Options, screenshot: Path | None, turntable: Path | None) -> None:
    for path, suffix in ((screenshot, ".png"), (turntable, ".gif")):
        if path is not None and path.suffix.lower() != suffix:
            raise ReconError(f"{path}: this picture is a {suffix[1:].upper()}; end its name with {suffix}")
        if path is not None:
            refuse_other_picture(path)
    in_window = screenshot is None and turntable is None
    is_sprites = source.suffix.lower() != ".glb" and not is_scene(source)
    stills = with_answers(_stills, Family(source, options)) if is_sprites else None
    require_graphics(window=in_window)
    from diagnostics.viewer import pictures, window

    if in_window and stills is not None:
        window.CharacterWindow(stills, _skinned(stills)).show()
        return
    data = _model(source, options, stills)
    if in_window:
        window.show_bodies(outfit_of(read_bodies(data, source)), source.stem)
    clips = _chosen_clips(data, source, options, stills)
    if screenshot is not None:
        write_picture(screenshot, pictures.screenshot(poses_of(data, source, clips, [0.0])[0]))
        say(str(screenshot))
    if turntable is not None:
        write_picture(turntable, pictures.turntable(poses_of(data, source, clips, pictures.TURNTABLE_SECONDS)))
        say(str(turntable))


def _stills(family: Family) -> Stills:
    stills = Stills(family.load())
    stills.selected()
    return stills


def _chosen_clips(data: bytes, source: Path, options: Options, stills: Stills | None) -> list[int]:
    """The numbers in the file of those that `clip` names."""
    if stills is None and ("clip" not in options or is_scene(source)):
        return []
    names = list(Animation.of(data, source).extras.get("clips", ()))
    if stills is not None:
        wanted = stills.sprites.chosen_clips if stills.sprites.settings.clip else []
        return [names.index(clip.name) for clip in wanted if clip.name in names]
    folded, numbers = [name.casefold() for name in names], []
    for name in clip_names(options["clip"]):
        if name.strip().casefold() not in folded:
            raise ReconError(f"{source}: has no clip '{name}'; {suggest(name, names) if names else 'drop --clip'}")
        numbers.append(folded.index(name.strip().casefold()))
    return numbers


def _skinned(stills: Stills) -> Asset | None:
    asset = _whole(stills) if animation_of(stills.sprites) != "flipbook" and wanted_clips(stills.sprites) else None
    return asset if asset and asset.is_tracked else None


def _whole(stills: Stills) -> Asset:
    sprites = stills.sprites
    with progress_bar(frame_count(sprites)) as bar:
        done = 0

        def count(work: int) -> None:
            nonlocal done
            done += work
            bar(done, "Building")

        runner = Runner(Cache(None), core_count(), None, count)
        asset: Asset = required(*runner.run([asset_steps(sprites)]))
    return asset


def _model(source: Path, options: Options, stills: Stills | None) -> bytes:
    if stills is not None:
        settings = stills.sprites.settings
        return asset_glb(_whole(stills) if settings.animation == "skinned" or settings.clip else stills.selected())
    if not is_scene(source):
        return read_bytes(source)
    scene = load_scene(source, options)
    if not scene.placements:
        raise ReconError(f"{source}: places nobody; add a [[place]] table with family and at for each figure")
    return scene.glb(run_here(families_at_rest(scene)))
