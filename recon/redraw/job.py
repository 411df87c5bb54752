"""The job of `recon render`: the model is built and checked as ever, and then drawn."""

from recon.asset.asset import Asset
from recon.asset.sheet import Sheet
from recon.base.errors import CheckError
from recon.checking.verdict import verdict_of
from recon.pipeline.building import asset_steps
from recon.redraw.sheet import sheet_of
from recon.settings.rendering import RenderOptions
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import Steps, Task, result_of


def sheet_steps(sprites: SpriteSet, options: RenderOptions) -> Steps[tuple[Sheet, Asset]]:
    asset = yield from asset_steps(sprites)
    verdict = yield from result_of(Task(verdict_of, (asset, None, sprites if asset.bare else None)))
    if verdict.failure:
        raise CheckError(f"{sprites.source}: {verdict.failure} So no sprites were drawn from it")
    return (yield from result_of(Task(sheet_of, (sprites, asset, options), is_threaded=True))), asset
