import numpy as np
import pytest
from scipy import ndimage

import recon
from recon.start.carve.network import convolved
from recon.start.hull.silhouettes import Silhouettes
from tests.support import built_pawn


@pytest.mark.parametrize("side", [1, 2, 3])
def test_the_convolution_agrees_with_scipy(side):
    rng, step = np.random.default_rng(side), 1 + (side == 2)
    grid, weights, bias = (
        rng.normal(size=shape).astype(np.float32) for shape in ((4, 6, 8, 4), (side, side, side, 4, 5), 5)
    )
    result = np.moveaxis(convolved(np.moveaxis(grid, 3, 0), weights, bias), 0, 3)
    expected = sum(
        ndimage.correlate(grid[..., channel], weights[..., channel, 3], mode="constant") for channel in range(4)
    )
    np.testing.assert_allclose(result[..., 3], expected[(slice(step - 1, None, step),) * 3] + bias[3], atol=1e-4)


def test_a_training_example_holds_the_truth_beside_its_clues():
    from scripts.training.examples import example

    found = example(2)["both"]
    carved, true = found[..., 0] < 0, found[..., -1] < 0
    assert 0.7 < (carved & true).sum() / (carved | true).sum() < 0.95


def test_the_benchmark_gives_open3d_the_same_solid_to_carve():
    from diagnostics import benchmark
    from recon.start.hull.cones import fill_hull

    views = built_pawn().views
    grid = benchmark._tight_grid(views)
    ours, theirs = fill_hull(grid, Silhouettes.of(views, fine=False)).values < 0, benchmark._open3d_carve(views, grid)
    assert theirs[ours].mean() > 0.99  # It also keeps every voxel that only touches an outline.
    assert theirs.sum() < 2 * ours.sum()


def test_the_benchmark_times_every_stage(pawn_folder, monkeypatch):
    from diagnostics import benchmark

    monkeypatch.setattr(benchmark, "_ROUNDS", 1)
    rows = benchmark.table({"pawn": benchmark.measure(recon.load(pawn_folder))}).splitlines()
    assert [row.split(" | ")[0] for row in rows[-2:]] == ["| Open3D carve / carve", "| Open3D whole / draft"]
