"""What speaks against a form: in its outline, its shading, its creases and its shadow, and in how unlikely it is."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from recon.base.arrays import Array, dot, length, transform, unit
from recon.figure.form import Form
from recon.geometry.camera import Camera
from recon.geometry.masks import bounds, grown, height_of
from recon.geometry.raster import rasterize
from recon.observe.casting import CAST, Sighting, fit_casting
from recon.observe.view import View

# The log odds that a unit of each costs. `python -m scripts.training.weigh_forms` fits them to generated props.
WEIGHTS = {
    "unmatched": 42.0,  # the share of the outline that it misses or passes
    "shading": 8.5,  # the logarithm of the share of the colours' variance that no light on it explains
    "creases": 5.4,  # one, less the correlation of its creases with the picture's edges
    "shadow": 4.8,  # one, less the match of its shadow with the painted one
    "bulk": -2.5,  # the logarithm of its volume against its outline's area; a cut-out fits any outline
    "lying": 1.8,  # its plan against that area; so does a slab on the ground
    "overhang": 3.8,  # the share of its plan that is not on the ground
    "complexity": 1.8,  # the logarithm of the numbers that describe it
    "extrusion": 1.8,
    "askew": 4.5,  # the share of an extrusion's sides that do not lie along the grid
    "peak": 1.1,  # how much of its plan is under a top that slopes just as the line of sight does, and so hides itself
    "rock": -0.6,
}
_LEAST_SHADOW = 0.1  # of the body's area
_NOISE = 0.03  # of the variance in colour, that no form need explain
_BLACK = 12.0  # colour levels, that are added under a logarithm
_SQUARE = 0.999  # the cosine between a face and an axis, from which it lies along the grid
_STEEPER = 12.0  # degrees more than the camera's elevation, to which a top seen from a corner hides itself
_POINTS = 2500  # that cast a form's shadow


@dataclass(frozen=True, eq=False)
class Trial:
    form: Form
    faults: dict[str, float]  # by the names of WEIGHTS

    @property
    def cost(self) -> float:
        return sum(WEIGHTS[name] * fault for name, fault in self.faults.items())


@dataclass(frozen=True, eq=False)
class _Picture:
    camera: Camera
    body: Array
    colours: Array  # their logarithms
    inner: Array  # the pixels that are well inside the outline
    edges: Array  # how fast the colours change at those, down and across

    @classmethod
    def of(cls, view: View) -> "_Picture":
        left, top, right, bottom = bounds(view.matte.body)
        body = view.matte.body[top:bottom, left:right]
        colours = np.log(view.matte.spread_colour[top:bottom, left:right] + _BLACK)
        inner = ~grown(np.pad(~body, 1, constant_values=True), 2)[1:-1, 1:-1]
        return cls(view.camera.shifted((-left, -top)), body, colours[body], inner, _changes(colours, inner))


def _changes(image: Array, where: Array) -> Array:
    smooth = cv2.GaussianBlur(image.astype(np.float32), (5, 5), 0)
    return np.concatenate([length(cv2.Sobel(smooth, -1, across, 1 - across, ksize=1)[where]) for across in (0, 1)])


class Scorer:
    def __init__(self, views: Sequence[View]) -> None:
        self._views, self._pictures = views, [_Picture.of(view) for view in views]
        self._area = float(np.mean([own.body.sum() for own in self._pictures]))

    def tried(self, form: Form, unmatched: float) -> Trial:
        """`unmatched` is the share of the outlines that it misses or passes."""
        mesh = form.mesh
        is_base = (mesh.corners[..., 1] < mesh.lowest + 1).all(axis=1)
        plan = np.maximum(-mesh.area_vectors[:, 1], 0)
        normals = transform(unit(mesh.area_vectors), form.axes)
        is_askew, is_side = np.abs(normals).max(axis=1) < _SQUARE, np.abs(normals[:, 1]) < 1 - _SQUARE
        is_low = (normals[:, 1] > np.cos(np.radians(self._views[0].camera.elevation + _STEEPER))) & is_askew
        faults = {
            "askew": float(mesh.areas[is_askew & is_side].sum() / mesh.areas.sum()) * (form.name == "extrusion"),
            "peak": float(mesh.area_vectors[is_low, 1].sum() / max(plan.sum(), 1e-9)),
            "unmatched": unmatched,
            **self._looks(form),
            "bulk": float(np.log(mesh.volumes.sum().clip(1) / self._area**1.5)),
            "lying": float(plan.sum() / self._area),
            "complexity": float(np.log(form.complexity)),
            "overhang": float(1 - plan[is_base].sum() / max(plan.sum(), 1e-9)) * (form.name != "tree"),
            **{name: float(form.name == name) for name in ("extrusion", "rock")},
        }
        return Trial(form, faults)

    def _looks(self, form: Form) -> dict[str, float]:
        """How little of the colours any light on its faces explains, and how faint the edges are along its creases."""
        facings, creases = [], []
        for picture in self._pictures:
            faces = rasterize(picture.camera.project(form.mesh.corners), picture.body.shape).faces
            turned = np.zeros((len(form.mesh.faces) + 1, 4))
            turned[:-1, :3], turned[:-1, 3] = transform(unit(form.mesh.area_vectors), picture.camera.matrix[:, :3]), 1
            facings.append(turned[faces[picture.body]])
            creases.append(_changes(turned[faces], picture.inner))
        facing, colours = np.vstack(facings), np.vstack([own.colours for own in self._pictures])
        colours -= colours.mean(axis=0)
        squares = np.einsum("ni,nj->ij", facing, facing) + 1e-3 * np.eye(4)
        light = np.linalg.solve(squares, np.einsum("ni,nc->ic", facing, colours))
        left = np.square(colours - transform(facing, light.T)).sum() / max(np.square(colours).sum(), 1e-9)
        both = np.array([np.concatenate(creases), np.concatenate([own.edges for own in self._pictures])], float)
        crease, edge = unit(both - both.sum(axis=1, keepdims=True) / max(both.shape[1], 1))
        return {"shading": float(np.log(left + _NOISE)), "creases": float(1 - dot(crease, edge))}

    def with_shadow(self, trial: Trial) -> Trial:
        """The trial, with how far the best lamp falls short of casting the painted shadow; if there is one."""
        views, shadows = self._views, [view.matte.painted_shadow for view in self._views]
        if np.mean([own.sum() for own in shadows]) <= _LEAST_SHADOW * self._area:
            return trial
        points = trial.form.mesh.scattered(_POINTS)
        sightings = [
            Sighting(view.camera, points, shadow, ~shadow & ~grown(view.matte.body))
            for view, shadow in zip(views, shadows, strict=True)
        ]
        casting = fit_casting(sightings, height_of(views[0].matte.body), [CAST])
        return Trial(trial.form, {**trial.faults, "shadow": 1 - casting.match})
