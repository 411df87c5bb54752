"""What the frames say of points at rest, once a bone has carried them into each frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.base.kernels import kernel
from recon.motion.matching import distance_at
from recon.motion.scan import LEVELS_A_CELL, Scan


@dataclass(frozen=True, eq=False)
class Keyframes:
    """The frames that have a say in the rest shape and its paint."""

    scans: Sequence[Scan]
    poses: Array  # (frames, bones, 3, 4)

    def distances(self, points: Array, bones: Array) -> Array:
        """(frames, points): how far outside each frame's solid each point is, in px, when its bone carries it."""
        found = np.empty((len(self.poses), len(points)), np.float32)
        for row, scan, pose in zip(found, self.scans, self.poses, strict=True):
            _sample(scan.levels, scan.origin, scan.cell, pose, points, bones.astype(np.int64), row)
            row *= scan.cell / LEVELS_A_CELL
        return found

    def is_solid(self, frame: int, points: Array) -> Array:
        """Which of `points` lie in that frame's solid."""
        scan, found = self.scans[frame], np.empty(len(points), np.float32)
        _sample(scan.levels, scan.origin, scan.cell, np.eye(3, 4)[None], points, np.zeros(len(points), np.int64), found)
        return found < 0


@kernel
def _sample(levels: Array, origin: Array, cell: float, pose: Array, points: Array, bones: Array, found: Array) -> None:
    for point in range(len(points)):
        bone, x, y, z = bones[point], points[point, 0], points[point, 1], points[point, 2]
        u = pose[bone, 0, 0] * x + pose[bone, 0, 1] * y + pose[bone, 0, 2] * z + pose[bone, 0, 3]
        v = pose[bone, 1, 0] * x + pose[bone, 1, 1] * y + pose[bone, 1, 2] * z + pose[bone, 1, 3]
        w = pose[bone, 2, 0] * x + pose[bone, 2, 1] * y + pose[bone, 2, 2] * z + pose[bone, 2, 3]
        found[point] = distance_at(levels, origin, cell, u, v, w)[0]
