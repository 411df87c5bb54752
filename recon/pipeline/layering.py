"""The tasks that make layers into parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from recon.anatomy.skeleton import Skin
from recon.asset.part import Part
from recon.base.arrays import Array
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.motion.owning import parted
from recon.motion.puppet import Puppet, owners_under
from recon.motion.skin import skinned
from recon.pipeline.frames import simplified
from recon.pipeline.recipe import Cels
from recon.settings.groups import SurfaceOptions
from recon.surface.cubes import Lattice
from recon.texture.gathering import unwrapped_paint
from recon.texture.sight import Snapshot
from recon.wardrobe.figure import Figure
from recon.wardrobe.glimpses import Glimpse, Staging
from recon.wardrobe.gripping import Grip, grip_of
from recon.wardrobe.held import held_solid, stiff_skin
from recon.wardrobe.worn import Neighbours, cover_of, worn_solid

_MOST_FRAMES = 48  # that shape and paint a layer
_FEWEST_TRIANGLES = 0.15  # of the whole figure's, for a part however small

Drawn = Mapping[int, Cels]  # a layer's pictures, by the number of the frame's pose


@dataclass(frozen=True, eq=False)
class Tailoring:
    """What every layer is fitted to."""

    figure: Figure
    staging: Staging
    labels: Sequence[str]  # of the views
    surface: SurfaceOptions
    blends: bool
    lattice: Lattice

    def glimpses(self, drawn: Drawn, most: int | None = _MOST_FRAMES) -> list[Glimpse]:
        frames = [frame for frame in sorted(drawn) if any(not cel.picture.is_empty for cel in drawn[frame].values())]
        frames = frames[:: len(frames) // (most + 1) + 1 if most else 1]
        found = (Glimpse.of(frame, drawn[frame], self.figure.screens[frame], self.staging) for frame in frames)
        return [glimpse for glimpse in found if glimpse]


def bare_figure(puppet: Puppet, good_poses: Array, poses: Array, frames: Sequence[Sequence[Snapshot]]) -> Figure:
    return Figure.of(parted(puppet, good_poses), poses, frames)


def layer_cover(tailoring: Tailoring, drawn: Drawn) -> Array | None:
    glimpses = tailoring.glimpses(drawn)
    return cover_of(tailoring.figure, glimpses) if glimpses else None


def layers_grip(tailoring: Tailoring, guides: Sequence[Drawn]) -> Grip | None:
    seen = [glimpses for drawn in guides if (glimpses := tailoring.glimpses(drawn, None))]
    return grip_of(tailoring.figure, seen) if seen else None


def worn_part(tailoring: Tailoring, drawn: Drawn, neighbours: Neighbours, is_bare: bool) -> Part | None:
    figure, glimpses = tailoring.figure, tailoring.glimpses(drawn)
    if not glimpses or (own := worn_solid(figure, glimpses, neighbours, is_bare=is_bare)) is None:
        return None
    return _part(
        tailoring,
        own.field,
        glimpses,
        figure.poses,
        lambda mesh: figure.skin_of(mesh, owners_under(mesh, own.field, own.owners)),
    )


def held_part(tailoring: Tailoring, drawn: Drawn, grip: Grip, bone: int) -> Part | None:
    """`bone` is the number of the grip's."""
    glimpses = tailoring.glimpses(drawn)
    if not glimpses or (field := held_solid(glimpses, grip.track, grip.place)) is None:
        return None
    poses = grip.track[:, None].repeat(bone + 1, axis=1)
    return _part(tailoring, field, glimpses, poses, lambda mesh: stiff_skin(len(mesh.vertices), bone))


def _part(
    tailoring: Tailoring, field: Field, glimpses: Sequence[Glimpse], poses: Array, bound: Callable[[Mesh], Skin]
) -> Part:
    options, fine = tailoring.surface, contour(field)

    def painted(mesh: Mesh) -> Part:
        skin = bound(mesh)
        frames = [(skinned(mesh.vertices, skin, poses[glimpse.frame]), glimpse.snapshots) for glimpse in glimpses]
        paint = unwrapped_paint(mesh, frames, tailoring.labels, blends=tailoring.blends, delight=options.delight)
        return Part(mesh.bare(), paint, skin)

    share = min(max(fine.areas.sum() / tailoring.figure.puppet.cloud.area, _FEWEST_TRIANGLES), 1.0)
    return simplified(fine, replace(options, triangles=int(share * options.triangles)), painted, tailoring.lattice)
