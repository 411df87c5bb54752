import numpy as np
import pytest
from scipy import ndimage

from recon.finish.texture import flattening
from recon.finish.texture.packing import GAP, packed_charts
from recon.geometry.raster import rasterize
from tests.support import built_town

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


def shared_texels(places, size):
    """The share of the covered samples, at four to a texel, that lie in more than one face."""
    places = np.pad(2 * places, ((0, 0), (0, 0), (0, 1)))
    places[..., 2] = np.arange(len(places))[:, None]
    first, last = (rasterize(places * (1, 1, sign), np.multiply(size, 2)).faces for sign in (1, -1))
    return (first != last).sum() / (first >= 0).sum()


def assert_paintable(mesh, paint):
    size = paint.sources.shape
    places = np.pad(paint.uv * size[::-1], ((0, 0), (0, 0), (0, 1)))
    drawn = rasterize(places, size).faces >= 0
    charts, count = ndimage.label(rasterize(places, size, 0.7).faces >= 0, np.ones((3, 3)))
    assert (count <= 40, drawn.mean() >= 0.6, shared_texels(places[..., :2], size) < 0.001) == (True, True, True)
    assert np.sort(np.bincount(charts.ravel())[1:])[-15:].sum() > 0.75 * np.count_nonzero(charts)
    flat = -np.cross(places[:, 1] - places[:, 0], places[:, 2] - places[:, 0])[:, 2] / 2
    assert flat.min() > 0  # No chart is mirrored.
    densities = np.log(flat / mesh.areas * mesh.areas.sum() / flat.sum()) / 2
    assert mesh.areas[np.abs(densities) < 0.25].sum() > 0.95 * mesh.areas.sum()
    assert np.array_equal(paint.uv[: 2 * mesh.quads : 2, ::2], paint.uv[1 : 2 * mesh.quads : 2, :2])  # No quad is cut.


@pytest.mark.parametrize("name", ["cow", "warrior", "garrick", "fern"])
def test_a_figure_lies_in_a_few_large_charts_that_fill_the_atlas_and_share_no_texel(name):
    assert_paintable(built_town(name).mesh, built_town(name).paint)


def test_charts_that_overlap_are_found_to():
    paint = built_town("cow").paint
    assert shared_texels(np.abs(paint.uv - 0.5) * paint.sources.shape[::-1], paint.sources.shape) > 0.2


@pytest.mark.parametrize("seed", range(4))
def test_packed_outlines_keep_their_gap_and_none_lies_in_another(seed):
    rng, stars = np.random.default_rng(seed), []
    for radius in rng.uniform(2, 24, 14):
        points = radius * rng.uniform(0.4, 1, 9) * np.exp(2j * np.pi * np.arange(9) / 9)
        stars.append(np.stack([points, np.roll(points, -1)], axis=1)[..., None].view(float))
    maps, rows = packed_charts(stars, 128)
    masks = []
    for star, own in zip(stars, maps, strict=True):
        fans = np.concatenate([star, 0 * star[:, :1]], axis=1) @ own[:, :2].T + own[:, 2]
        assert 0 < fans.min() < fans[..., 1].max() < rows <= 128
        masks.append(rasterize(np.pad(fans, ((0, 0), (0, 0), (0, 1))), (128, 128), GAP / 2 - 0.01).faces >= 0)
    assert (np.sum(masks, axis=0).max(), packed_charts(stars, 40)) == (1, None)


def test_a_rim_that_winds_twice_round_a_hole_is_an_overlap():
    outer = np.array([0, 9j, 9 + 9j, 9])
    for inner, overlaps in ((outer[::-1] / 3 + 3 + 3j, False), (outer / 3 + 3 + 3j, True)):
        ends = np.concatenate([np.roll(outer, -1), np.roll(inner, -1)])
        assert flattening._overlaps_itself(np.concatenate([outer, inner]), ends) == overlaps
