"""The shape of a prop as a few flat faces."""

from dataclasses import dataclass, replace

import numpy as np

from recon.base.arrays import Array
from recon.geometry.mesh import Mesh


@dataclass(frozen=True, eq=False)
class Form:
    name: str  # one of the values of the option `form`
    mesh: Mesh
    axes: Array  # (3, 3) its own X, Y and Z, as rows
    middle: Array  # a point on the upright line about which its sides match
    complexity: float = 0.0  # how many numbers it takes to say which one it is

    def moved(self, by: Array) -> "Form":
        return replace(self, mesh=self.mesh.moved(by), middle=self.middle + by)

    @property
    def base(self) -> Array:
        """Where its upright line meets the level of its lowest point."""
        return np.array([self.middle[0], self.mesh.lowest, self.middle[2]])

    @property
    def symmetries(self) -> Array:
        """(n, 3, 3) maps about `middle` that take a hidden side to a seen one, the likeliest first."""
        mirrors = [np.diag(signs) for signs in ((-1, 1, 1), (1, 1, -1), (-1, 1, -1))]
        quarter = np.array([[0, 0, 1], [0, 1, 0], [-1, 0, 0]])
        maps: Array = np.einsum("ji,njk,kl->nil", self.axes, np.array([*mirrors, quarter, quarter.T]), self.axes)
        return maps
