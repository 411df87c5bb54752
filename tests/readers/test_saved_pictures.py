"""However the pictures were saved, the model is that of the clean files, or as near as they allow."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import recon
from diagnostics.delivered.digests import stage_digests
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.geometry.masks import overlap
from recon.observe.separate import separate
from recon.pipeline.still import Stills
from tests.support import blackened, built_pawn, pawn_views, save_views, shots, tight

pytestmark = pytest.mark.usefixtures("unfitted")


def on(colour, rgba):
    return Image.fromarray(np.where(rgba[..., 3:] > 0, rgba[..., :3], colour).astype(np.uint8))


def noisy_under_clear(rgba):
    noise = np.random.default_rng(0).integers(0, 256, rgba.shape, np.uint8) * np.array([1, 1, 1, 0], np.uint8)
    return Image.fromarray(np.where(rgba[..., 3:] > 0, rgba, noise))


WAYS = {
    "magenta.bmp": lambda rgba, path: on((255, 0, 255), rgba).save(path),
    "cyan.gif": lambda rgba, path: on((0, 255, 255), rgba).save(path),
    "grey.tga": lambda rgba, path: on((99, 99, 101), rgba).save(path),
    "indexed.png": lambda rgba, path: on((0, 255, 0), rgba).quantize(255, dither=0).save(path),
    "lossless.webp": lambda rgba, path: Image.fromarray(rgba).save(path, lossless=True),
    "deep.png": lambda rgba, path: cv2.imwrite(str(path), rgba[..., [2, 1, 0, 3]].astype(np.uint16) * 257),
    "dirty.png": lambda rgba, path: noisy_under_clear(rgba).save(path),
    **{
        f"x{n}.png": lambda rgba, path, n=n: Image.fromarray(rgba.repeat(n, 0).repeat(n, 1)).save(path)
        for n in (2, 3, 4)
    },
}


@pytest.mark.parametrize("way", WAYS)
def test_the_model_is_the_clean_files(tmp_path, way):
    for name, rgba in pawn_views().items():
        WAYS[way](rgba, tmp_path / f"{name}.{way.split('.')[1]}")
    zoom = int(way[1]) if way[0] == "x" else 1
    built = Stills(
        recon.load(tmp_path, pivot=(32 * zoom, 50 * zoom), elevation=30, triangles=1200, quality="draft")
    ).selected()
    assert [stage_digests(built)[stage] for stage in ("mesh", "texture")] == [
        stage_digests(built_pawn())[stage] for stage in ("mesh", "texture")
    ]
    assert built.findings["pivot"].value == [32 * zoom, 50 * zoom]


@pytest.mark.parametrize(("suffix", "least"), [("png", 0.95), ("jpg", 0.85)])
def test_soft_edges_and_a_soft_shadow_are_recovered_from_magenta(tmp_path, suffix, least):
    (shot,) = shots(warrior(), directions=["SW"]).values()
    coverage = ndimage.gaussian_filter(shot.body * 1.0, 0.5)[..., None]
    paint = shot.rgba[tuple(ndimage.distance_transform_edt(~shot.body, return_indices=True)[1])][..., :3]
    ground = np.array([255, 0, 255]) * (1 - 0.5 * (shot.indices == 1))[..., None]
    Image.fromarray(np.rint(coverage * paint + (1 - coverage) * ground).astype(np.uint8)).save(
        tmp_path / f"SW.{suffix}", quality=95, subsampling=0
    )
    sprites = recon.load(tmp_path / f"SW.{suffix}")
    layers = separate(sprites.pictures(*sprites.selection()), "auto")["SW"]
    red, green, blue = layers.colour[layers.body].astype(int).T
    assert overlap(layers.body, shot.body) > least
    assert (np.minimum(red, blue) - green > 40).mean() < (1 - least) / 2


def test_frames_cropped_to_different_sizes_are_lined_up_again(tmp_path):
    poses = [warrior(), warrior("walk", 2)]
    for index, parts in enumerate(poses):
        save_views(tmp_path, {name: tight(shot.rgba) for name, shot in shots(parts).items()}, f"{{}}_{index}.png")
    character = Stills(recon.load(tmp_path))
    for index, parts in enumerate(poses):
        built = character.of(character.sprites.clips[0], index)
        truth = np.vstack([part.vertices for part in parts])
        shift = (truth.min(0) + truth.max(0) - built.mesh.vertices.min(0) - built.mesh.vertices.max(0)) / 2
        assert built.findings["elevation"].value == pytest.approx(30, abs=2.5)
        assert volume_overlap(built.mesh.moved(shift), parts) > 0.68
        assert abs(built.mesh.lowest) < 1.5


def test_a_jump_in_cropped_frames_is_found_from_the_shadow(tmp_path):
    for index, height in enumerate((0, 14)):
        parts = [replace(part, vertices=part.vertices + np.array([0, height, 0])) for part in warrior()]
        save_views(tmp_path, {name: tight(shot.rgba) for name, shot in shots(parts).items()}, f"{{}}_{index}.png")
    character = Stills(recon.load(tmp_path, quality="draft"))
    assert character.of(character.sprites.clips[0], 1).mesh.lowest == pytest.approx(14, abs=3)


def test_a_dark_figure_on_black_is_asked_about_and_a_bright_one_is_not(tmp_path):
    for name, rgba in pawn_views().items():
        on((0, 0, 0), rgba).save(tmp_path / f"{name}.png")
    assert recon.load(tmp_path).findings["background"].margin > 1
    for name, shot in shots(blackened(warrior(), 20)).items():
        on((0, 0, 0), shot.rgba).save(tmp_path / f"{name}.png")
    with pytest.raises(recon.QuestionError, match="its background is #000000, and parts of the figure") as asked:
        recon.load(tmp_path)
    assert recon.load(tmp_path, **asked.value.answers[0].options).findings["background"].origin == "stated"
