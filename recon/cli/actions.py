"""`recon build`, `recon demo` and `recon cache`."""

from collections.abc import Sequence
from pathlib import Path

from recon.base.errors import ReconError
from recon.batch.scene import town_folder
from recon.cli.batch import Batch
from recon.cli.options import Options, Running
from recon.cli.printing import note, say
from recon.export.folder import Folder
from recon.export.godot.project import demo_project
from recon.settings.options import STATED, Settings
from recon.tasks.cache import FOLDER_NAME
from recon.tasks.pruning import parse_size, prune, size_of, spelt_size


def build(inputs: Sequence[Path], output: Path, options: Options, running: Running) -> int:
    batch = Batch(inputs, options, running, output)
    for source, delivery in batch.run(batch.deliverer.character, batch.deliverer.scene, batch.deliverer.scenery):
        batch.announce(source, delivery)
    return batch.finish()


def demo(output: Path | None, engine: str | None) -> int:
    from recon.cli.reviewing import report

    town, options = town_folder(), dict[str, object](engine=engine) if engine else {}
    if Settings().updated(options, STATED, "demo").engine == "godot":
        return _godot_demo(output or Path("reports/godot"))
    note("Building and checking the town.")
    inputs = [town / "town.toml", town / "cow-from-one-view.toml", town / "yard" / "yard.tmj"]
    return report(inputs, output or Path("reports/town"), options, Running(), "clips", rebuild=True)


def _godot_demo(output: Path) -> int:
    note("Building the warrior, and his sword, axe and shield.")
    options: Options = {"name": "warrior", "parts": True, "engine": "godot"}
    if status := build([town_folder() / "warrior-parts"], output, options, Running()):
        return status
    files = demo_project("warrior.tscn")
    Folder(output).write(files, None, files)
    say(f"Open this in Godot 4, and press F5: {(output / 'project.godot').resolve()}")
    return 0


def cache(folder: Path, most: str | None) -> None:
    """`folder` is a cache, or an output folder that holds one."""
    limit = None if most is None else parse_size(most)
    if not folder.is_dir():
        raise ReconError(f"{folder}: is not a folder; give an output folder, or what was passed as --cache-dir")
    folder = folder / FOLDER_NAME if (folder / FOLDER_NAME).is_dir() else folder
    before = size_of(folder)
    if limit is not None:
        prune(folder, limit)
    after = size_of(folder)
    say(f"{folder}: {spelt_size(after)} of cache" + ("" if limit is None else f", down from {spelt_size(before)}"))
