"""A clip as a run of meshes, of which one shows at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.geometry.mesh import Mesh
from recon.settings.values import BACK_AND_FORTH, LOOP
from recon.sprites.clips import SpriteClip
from recon.texture.paint import Paint
from recon.views.decal import Decal

NOTHING = -1  # in place of a pose's number
USUAL_FPS = 10.0


@dataclass(frozen=True, eq=False)
class Pose:
    """What a file holds of one frame. Lengths are in sprite pixels."""

    vertices: Array
    faces: Array
    uv: Array  # (faces, 3, 2) float32
    atlas: Array
    decal: Decal | None
    influences: tuple[Array, Array] | None = None  # for a rig: each vertex's four bones, and their weights
    lower: tuple["Pose", ...] = ()  # the levels of detail under this one
    error: float = 0.0  # for such a level: the furthest that it and the full mesh lie apart

    @classmethod
    def of(cls, mesh: Mesh, painted: Paint, decal: Decal | None) -> "Pose":
        return cls(mesh.vertices, mesh.faces.astype(np.int32), painted.uv.astype(np.float32), painted.atlas, decal)

    @property
    def mesh(self) -> Mesh:
        return Mesh(self.vertices, self.faces.astype(np.int64))


@dataclass(frozen=True, eq=False)
class Track:
    """One clip, step by step. Going back and forth is spelt out, so a player need only repeat it."""

    name: str
    loop: str
    times: Array  # (steps + 1,) seconds at which each step starts, and then the end
    frames: tuple[int, ...]  # the source's frame at each step
    poses: tuple[int, ...]  # the pose that shows it, or NOTHING


def track(clip: SpriteClip, poses: Sequence[int], fps: float | None) -> Track:
    """`poses` gives the pose of each of the clip's frames. `fps` overrides the source's timing."""
    count = len(poses)
    own = [next((frame.picture.seconds for frame in pose.values()), None) for pose in clip.frames]
    seconds = np.full(count, 1 / (fps or USUAL_FPS))
    if fps is None and clip.seconds:
        seconds = np.array(own, float) if all(own) else seconds
        seconds *= clip.seconds / seconds.sum()
    frames = list(range(count))
    if clip.loop == BACK_AND_FORTH:
        frames += frames[::-1] if clip.repeats_ends else frames[-2:0:-1]
    times = np.round(np.concatenate([[0], np.cumsum(seconds[frames])]), 6)
    return Track(clip.name, clip.loop or LOOP, times, tuple(frames), tuple(poses[frame] for frame in frames))
