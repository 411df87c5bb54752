import numpy as np
import pytest
from scipy import ndimage

from recon.geometry.filters import blurred, least_within
from recon.geometry.labelling import cells_of, runs_by_piece
from recon.geometry.mesh import connected
from recon.start.hull.outlines import fill_distances


@pytest.mark.parametrize("shape", [(9, 14), (5, 1, 12), (7, 8, 3)])
def test_the_filters_agree_with_scipy(shape):
    values = np.random.default_rng(0).normal(size=shape).astype(np.float32)
    np.testing.assert_allclose(
        blurred(values, 1.7), ndimage.gaussian_filter(values, 1.7, mode="nearest", truncate=3), atol=1e-5
    )
    assert np.array_equal(least_within(values, 2), ndimage.minimum_filter(values, 5))


@pytest.mark.parametrize("seed", range(8))
def test_pieces_agree_with_scipy(seed):
    mask, corners_join = np.random.default_rng(seed).random((7, 9, 11)) < 0.08 + 0.04 * seed, bool(seed % 2)
    runs, labels = runs_by_piece(mask, corners_join=corners_join), np.zeros(mask.shape, int)
    labels[tuple(cells_of(runs).T)] = np.repeat(runs[:, 4], runs[:, 3] - runs[:, 2]) + 1
    assert np.array_equal(labels, ndimage.label(mask, np.ones((3, 3, 3)) if corners_join else None)[0])


@pytest.mark.parametrize("seed", range(5))
def test_groups_agree_with_scipy(seed):
    from scipy.sparse import coo_matrix, csgraph

    pairs = np.random.default_rng(seed).integers(60, size=(15 * seed + 5, 2))
    graph = coo_matrix((np.ones(len(pairs)), tuple(pairs.T)), shape=(60, 60))
    assert np.array_equal(connected(60, pairs), csgraph.connected_components(graph, directed=False)[1])


@pytest.mark.parametrize("scale", [1, 3])
def test_distances_from_a_disc(scale):
    def radii(samples):
        return np.hypot(*((np.indices((40 * samples,) * 2) + 0.5) / samples - 20))

    distances = np.empty((40 * scale,) * 2, np.float32)
    fill_distances(np.clip(10.8 - radii(1), 0, 1).astype(np.float32), scale, distances)
    np.testing.assert_allclose(distances, radii(scale) - 10.3, atol=0.25 + 0.3 / scale, rtol=0.04)
