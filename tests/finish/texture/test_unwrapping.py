import numpy as np
import pytest
from scipy import ndimage

from recon.finish.texture.unwrapping import MARGIN, unwrap
from recon.geometry.raster import rasterize
from tests.support import built_town

pytestmark = pytest.mark.xdist_group("town")  # They share its built figures.


def test_a_figure_lies_in_a_few_large_charts_that_keep_apart_and_do_not_overlap():
    mesh = built_town("cow").mesh
    places, size = unwrap(mesh, 2)
    drawn = rasterize(places, size).faces >= 0
    charts, count = ndimage.label(rasterize(places, size, 0.7).faces >= 0, np.ones((3, 3)))
    assert count <= 40
    assert np.sort(np.bincount(charts.ravel())[1:])[-10:].sum() > 0.75 * np.count_nonzero(charts)
    assert ndimage.label(ndimage.binary_dilation(charts, iterations=MARGIN - 2), np.ones((3, 3)))[1] == count
    flat = np.abs(np.cross(places[:, 1] - places[:, 0], places[:, 2] - places[:, 0])[:, 2]) / 2
    assert abs(drawn.sum() / flat.sum() - 1) < 0.02
    assert mesh.areas[np.abs(np.log(flat / mesh.areas / 4)) < 1.1].sum() > 0.95 * mesh.areas.sum()
