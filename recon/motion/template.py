"""The figure that is posed to each frame: a solid, a skeleton, and points that say what its surface looks like."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array, unit
from recon.figure.skeleton import HELD, Skeleton, Skin
from recon.figure.skinning import SkinnedFigure
from recon.fit.pose_priors import Masses
from recon.geometry.field import Field
from recon.motion.matching import Model
from recon.motion.scan import Cloud

# The cost of a squared radian: of a swing, and of a twist about the bone's own length.
_LIMB, _HINGE_ASIDE, _TRUNK, _END, _GRIP = (0.15, 0.5), 1.0, (3.0, 3.0), (0.8, 1.2), (0.4, 0.6)


@dataclass(frozen=True, eq=False)
class Template:
    """In px, in the pose of the frame that it was first made from. The skeleton's root never moves."""

    skeleton: Skeleton
    field: Field
    owners: Array  # for each of the field's samples, the bone of the nearest part of the solid
    cloud: Cloud
    skin: Skin  # of the cloud's points
    fitted: SkinnedFigure | None = None  # if its solid was fitted to the frames' pixels

    @property
    def bones(self) -> Array:
        """The bone that each of those points follows most."""
        return self.skin.bones[:, 0].astype(np.int64)

    @property
    def size(self) -> float:
        """The square root of the surface's area, in px. It is about a person's height."""
        return float(np.sqrt(self.cloud.area))

    @property
    def rest(self) -> Array:
        return np.tile(np.eye(3, 4), (len(self.skeleton.names), 1, 1))

    def model(self, points: int) -> Model:
        """The template as the descent takes it, with the first so many of its points."""
        heads, names, cloud = self.skeleton.heads, self.skeleton.names, self.cloud
        masses = Masses.of(self.skeleton, cloud.places, self.bones)
        axes = masses.probes.mean(axis=1) - heads
        for bone in range(len(heads)):
            if len(children := np.flatnonzero(np.array(self.skeleton.parents) == bone)) == 1:
                axes[bone] = heads[children[0]] - heads[bone]
        return Model(
            cloud.places[:points].copy(),
            cloud.normals[:points].copy(),
            self.bones[:points],
            self.skin.bones[:points, 1].astype(np.int64),
            self.skin.weights[:points, 1] / self.skin.weights[:points, :2].sum(axis=1, dtype=float),
            np.array(self.skeleton.parents),
            heads,
            np.array([_stiffness(name, axis) for name, axis in zip(names, unit(axes), strict=True)]),
            masses.links,
            masses.probes,
            masses.percents,
        )


def _stiffness(name: str, axis: Array) -> Array:
    swing, twist = _LIMB
    if name.endswith(("Spine", "Chest", "Shoulder", "Toes")):
        swing, twist = _TRUNK
    elif name.endswith(("Neck", "Head", "Hand", "Foot")):
        swing, twist = _END
    elif name.endswith(HELD):
        swing, twist = _GRIP
    form: Array = swing * np.eye(3) + (twist - swing) * np.outer(axis, axis)
    if name.endswith("LowerLeg"):  # A knee is a hinge.
        form += _HINGE_ASIDE * np.diag([0.0, 1.0, 1.0])
    return form
