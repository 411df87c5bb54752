"""`recon render`."""

from collections.abc import Sequence
from pathlib import Path

from diagnostics.report.ring import sprites_steps
from recon.base.errors import ReconError
from recon.batch.delivery import Delivery
from recon.batch.scene import Scene
from recon.batch.scenery import Scenery
from recon.batch.workload import Member
from recon.cli.batch import Batch
from recon.cli.options import Options, Running
from recon.settings.rendering import RenderOptions
from recon.tasks.task import Steps

_OF_FILES = ("format", "engine", "lods", "outline", "uv_guide", "bone_names", "root_motion", "swaps")


def render(inputs: Sequence[Path], output: Path, options: Options, own: Options, running: Running) -> int:
    wanted = RenderOptions.of(own, inputs[0])
    if idle := [name for name in _OF_FILES if options.get(name)]:
        raise ReconError(
            f"{inputs[0]}: --{idle[0].replace('_', '-')} is for a model's file; drop it. --layout chooses the sprites'"
        )
    batch = Batch(inputs, options, running, output, with_glb=True)
    batch.work.scenes.clear()  # Their families are drawn.

    def character(member: Member) -> Steps[Delivery]:
        return sprites_steps(member, wanted, batch.deliverer)

    def refused(item: Scene | Scenery, *_: object) -> Steps[Delivery]:
        yield []
        raise ReconError(
            f"{item.source}: is a map or an effect, which has no figure to turn; for an effect, pass --type prop"
        )

    for source, delivery in batch.run(character, refused, refused):
        batch.announce(source, delivery)
    return batch.finish()
