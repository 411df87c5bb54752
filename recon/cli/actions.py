"""`recon build` and `recon demo`."""

from collections.abc import Sequence
from pathlib import Path

from recon.batch.delivery import Deliverer
from recon.batch.scene import town_folder
from recon.cli.batch import Batch
from recon.cli.options import Options, Running
from recon.cli.printing import note


def build(inputs: Sequence[Path], output: Path, options: Options, running: Running) -> int:
    batch = Batch(inputs, options, running, output)
    deliverer, members = Deliverer(output, batch.cache), batch.work.characters
    jobs = [(member.source, member.frames, deliverer.character(member)) for member in members]
    jobs += [(scene.source, 0, deliverer.scene(scene, members)) for scene in batch.work.scenes]
    for source, delivery in batch.run(jobs):
        batch.announce(source, delivery)
    return batch.finish()


def demo(output: Path) -> int:
    from recon.cli.reviewing import report

    town = town_folder()
    note("The first run after installing also compiles the inner loops.")
    return report([town / "town.toml", town / "cow-from-one-view.toml"], output, {}, Running(), "clips", rebuild=True)
