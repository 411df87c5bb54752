"""Every derivative of the renderer and of each term, against finite differences."""

from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from recon.figure.figure import Figure, Gradient, Topology
from recon.figure.light import SIZE, Light
from recon.figure.skeleton import Skeleton
from recon.figure.skinning import SkinnedFigure, heaviest, posed, skinned
from recon.fit import loss
from recon.fit.frames import masses_of
from recon.fit.pose import by_joint, moved_at_joints
from recon.fit.pose_priors import Anchors, anchors_cost, joints_cost
from recon.fit.problem import Art, Problem
from recon.fit.remeshing import solid_of
from recon.fit.shadows import Shadows
from recon.geometry.camera import Camera
from recon.geometry.mesh import Mesh
from recon.observe.observation import Observation
from recon.render.drawing import Drawing, cast_shadows

CAMERAS = [Camera(turn, 30, (12.2, 15.3)) for turn in (0, 45, 200)]
SHAPE = (24, 24)


def figure_of(*balls, seed=0):
    """Each ball is its middle and its radii."""
    sphere, rng = trimesh.creation.icosphere(2), np.random.default_rng(seed)
    vertices = np.vstack([sphere.vertices * radii + middle for middle, radii in balls])
    faces = np.vstack([sphere.faces + len(sphere.vertices) * number for number in range(len(balls))])
    albedo, light = rng.uniform(-2, -1, vertices.shape), rng.uniform(0.1, 0.5, SIZE)
    return Figure(Topology.of(Mesh(vertices, faces)), vertices, albedo, Light(light), np.zeros((len(CAMERAS), 3)))


def changed(figure, name, by):
    value = Light(figure.light.numbers + by) if name == "light" else getattr(figure, name) + by
    return replace(figure, **{name: value})


def problem_and_figure():
    """A ball that dips under the ground, and a thin plate that hides part of it."""
    figure = figure_of(((0.1, 4, 0), (5, 4.5, 4)), ((0, 6, 6), (3, 3, 0.3)))
    other, observations = figure_of(((0, 5.2, 0.4), (5.5, 5, 4)), seed=1), []
    for camera in CAMERAS:
        picture = Drawing.of(other, camera, SHAPE).picture.clip(0, 1)
        coverage = (picture[..., 3] + np.roll(picture[..., 3], 1, 0) + np.roll(picture[..., 3], -1, 0)) / 3
        colour = (60 + 190 * picture[..., :3]).astype(np.uint8)
        observations.append(Observation(camera, colour, coverage, np.ones(SHAPE)))
    start = solid_of(other.mesh, np.ones(len(other.vertices), bool), 0.5, 0.0)
    return Problem(
        observations, Art.DRAWN, start, np.zeros((0, 3, 3)), 0.0, Shadows(observations, np.array([0.3, -0.8]))
    ), figure


@pytest.mark.parametrize("term", [*loss.PICTURE_TERMS, *loss.FIGURE_TERMS], ids=lambda term: term.__name__)
def test_a_terms_derivatives_are_those_of_its_cost(term, monkeypatch):
    for table in ("PICTURE_TERMS", "FIGURE_TERMS"):
        monkeypatch.setattr(loss, table, {term: (1, 1, 1)} if term in getattr(loss, table) else {})
    (problem, figure), rng = problem_and_figure(), np.random.default_rng(0)
    measure = loss.Loss(problem, figure, 1.0)
    cost, gradient = measure(figure)
    assert cost > 0
    for name in ("vertices", "albedo", "light", "nudges"):
        found = gradient.by_vertices(figure) if name == "vertices" else getattr(gradient, name)
        for _ in range(3):
            step = 1e-7 * rng.normal(size=found.shape)
            ahead, behind = (measure(changed(figure, name, sign * step))[0] for sign in (1, -1))
            assert (found * step).sum() / 1e-7 == pytest.approx((ahead - behind) / 2e-7, rel=1e-3, abs=1e-5)


@pytest.mark.parametrize("radius", [0.9, 3.3, 6.1])
def test_a_ball_covers_its_area_wherever_it_lies_among_the_pixels(radius):
    for shift in np.random.default_rng(0).uniform(0, 1, (5, 3)):
        figure = figure_of((shift + np.array([0, 3, 0]), (radius,) * 3))
        area = np.maximum(figure.mesh.area_vectors @ CAMERAS[1].toward, 0).sum()
        assert Drawing.of(figure, CAMERAS[1], SHAPE).picture[..., 3].sum() == pytest.approx(area, abs=0.2)


def test_a_ball_is_lit_as_lambert_says_and_shades_another():
    figure = figure_of(((0, 4, 0), (4, 4, 4)), ((8, 4, 0), (2, 2, 2)))
    figure = replace(figure, albedo=0 * figure.albedo, light=Light.of(0.2, np.array([[0.5, 0, 0]])))
    colours, (x, y, z) = Drawing.of(figure, CAMERAS[0], SHAPE).colours, figure.vertices[:162].T
    np.testing.assert_allclose(colours[:162, 0], 0.2 + 0.5 * np.maximum(x / 4, 0), atol=0.02)
    shadows, aside = cast_shadows(figure, CAMERAS[0])[:162, 0], np.hypot(y - 4, z)
    assert (shadows[(x > 0) & (aside < 0.5)].min(), shadows[(x > 0) & (aside > 2.6)].max()) == (1, 0)


def test_what_lies_outside_the_picture_is_left_out():
    figure = figure_of(((0, 0, 0), (40, 40, 40)), ((300, -200, 0), (5, 5, 5)))
    drawing, gradient = Drawing.of(figure, CAMERAS[0], SHAPE), Gradient.zero(figure)
    drawing.pull_back(np.ones((*SHAPE, 4)), gradient)
    assert (drawing.picture[..., 3] == 1).all()
    assert not gradient.vertices[162:].any()


def skinned_figure_and_pose(seed):
    rng, rest = np.random.default_rng(seed), figure_of(((0, 5, 0), (3, 5, 3)))
    skeleton = Skeleton("found", ("Root", "Hips", "Arm", "LeftHeld"), (-1, 0, 1, 2), rng.normal(0, 3, (4, 3)))
    skin = heaviest(rng.uniform(0.1, 1, (len(rest.vertices), 4)) * (0, 1, 1, 1))
    pose = np.concatenate([Rotation.random(4, rng).as_matrix(), rng.normal(size=(4, 3, 1))], axis=2)
    return SkinnedFigure(rest, skeleton, replace(skin, weights=skin.weights.astype(float))), pose, rng


def slope(cost):
    return pytest.approx((cost(1e-6) - cost(-1e-6)) / 2e-6, rel=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_the_derivatives_of_skinning(seed):
    figure, pose, rng = skinned_figure_and_pose(seed)
    rest, skin, pulls = figure.rest.vertices, figure.skin, rng.normal(size=figure.rest.vertices.shape)
    found = figure.pull_back(pose, pulls)
    moves, turns, shifts = (rng.normal(size=one.shape) for one in found)
    shifts *= skin.weights > 0

    def cost(step):
        moved = replace(skin, weights=skin.weights + step * shifts)
        return (pulls * skinned(rest + step * moves, moved, pose + step * turns)).sum()

    assert sum((one * change).sum() for one, change in zip(found, (moves, turns, shifts), strict=True)) == slope(cost)


@pytest.mark.parametrize("seed", range(3))
def test_the_derivatives_of_a_poses_priors_by_its_joints(seed):
    figure, pose, rng = skinned_figure_and_pose(seed)
    masses, skeleton, by_pose = masses_of(figure), figure.skeleton, np.zeros(pose.shape)
    anchors = Anchors(pose + rng.normal(0, 0.2, (2, *pose.shape)), rng.uniform(0, 0.1, (2, 4)))
    heads, changes = posed(pose, np.arange(4), skeleton.heads), rng.normal(size=(2, 4, 3)) * [[0], [1], [1], [1]]

    def cost(step, by_pose=None):
        turns, by_pose = Rotation.from_rotvec(step * changes[0]).as_matrix(), 0 * pose if by_pose is None else by_pose
        moved = moved_at_joints(pose, np.array(skeleton.parents), heads, turns, step * changes[1])
        return joints_cost(masses, moved, by_pose) + anchors_cost(masses, anchors, moved, by_pose)

    cost(0.0, by_pose)
    assert (changes * by_joint(pose, by_pose, heads, skeleton.families)).sum() == slope(cost)
