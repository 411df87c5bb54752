import numpy as np
import pytest

from recon.geometry.camera import UP, Camera
from recon.geometry.compass import turn_of


@pytest.mark.parametrize(("direction", "step"), [("S", (0, 5)), ("W", (-10, 0)), ("N", (0, -5)), ("E", (10, 0))])
def test_the_figure_faces_the_way_that_its_direction_says(direction, step):
    camera = Camera(turn_of(direction), 30, (64, 96))
    np.testing.assert_allclose(camera.project(np.array([0.0, 0, 10]))[:2], np.add((64, 96), step), atol=1e-9)


def test_projection_and_its_inverses_agree():
    rng = np.random.default_rng(1)
    for _ in range(50):
        camera = Camera(rng.uniform(0, 360), rng.uniform(5, 80), tuple(rng.uniform(0, 99, 2)))
        points = rng.normal(size=(5, 3)) * 30
        seen = camera.project(points)
        np.testing.assert_allclose(camera.unproject(seen[:, :2], seen[:, 2]), points, atol=1e-9)
        np.testing.assert_allclose(camera.onto_plane(seen[:, :2], UP, points[:, 1]), points, atol=1e-8)
        np.testing.assert_allclose(np.cross(camera.right, camera.up), camera.toward, atol=1e-12)
