import numpy as np

from fixtures.modelling import Node
from recon.base.arrays import dot, length, unit
from recon.geometry.contour import contour
from recon.geometry.field import Field
from recon.motion.capture import Capture
from recon.motion.embossing import embossed
from recon.motion.voting import Jury
from recon.wardrobe.held import stiff_skin
from tests.support import SMALL, SMALL_PIVOT, build, shots, without_shadow


def test_ripples_that_the_light_does_not_show_are_taken_out_and_the_bulk_stays():
    root, middle = Node(), np.array([0, 18, 0])
    root.ball("linen", tuple(middle), (16, 16, 16))
    views = {name: without_shadow(shot) for name, shot in shots(root.parts, 30, SMALL_PIVOT, SMALL).items()}
    capture = Capture.of(build(views, pivot=SMALL_PIVOT, elevation=30, ground=False, quality="draft").shape)
    grid = Field.around(middle - 18, middle + 18, 0.8)
    points = grid.points(np.ones(grid.values.shape, bool))
    ripples = 0.3 * np.sin(1.3 * points[:, 0]) * np.cos(1.3 * points[:, 2])
    mesh = contour(grid.with_values((length(points - middle) - 16 + ripples).reshape(grid.values.shape)))
    smooth = embossed(mesh, stiff_skin(len(mesh.vertices), 0), Jury([capture], np.eye(3, 4)[None, None]))

    def slant(one):
        upper = one.vertices[:, 1] > middle[1]
        return np.degrees(np.arccos(dot(one.vertex_normals, unit(one.vertices - middle))[upper].clip(-1, 1))).mean()

    assert slant(smooth) < 0.75 * slant(mesh)
    assert abs(smooth.volumes.sum() / mesh.volumes.sum() - 1) < 0.01
