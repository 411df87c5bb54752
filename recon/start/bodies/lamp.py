"""A cast shadow as a second view. It is the figure's outline as the lamp sees it, and so it shows depth."""

from dataclasses import dataclass

import cv2
import numpy as np

from recon.base.arrays import Array, transform, unit
from recon.geometry.camera import UP, Camera, pixel_centres
from recon.geometry.ground import LOWEST_ELEVATION
from recon.geometry.masks import grown
from recon.observe.casting import CAST, Casting
from recon.observe.view import Matte
from recon.start.bodies.evidence import Evidence, unit_of

_LEAST_SHADOW = 0.15  # of the body's area
_BEHIND_THE_BODY = 1e-6  # px: it costs nothing for a shadow to fall where the figure hides it
_ROOM = 4  # px round the shadow in the lamp's picture


@dataclass(frozen=True, eq=False)
class Lamp:
    """Model space here is that of the picture's camera, unturned and with its pivot at pixel (0, 0)."""

    matrix: Array  # (3, 4) from there to the lamp's (column, row, depth)
    evidence: Evidence

    @classmethod
    def of(cls, matte: Matte, casting: Casting | None, elevation: float) -> "Lamp | None":
        """None unless the picture has a shadow that a lamp cast, and that is large enough to read."""
        camera, shadow = Camera(0, elevation), matte.painted_shadow
        if casting is None or casting.kind != CAST or elevation < LOWEST_ELEVATION:
            return None
        toward = unit(UP - camera.onto_plane(np.array(casting.lean), UP, 0.0))
        right = unit(np.cross(toward, (0.0, 0.0, 1.0)))
        axes = np.stack([right, np.cross(toward, right), toward])
        on_ground = transform(camera.onto_plane(np.eye(2), UP, 0.0), axes[:2]).T
        places = transform(pixel_centres(matte.body | shadow), on_ground)
        corner = places.min(axis=0) - _ROOM
        width, height = (places.max(axis=0) - corner + _ROOM).astype(int)
        warp = np.column_stack([on_ground, on_ground.sum(axis=1) / 2 - corner - 0.5])

        def warped(mask: Array) -> Array:
            seen: Array = cv2.warpAffine(mask.astype(np.float32), warp, (int(width), int(height))) > 0.5
            return seen

        seen = warped(shadow)
        if seen.sum() < _LEAST_SHADOW * matte.body.sum():
            return None
        hidden = warped(shadow | grown(matte.body)) & ~seen
        evidence = Evidence.of_masks(seen, hidden, np.zeros_like(seen), unit_of(matte.body))
        return cls(np.column_stack([axes, [*-corner, 0.0]]), evidence)

    def misfit(self, cones: Array) -> Array:
        """The residuals of `cones` (fits, nudges, cones, 2 ends, x y z radius) against the shadow."""
        places = transform(cones[..., :3], self.matrix[:, :3]) + self.matrix[:, 3]
        no_limbs = np.zeros(cones.shape[2], bool)
        return self.evidence.misfit(np.concatenate([places, cones[..., 3:]], axis=-1), no_limbs, _BEHIND_THE_BODY)
