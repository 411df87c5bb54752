import json
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

import recon
from diagnostics.measuring.measures import match
from diagnostics.measuring.render import Renderer
from fixtures.farm import cow
from fixtures.truth import volume_overlap
from fixtures.warrior import warrior
from recon.base.arrays import length
from recon.geometry.compass import COMPASS, evenly_spaced
from recon.geometry.masks import grown
from recon.pipeline.still import Stills
from tests.support import PIVOT, TOWN, build, pawn, save_views, shots, without_shadow, written

pytestmark = pytest.mark.usefixtures("unfitted")


@cache
def views(model=warrior, elevation=30, directions=COMPASS):
    return {name: shot.rgba for name, shot in shots(model(), elevation, directions=directions).items()}


def outline(built):
    renderer = Renderer(written(built))
    return np.mean([match(renderer, view).outline for view in built.own_views])


@pytest.mark.parametrize(("model", "elevation"), [(warrior, 30), (warrior, 0), (cow, 20), (warrior, 45), (cow, 38)])
def test_pivot_and_elevation_are_found(model, elevation):
    built = build(views(model, elevation))
    assert built.findings["elevation"].value == pytest.approx(elevation, abs=0 if elevation in (0, 30, 45) else 1.5)
    np.testing.assert_allclose(built.findings["pivot"].value, PIVOT, atol=1.2)
    assert (built.findings["carving"].value, "offsets" in built.findings, built.warnings) == ("strict", False, ())


@pytest.mark.parametrize(
    "order", ["S SE E NE N NW W SW", "S SW W NW N NE E SE", "W NW N NE E SE S SW", "S W E N", "S N E W", "S W N E"]
)
def test_the_order_of_numbered_views_is_found_and_written(cli, tmp_path, order):
    save_views(tmp_path, {number: views(cow)[name] for number, name in enumerate(order.split())})
    found = json.loads(cli("inspect", tmp_path, "--json", "--write-settings").out)["findings"]
    assert (found["directions"]["value"], found["directions"]["margin"] >= 1) == (order.split(), True)
    built = Stills(recon.load(tmp_path)).selected()
    assert [built.findings[name].origin for name in ("pivot", "elevation")] == ["settings file"] * 2
    assert volume_overlap(built.mesh, cow()) > (0.82 if len(order) > 7 else 0.7)


def test_a_level_camera_gives_the_sense_by_what_the_views_show(tmp_path):
    order = ("S", *COMPASS[:0:-1])
    assert (
        recon.load(save_views(tmp_path, {at: views(warrior, 0)[name] for at, name in enumerate(order)})).hints.order
        == order
    )


@pytest.mark.parametrize(
    ("options", "doubt"),
    [
        ({"pivot": (69, 102), "elevation": 30}, "--pivot 64,102"),
        ({"pivot": PIVOT, "elevation": 50}, "--elevation 30"),
    ],
)
def test_stated_values_that_fit_badly_are_kept_and_doubted(options, doubt):
    built = build(views(cow), **options, triangles=300, quality="draft", carving="strict")
    assert (built.reference.camera.pivot, built.reference.camera.elevation) == (options["pivot"], options["elevation"])
    assert doubt in built.warnings[0]


def test_names_with_east_and_west_swapped_are_doubted():
    swapped = dict(zip(COMPASS, [views(cow)[name] for name in ("S", *COMPASS[:0:-1])], strict=True))
    assert "east and west exchanged" in build(swapped, triangles=300, quality="draft", carving="strict").warnings[0]


def test_views_placed_apart_get_offsets_that_can_be_written(cli, tmp_path):
    shifts = np.random.default_rng(0).integers(-3, 4, (8, 2))
    save_views(
        tmp_path,
        {name: np.roll(rgba, shift, (0, 1)) for (name, rgba), shift in zip(views(cow).items(), shifts, strict=True)},
    )
    assert cli("inspect", tmp_path, "--write-settings").status == 0
    built = Stills(recon.load(tmp_path)).selected()
    assert built.findings["offsets"].origin == "settings file"
    assert outline(built) > 0.96


@pytest.mark.parametrize(
    ("directions", "least"),
    [
        (evenly_spaced(4), 0.72),
        (evenly_spaced(6), 0.78),
        (evenly_spaced(16), 0.85),
        (evenly_spaced(32), 0.85),
        (("S", "W"), 0.5),
        (("S", "W", "N"), 0.55),
        (("SW", "SE"), 0.3),
        (("W", "E"), 0.55),
    ],
    ids=lambda value: "-".join(value[:3]) if isinstance(value, tuple) else "",
)
def test_other_sets_of_views(directions, least):
    built = build(views(cow, 30, directions), pivot=PIVOT)
    assert {view.direction for view in built.views} == set(directions)
    assert volume_overlap(built.mesh, cow()) > least
    assert outline(built) > 0.95


def test_a_hex_grids_six_directions(tmp_path):
    drawn = views(cow, 30, ("30", "W", "150", "210", "E", "330"))
    built = build(dict(zip(("SW", "W", "NW", "NE", "E", "SE"), drawn.values(), strict=True)), pivot=PIVOT)
    assert built.findings["directions"].text == "30,W,150,210,E,330"
    assert outline(built) > 0.97


def test_eight_directions_less_two_are_no_hex_grid():
    built = build({name: rgba for name, rgba in views(cow).items() if name not in ("S", "N")}, pivot=PIVOT)
    assert (built.findings["directions"].text, outline(built) > 0.97) == ("SW,W,NW,NE,E,SE", True)


def test_six_directions_that_could_be_either_are_asked_about():
    six = dict.fromkeys(
        ("SW", "W", "NW", "NE", "E", "SE"),
        cv2.circle(np.zeros((40, 40, 4), np.uint8), (20, 20), 12, (99,) * 3 + (255,), -1),
    )
    with pytest.raises(recon.QuestionError) as asked:
        build(six)
    for answer in asked.value.answers:
        assert [view.direction for view in build(six, **answer.options, quality="draft").views] == answer.options[
            "directions"
        ]


@pytest.mark.parametrize("first", [0, 1])
def test_four_small_views_do_not_get_too_steep_a_camera(first):
    with Image.open(TOWN / "warrior-parts/body.png") as sheet:
        halved = np.array(sheet.convert("RGBA"))[first::2, first::2]
    built = build({name: halved[64 * row : 64 * row + 64, :64] for row, name in enumerate(COMPASS) if row % 2 == 0})
    assert built.findings["elevation"].value == 30


def test_five_views_are_mirrored_only_when_asked(tmp_path):
    save_views(tmp_path, {name: views(cow)[name][:, 4:] for name in COMPASS[:5]})
    with pytest.raises(recon.ReconError, match=r"NE, E, SE are missing\); add them or pass --mirror"):
        recon.load(tmp_path)
    built = Stills(recon.load(tmp_path, mirror=True)).selected()
    assert (built.facts["mirrored"], built.findings["pivot"].value[0]) == (
        ["NE", "E", "SE"],
        pytest.approx(60, abs=0.5),
    )
    assert volume_overlap(built.mesh, cow()) > 0.8


def test_drawn_views_are_carved_tolerantly_and_keep_the_sword():
    rng, drawn = np.random.default_rng(1), {}
    for name, shot in shots(warrior(), 10).items():  # Each view is warped a few pixels, as if drawn by hand.
        warp = [60 * ndimage.gaussian_filter(rng.normal(size=(128, 128)), 9) for _ in range(2)]
        drawn[name] = without_shadow(shot)[tuple(np.clip(np.rint(np.indices((128, 128)) + warp), 0, 127).astype(int))]
    strict, tolerant = build(drawn, elevation=10, carving="strict"), build(drawn, elevation=10)
    assert tolerant.findings["carving"].value == "tolerant"
    assert outline(tolerant) > max(outline(strict) + 0.04, 0.8)
    blade = next(part for part in warrior() if len(part.local) == 20 and part.material == "steel").vertices.mean(axis=0)
    assert length(tolerant.mesh.vertices - blade).min() < 5
    assert all(
        conflict.any() and not (conflict & ~view.matte.body).any()
        for conflict, view in zip(tolerant.shape.unexplained, tolerant.views, strict=True)
    )


def test_a_large_soft_figure_needs_no_slide():
    parts = [replace(part, vertices=10 * part.vertices) for part in pawn()]
    drawn = shots(parts, 30, (200, 340), (400, 400))
    big = {name: cv2.GaussianBlur(without_shadow(shot), (0, 0), 3) for name, shot in drawn.items()}
    built = build(big, triangles=500, quality="draft")
    np.testing.assert_allclose(built.findings["pivot"].value, (200, 340), atol=5)
    assert built.placing.contact.slide < 0.5


def test_a_camera_too_steep_for_drawn_art_is_no_rival():
    views = {
        name: np.where(
            grown(shot.body)[..., None] & ~shot.body[..., None], np.uint8([20, 10, 30, 255]), without_shadow(shot)
        )
        for name, shot in shots(cow(), 22, directions="SWNE").items()
    }
    assert build(views, quality="draft").findings["elevation"].value <= 22.5
