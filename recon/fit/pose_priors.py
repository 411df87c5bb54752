"""What a plausible pose would not do: come apart at a joint, or jitter. Costs are for each px of a picture's area."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from recon.base.arrays import Array, dot, group_sums, length
from recon.figure.skeleton import EXTRA, HELD, HIPS, Skeleton
from recon.figure.skinning import posed

STEADY = 0.25  # px: a bone that moved less from an anchor is held there firmly
_LINK, _LOOSE_LINK = 1.0, 0.25  # the cost of a joint's coming apart; and of one in no plan, or of a held thing's
_SLIP = 0.7  # px apart, from which that cost grows only as the distance does
BREAKING = 3.0  # times that, from which it grows as the logarithm: the joint has broken, as in a heap of bones
_TETRAHEDRON = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]) / np.sqrt(3)


class Anchors(NamedTuple):
    """Poses that this one should stay near, such as those before and after it."""

    poses: Array  # (anchors, bones, 3, 4)
    holds: Array  # (anchors, bones): the cost of each px between them, for each percent of the body


@dataclass(frozen=True, eq=False)
class Masses:
    """How a figure's surface is shared among its bones."""

    skeleton: Skeleton
    percents: Array  # (bones,)
    probes: Array  # (bones, 4, 3): points at rest that stand for each share

    @classmethod
    def of(cls, skeleton: Skeleton, points: Array, bones: Array) -> "Masses":
        """`points` are spread evenly over the surface, and each follows its one of `bones` most."""
        count = len(skeleton.names)
        counts = np.bincount(bones, minlength=count)
        middles = (group_sums(bones, points, count) + 1e-3 * skeleton.heads) / (counts[:, None] + 1e-3)
        spreads = np.bincount(bones, length(points - middles[bones]), count) / np.maximum(counts, 1)
        return cls(skeleton, 100 * counts / counts.sum(), middles[:, None] + spreads[:, None, None] * _TETRAHEDRON)

    @property
    def is_loose(self) -> Array:
        """(bones,) whether each is in no plan, or is held."""
        return np.array([name.endswith(HELD) or name.startswith(EXTRA) for name in self.skeleton.names])

    @property
    def links(self) -> Array:
        """(bones,) the cost of each joint's coming apart."""
        return np.where(self.is_loose, _LOOSE_LINK, _LINK)

    @property
    def levers(self) -> Array:
        """(bones,) the usual px from each head to what it turns."""
        apart = self.probes - self.skeleton.heads[:, None, None]
        weights = self.skeleton.families * self.percents
        levers: Array = np.sqrt((weights * dot(apart, apart).mean(axis=2)).sum(axis=1) / (weights.sum(axis=1) + 1e-9))
        return levers


def joints_cost(masses: Masses, pose: Array, by_pose: Array) -> float:
    """Limbs keep their lengths. The derivatives are added to `by_pose`."""
    bones = np.arange(HIPS + 1, len(pose))
    parents, heads = np.array(masses.skeleton.parents)[bones], masses.skeleton.heads[bones]
    gaps = (posed(pose, bones, heads) - posed(pose, parents, heads)) / _SLIP
    links, soft = masses.links[bones], np.sqrt(1 + dot(gaps, gaps))
    broken = 1 + (soft - 1) / BREAKING
    pulls = np.einsum("b,bi,bj->bij", 2 * links / soft / broken / _SLIP, gaps, _with_ones(heads))
    by_pose[bones] += pulls
    np.subtract.at(by_pose, parents, pulls)
    return float((2 * links * BREAKING * np.log(broken)).sum())


def anchors_cost(masses: Masses, anchors: Anchors, pose: Array, by_pose: Array) -> float:
    """The cost grows as the distance does, so a bone is free anywhere between two anchors, and still if they are."""
    probes = _with_ones(masses.probes)
    gaps = np.einsum("abij,bpj->abpi", pose - anchors.poses, probes)
    holds, apart = anchors.holds * masses.percents, np.sqrt(STEADY**2 + dot(gaps, gaps).mean(axis=2))
    by_pose += np.einsum("ab,abpi,bpj->bij", holds / apart / probes.shape[1], gaps, probes)
    return float((holds * apart).sum())


def _with_ones(points: Array) -> Array:
    return np.concatenate([points, np.ones((*points.shape[:-1], 1))], axis=-1)
