import numpy as np
import pytest

from recon.geometry.masks import grown
from tests.support import SMALL, SMALL_PIVOT, build, built_pawn, built_town, failed_checks, pawn, shots, subject_of

INK = (24, 12, 30)


def inked(shade=1.0, belt=False, bold=False, **options):
    views = {}
    for name, shot in shots(pawn(), 30, SMALL_PIVOT, SMALL, "SWNE").items():
        line = np.where(grown(shot.body)[..., None], np.uint8([*INK, 255]), np.uint8(0))
        shaded = np.where(grown(~shot.body)[..., None], shot.rgba * (shade, shade, shade, 1), shot.rgba)
        views[name] = np.where(shot.body[..., None], shaded.astype(np.uint8), line)
        if bold:
            views[name][shot.body & grown(~shot.body)] = (*INK, 255)
        if belt:
            row = int(np.median(np.nonzero(shot.body)[0]))
            views[name][row] = line[row]
    return build(views, **{"pivot": SMALL_PIVOT, "elevation": 30, **options})


def inked_share(built):
    return (built.paint.atlas[built.paint.sources >= 0] == INK).all(axis=1).mean()


def test_an_outline_is_found_and_left_out_of_the_paint_and_the_shape(unfitted):
    found, kept = inked(), inked(art="rendered")
    assert (found.findings["art"].value, "art" in kept.findings) == ("drawn", False)
    projected = inked(art="rendered", quality="draft")  # Its texels are the sprites' own pixels.
    assert (inked_share(found) < 0.01, inked_share(projected) > 0.1) == (True, True)
    assert found.mesh.volumes.sum() < 0.95 * kept.mesh.volumes.sum()
    assert (found.placing.contact.slide < 1, failed_checks(subject_of(found))) == (True, set())


def test_a_line_that_the_figure_was_drawn_with_stays_in_the_shape():
    laid_round, shaded = inked(shade=0.7), inked(shade=0.7, belt=True)
    assert [{view.matte.line for view in built.shape.views} for built in (laid_round, shaded)] == [{"round"}, {"edge"}]
    assert shaded.mesh.volumes.sum() > 1.1 * laid_round.mesh.volumes.sum()


def test_an_outline_that_is_two_pixels_wide_is_left_out_of_the_paint_too():
    built = inked(bold=True, quality="draft")
    assert (inked_share(built) < 0.02, any(view.matte.shadow.any() for view in built.views)) == (True, False)


def test_a_drawn_body_that_stands_on_a_guessed_ground_keeps_its_soles():
    assert inked(pivot=None).shape.lift == 0


@pytest.mark.parametrize("built", [built_pawn, lambda: built_town("warrior"), lambda: built_town("cow")])
def test_rendered_sprites_are_left_alone(built):
    assert "art" not in built().findings
