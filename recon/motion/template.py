"""The figure that is posed to each frame: a solid, a skeleton, and points that say what its surface looks like."""

from dataclasses import dataclass, fields

import numpy as np
from scipy.spatial import cKDTree

from recon.base.arrays import Array, unit
from recon.figure.skeleton import HELD, Skin
from recon.figure.skinning import SkinnedFigure, heaviest
from recon.finish.rig.kinds import body_in
from recon.finish.rig.rigging import Rigging
from recon.finish.rig.skeletons import rigging_of
from recon.fit.pose_priors import Masses
from recon.motion.matching import Model
from recon.motion.scan import Cloud, Scan

# The cost of a squared radian: of a swing, and of a twist about the bone's own length.
_LIMB, _HINGE_ASIDE, _TRUNK, _END, _GRIP = (0.15, 0.5), 1.0, (3.0, 3.0), (0.8, 1.2), (0.4, 0.6)
# Of its size. The mesh is never cut at a joint, so a head that went after flying gore would be on a stalk.
_SLACK = 0.1


@dataclass(frozen=True, eq=False)
class Template(Rigging):
    """In the pose of the frame that it was first made from."""

    cloud: Cloud
    skin: Skin  # of the cloud's points
    fitted: SkinnedFigure | None = None  # if its solid was fitted to the frames' pixels

    @classmethod
    def of(cls, scan: Scan, kind: str | None) -> "Template":
        """Of the frame at rest. `kind` is the type that the user stated, if any."""
        field, cloud = scan.field, scan.cloud
        body = scan.body or body_in(field, kind, scan.observations)
        rigging = rigging_of(field, None if body is None or body.kind == "prop" else body, float(np.sqrt(cloud.area)))
        inside = field.values < 0
        bones = rigging.owners[inside][cKDTree(field.points(inside)).query(cloud.places)[1]]
        return cls(**vars(rigging), cloud=cloud, skin=heaviest(np.eye(len(rigging.rest))[bones]))

    @property
    def rigging(self) -> Rigging:
        """Less what only the search and the fit need."""
        return Rigging(**{own.name: getattr(self, own.name) for own in fields(Rigging)})

    @property
    def bones(self) -> Array:
        """The bone that each of those points follows most."""
        return self.skin.bones[:, 0].astype(np.int64)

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
            np.where(masses.is_loose, np.inf, _SLACK * self.size),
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
