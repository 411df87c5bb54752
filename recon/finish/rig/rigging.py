"""A solid with a skeleton in it."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.figure.skeleton import Skeleton, Skin
from recon.geometry.field import Field
from recon.geometry.masks import carried_on
from recon.geometry.mesh import Mesh

Pairs = frozenset[tuple[int, int]]  # of bones, the lower number first


@dataclass(frozen=True, eq=False)
class Rigging:
    """In px, before ground contact. The skeleton's root never moves."""

    skeleton: Skeleton
    field: Field
    owners: Array  # for each of the field's samples, the bone of the nearest part of the solid
    size: float  # the square root of the figure's surface, which is about a person's height
    webs: Pairs  # that cloth or skin joins, however far they part
    known: tuple[Mesh, Skin] | None  # a surface near its own, whose weights it is to have
    is_whole: bool  # whether it is all of the figure, and not a garment
    is_walker: bool  # whether its gaits are invented or drawn, so that its weights cannot be fitted to them

    @property
    def is_robed(self) -> bool:
        """Whether something joins a person's shins."""
        return tuple(bone for bone, name in enumerate(self.skeleton.names) if name.endswith("LowerLeg")) in self.webs

    @property
    def rest(self) -> Array:
        return np.tile(np.eye(3, 4), (len(self.skeleton.names), 1, 1))


def spread(owners: Array) -> Array:
    """Each sample of bone 0 given to the nearest that has another."""
    return carried_on(owners, owners > 0)
