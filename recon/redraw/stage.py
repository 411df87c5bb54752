"""What a model shows at any moment, in the space of its sprites' cameras."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from recon.asset.asset import Asset
from recon.asset.part import Part, joined
from recon.base.arrays import Array
from recon.checking.animation import Animation, Moment
from recon.export.glb import asset_glb
from recon.figure.figure import Figure, Topology
from recon.figure.light import GLOSS, Light
from recon.finish.texture.paint import Paint
from recon.geometry.camera import Camera
from recon.geometry.mesh import Mesh
from recon.motion.judging import torn_faces
from recon.render.drawing import cast_shadows
from recon.render.shading import shaded

_GAINS = (0.5, 2.0)  # the least and the most by which the light may change a texel
_AMBIENT = 0.05  # of the mean light, which is added so that nothing is divided by nearly none
_KEPT = 16  # sets of parts


@dataclass(frozen=True, eq=False)
class Whole:
    """The parts that show together, as one."""

    paint: Paint
    faces: Array
    topology: Topology | None  # only light needs it
    usual: Array  # the light that the paint of each vertex has in it
    at_rest: Array  # its faces' corners


@dataclass(frozen=True, eq=False)
class Posed:
    mesh: Mesh
    nodes: tuple[int, ...]  # Two of the same nodes have the same faces.
    whole: Whole
    light: Light | None

    @cached_property
    def is_torn(self) -> Array:
        return torn_faces(self.whole.at_rest, self.mesh.corners)

    @cached_property
    def shown_faces(self) -> Array:
        """Those that its pose tears are made a point, as between a hand and what it lets go of."""
        faces = self.mesh.faces
        return np.where(self.is_torn[:, None], faces[:, :1], faces)

    @cached_property
    def _figure(self) -> Figure:
        assert self.light is not None
        assert self.whole.topology is not None
        return Figure.white(self.whole.topology, self.mesh.vertices, self.light)

    def gains(self, camera: Camera) -> Array:
        """For each vertex, how much brighter than its paint it is from there, under the light that the fit found."""
        if self.light is None:
            return np.ones(len(self.mesh.vertices))
        floor = _AMBIENT * self.whole.usual.mean()
        gains: Array = ((_lit(self._figure, camera) + floor) / (self.whole.usual + floor)).clip(*_GAINS)
        return gains


def _lit(figure: Figure, camera: Camera) -> Array:
    axes, shadows = camera.matrix[:, :3].copy(), cast_shadows(figure, camera)
    return shaded(figure.normals.of_vertices, figure.paint, figure.light.numbers, axes, shadows)[:, 0]


class Stage:
    """It plays the GLB, so the sprites move as an engine would show the model."""

    def __init__(self, asset: Asset) -> None:
        self.asset, self.file = asset, Animation.of(asset_glb(asset), asset.source)
        by_name, nodes = {part.name: part for part in asset.parts}, self.file.tree["nodes"]
        self.parts: dict[int, Part] = {
            number: by_name[node["name"]]
            for number, node in enumerate(nodes)
            if "mesh" in node and node["name"] in by_name
        }
        self.light = None
        if asset.shape.light is not None and asset.shape.body is None and not asset.shape.is_drawn:
            numbers = asset.shape.light.numbers.copy()
            numbers[GLOSS] = 0  # Highlights come from the source's own pictures.
            self.light = Light(numbers)
        self._whole = lru_cache(_KEPT)(self._joined)

    def posed(self, moment: Moment, names: Collection[str] | None = None) -> Posed | None:
        """The parts of those names; or else all that show. None if none does."""
        if names is None:
            nodes = next(iter(self.file.bodies(moment)), ())
        else:
            nodes = tuple(node for node, part in self.parts.items() if part.name in names)
            nodes = tuple(node for node in nodes if not (moment and moment[0] in self.parts[node].absent_in))
        if not nodes:
            return None
        whole, placing = self._whole(nodes), self.asset.placing
        vertices = np.zeros((len(whole.usual), 3))
        vertices[whole.faces] = np.vstack([self.file.corners(node, moment) for node in nodes])
        return Posed(
            Mesh(vertices * placing.scale - placing.contact.translation, whole.faces), nodes, whole, self.light
        )

    def _joined(self, nodes: tuple[int, ...]) -> Whole:
        part = joined([self.parts[node] for node in nodes])
        topology, usual = Topology.of(part.mesh), np.ones(len(part.mesh.vertices))
        if self.light is not None and not self.asset.writing.delight:
            figure, cameras = (
                Figure.white(topology, part.mesh.vertices, self.light),
                self.asset.placing.cameras.values(),
            )
            facings = [np.maximum(part.mesh.vertex_normals @ camera.toward, 0.03) ** 2 for camera in cameras]
            usual = np.average([_lit(figure, camera) for camera in cameras], axis=0, weights=facings)
        return Whole(part.paint, part.mesh.faces, topology, usual, part.mesh.corners)
