import numpy as np
import pytest

from fixtures.scenery import pictured
from recon.geometry.camera import Camera
from recon.geometry.compass import turn_of
from recon.observe.observation import Observation
from recon.observe.separate import separate
from recon.observe.view import View
from recon.sprites.pictures import Picture
from recon.start.blocks.assembly import FRONT, Assembly, box
from recon.start.blocks.descent import Descent
from recon.start.blocks.details import is_whole
from recon.start.blocks.misfit import NOTHING, Misfit


@pytest.fixture(scope="module")
def wall():
    parts, pictures, pivot = pictured("wall", 2, ["SW", "NW", "NE", "SE"])
    mattes = separate({way: Picture(rgba, "") for way, rgba in pictures.items()}, "auto")
    views = [View(way, Camera(turn_of(way), 30, pivot), matte) for way, matte in mattes.items()]
    corners = parts[0].vertices
    return box(corners.min(axis=0), corners.max(axis=0)), Misfit.of([Observation.of(view) for view in views])


@pytest.mark.parametrize("seed", range(6))
def test_the_rays_meet_an_assembly_where_its_mesh_is(wall, seed):
    rng, misfit = np.random.default_rng(seed), wall[1]
    walls, roof = box((-12, 0, -15), (12, 20, 15)), box((-16, 20, -18), (16, 35, 18))
    roof[1, :4] *= rng.uniform(0.05, 1, 2).repeat(2)
    corners = rng.uniform((-20, 0, -20), (5, 15, 5), (3, 3))
    cuts = [box(low, low + rng.uniform(14, 25, 3) * (1, 0.4, 1)) for low in corners]
    assembly = Assembly(np.array([walls, roof, *cuts]), 2, 2.0 * (seed % 2))
    drawn, true = Descent(misfit, assembly).depths, misfit.depths_of(assembly.mesh())
    assert (true > NOTHING).sum() > 2000
    assert (np.abs(drawn - true) > 0.1).sum() < 0.005 * (true > NOTHING).sum()


def test_the_patterns_alone_find_a_walls_depth(wall):
    true, misfit = wall
    side = FRONT if np.ptp(true[0, 2:4]) < np.ptp(true[0, :2]) else 1

    def pattern_cost(by):
        descent = Descent(misfit, Assembly((true + by * np.eye(5)[side])[None], 1))
        return descent.cost() - descent.cost(with_patterns=False)

    assert min(range(-3, 4), key=pattern_cost) == 0


def test_a_block_that_hangs_in_the_air_is_not_whole():
    post = box((0, 0, 0), (4, 20, 4))
    assert is_whole(Assembly(post[None], 1).mesh())
    assert not is_whole(Assembly(np.array([post, box((-1, 8, -1), (5, 12, 5))]), 1).mesh())
