import numpy as np

from diagnostics.measuring.render import Framing, Renderer
from recon.geometry.raster import rasterize
from tests.support import SMALL, built_pawn, written


def test_it_draws_what_open3d_ray_casts():
    built = built_pawn()
    for view in built.views:
        ours = rasterize(view.camera.project(built.mesh.corners), SMALL).faces >= 0
        theirs = Renderer(written(built)).picture(view.camera, Framing(0, 0, *SMALL))[..., 3] > 0
        assert (ours != theirs).sum() <= 1 < ours.sum()


def test_the_nearer_face_wins_and_reach_widens_it():
    far = np.array([[1, 1, 0], [9, 1, 0], [1, 9, 0]], float)
    corners = np.stack([far + np.array([0, 0, 2]), far])
    assert set(rasterize(corners, (10, 10)).faces.ravel()) == {-1, 0}
    assert rasterize(corners, (10, 10)).faces[0, 3] == -1
    assert rasterize(corners, (10, 10), reach=1).faces[0, 3] == 0
