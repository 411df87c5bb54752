"""The tasks that make layers into parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from recon.asset.part import Part
from recon.base.arrays import Array
from recon.figure.skeleton import Skin
from recon.figure.skinning import skinned
from recon.finish.texture.paint import Paint
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.pipeline.finishing import Finisher
from recon.pipeline.recipe import Cels
from recon.wardrobe.gripping import Grip, grip_of
from recon.wardrobe.held import held_solid
from recon.wardrobe.layer_frames import LayerFrame, Staging
from recon.wardrobe.sharing import is_carried
from recon.wardrobe.wearer import Wearer
from recon.wardrobe.worn import Neighbours, cover_of, worn_solid

_MOST_FRAMES = 48  # that shape and paint a layer
_FEWEST_TRIANGLES = 0.15  # of the whole figure's, for a part however small

Drawn = Mapping[int, Cels]  # a layer's pictures, by the number of the frame's pose


@dataclass(frozen=True, eq=False)
class LayerSetup:
    """What every layer is fitted to."""

    figure: Wearer
    staging: Staging
    finisher: Finisher

    def layer_frames(self, drawn: Drawn, most: int | None = _MOST_FRAMES) -> list[LayerFrame]:
        frames = [frame for frame in sorted(drawn) if any(not cel.picture.is_empty for cel in drawn[frame].values())]
        frames = frames[:: len(frames) // (most + 1) + 1 if most else 1]
        found = (LayerFrame.of(frame, drawn[frame], self.figure.screens[frame], self.staging) for frame in frames)
        return [layer_frame for layer_frame in found if layer_frame]


def layer_cover(setup: LayerSetup, drawn: Drawn) -> Array | None:
    layer_frames = setup.layer_frames(drawn)
    return cover_of(setup.figure, layer_frames) if layer_frames else None


def layers_grip(setup: LayerSetup, guides: Sequence[Drawn]) -> Grip | None:
    seen = [layer_frames for drawn in guides if (layer_frames := setup.layer_frames(drawn, None))]
    return grip_of(setup.figure, seen) if seen else None


def is_carried_by(setup: LayerSetup, drawn: Drawn, grip: Grip) -> bool:
    return is_carried(setup.layer_frames(drawn), grip.track, grip.place)


def worn_part(setup: LayerSetup, drawn: Drawn, neighbours: Neighbours, is_bare: bool) -> Part | None:
    figure, layer_frames = setup.figure, setup.layer_frames(drawn)
    if not layer_frames or (own := worn_solid(figure, layer_frames, neighbours, is_bare=is_bare)) is None:
        return None
    finisher, is_worn = _finisher_for(setup, own.field), bool(neighbours.under) or not is_bare
    return finisher.skinned(own, figure.poses, _painting(finisher, layer_frames, figure.poses), is_worn=is_worn)


def held_part(setup: LayerSetup, drawn: Drawn, grip: Grip, bone: int) -> Part | None:
    """`bone` is the number of the grip's."""
    layer_frames = setup.layer_frames(drawn)
    if not layer_frames or (field := held_solid(layer_frames, grip.track, grip.place)) is None:
        return None
    poses = grip.track[:, None].repeat(bone + 1, axis=1)
    finisher, bind = _finisher_for(setup, field), setup.figure.rigging.skeleton.bind
    return finisher.held(
        field, bone, None if bind is None else bind[grip.hand], _painting(finisher, layer_frames, poses)
    )


def _finisher_for(setup: LayerSetup, field: Field) -> Finisher:
    finisher = setup.finisher.for_a_share(min(max(field.area / setup.figure.rigging.size**2, _FEWEST_TRIANGLES), 1.0))
    return replace(finisher, painter=replace(finisher.painter, is_alone=bool(finisher.painter.options.texture_size)))


def _painting(finisher: Finisher, layer_frames: Sequence[LayerFrame], poses: Array) -> Callable[[Mesh, Skin], Paint]:
    return lambda mesh, skin: finisher.painter.unwrapped(
        mesh, [(skinned(mesh.vertices, skin, poses[own.frame]), own.observations) for own in layer_frames]
    )
