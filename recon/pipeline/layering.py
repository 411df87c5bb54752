"""The tasks that make layers into parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from recon.asset.part import Part
from recon.base.arrays import Array
from recon.figure.skeleton import Skin
from recon.figure.skinning import skinned
from recon.finish.rig.skinning import bones_under
from recon.finish.surface.cubes import Lattice
from recon.finish.texture.gathering import Painter
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.motion.owning import parted
from recon.motion.template import Template
from recon.observe.observation import Observation
from recon.pipeline.frames import simplified
from recon.pipeline.recipe import Cels
from recon.settings.groups import SurfaceOptions
from recon.wardrobe.gripping import Grip, grip_of
from recon.wardrobe.held import held_solid, stiff_skin
from recon.wardrobe.layer_frames import LayerFrame, Staging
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
    painter: Painter
    surface: SurfaceOptions
    lattice: Lattice

    def layer_frames(self, drawn: Drawn, most: int | None = _MOST_FRAMES) -> list[LayerFrame]:
        frames = [frame for frame in sorted(drawn) if any(not cel.picture.is_empty for cel in drawn[frame].values())]
        frames = frames[:: len(frames) // (most + 1) + 1 if most else 1]
        found = (LayerFrame.of(frame, drawn[frame], self.figure.screens[frame], self.staging) for frame in frames)
        return [layer_frame for layer_frame in found if layer_frame]


def bare_figure(template: Template, good_poses: Array, poses: Array, frames: Sequence[Sequence[Observation]]) -> Wearer:
    return Wearer.of(parted(template, good_poses), poses, frames)


def layer_cover(setup: LayerSetup, drawn: Drawn) -> Array | None:
    layer_frames = setup.layer_frames(drawn)
    return cover_of(setup.figure, layer_frames) if layer_frames else None


def layers_grip(setup: LayerSetup, guides: Sequence[Drawn]) -> Grip | None:
    seen = [layer_frames for drawn in guides if (layer_frames := setup.layer_frames(drawn, None))]
    return grip_of(setup.figure, seen) if seen else None


def worn_part(setup: LayerSetup, drawn: Drawn, neighbours: Neighbours, is_bare: bool) -> Part | None:
    figure, layer_frames = setup.figure, setup.layer_frames(drawn)
    if not layer_frames or (own := worn_solid(figure, layer_frames, neighbours, is_bare=is_bare)) is None:
        return None
    return _part(
        setup,
        own.field,
        layer_frames,
        figure.poses,
        lambda mesh: figure.skin_of(mesh, bones_under(mesh, own.field, own.owners)),
    )


def held_part(setup: LayerSetup, drawn: Drawn, grip: Grip, bone: int) -> Part | None:
    """`bone` is the number of the grip's."""
    layer_frames = setup.layer_frames(drawn)
    if not layer_frames or (field := held_solid(layer_frames, grip.track, grip.place)) is None:
        return None
    poses = grip.track[:, None].repeat(bone + 1, axis=1)
    return _part(setup, field, layer_frames, poses, lambda mesh: stiff_skin(len(mesh.vertices), bone))


def _part(
    setup: LayerSetup, field: Field, layer_frames: Sequence[LayerFrame], poses: Array, bound: Callable[[Mesh], Skin]
) -> Part:
    options, fine = setup.surface, contour(field)

    def painted(mesh: Mesh) -> Part:
        skin = bound(mesh)
        frames = [
            (skinned(mesh.vertices, skin, poses[layer_frame.frame]), layer_frame.observations)
            for layer_frame in layer_frames
        ]
        paint = setup.painter.unwrapped(mesh, frames)
        return Part(mesh.bare(), paint, skin)

    share = min(max(fine.areas.sum() / setup.figure.template.cloud.area, _FEWEST_TRIANGLES), 1.0)
    return simplified(fine, replace(options, triangles=int(share * options.triangles)), painted, setup.lattice)
