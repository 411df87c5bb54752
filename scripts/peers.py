"""Time one step of the fit beside other differentiable renderers: `python -m scripts.peers`.

Each draws the same mesh from the same eight cameras, and carries a squared error back to the vertices and their
colours. They are no part of the product: `uv pip install deodr mitsuba`. Mitsuba needs LLVM 19 or later.
"""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

import recon
from recon.base.arrays import Array
from recon.base.threads import side_by_side, thread_count
from recon.batch.scene import town_folder
from recon.figure.figure import Figure, Gradient
from recon.fit.problem import Art, Problem
from recon.fit.remeshing import even_mesh
from recon.fit.schedule import STAGES, first_figure
from recon.observe.observation import Observation
from recon.pipeline.still import Stills
from recon.render.drawing import Drawing
from recon.render.raster import SAMPLES

Step = Callable[[], float]  # gives the length of the derivative by the vertices, which shows that it found one
_ROUNDS = 7
_FAR = 500.0  # px, from which Mitsuba's camera looks
_NARROW = 1e4  # px: its projective derivatives need a pinhole, which from this far is as good as orthographic


def ours(figure: Figure, pictures: Sequence[Observation]) -> Step:
    def of_view(seen: Observation) -> Gradient:
        drawing, gradient = Drawing.of(figure, seen.camera, seen.coverage.shape), Gradient.zero(figure)
        drawing.pull_back(2 * (drawing.picture - _wanted(seen)), gradient)
        return gradient

    def step() -> float:
        gradient, *others = side_by_side([partial(of_view, seen) for seen in pictures])
        for other in others:
            gradient.add(other)
        return float(np.linalg.norm(gradient.by_vertices(figure)))

    return step


def deodr(figure: Figure, pictures: Sequence[Observation]) -> Step:
    """Its C++ core alone, at one sample a pixel. It is spared shading, projection and the search for contours."""
    from deodr.differentiable_renderer import Scene2D

    mesh, scenes = figure.mesh, []
    faces, none = mesh.faces.astype(np.uint32), np.zeros(len(mesh.faces), bool)
    for seen in pictures:
        places, is_front = seen.camera.project(mesh.vertices), mesh.area_vectors @ seen.camera.toward > 0
        scene = Scene2D(
            *(faces, faces, places[:, :2] - 0.5, _FAR - places[:, 2], none, np.zeros((len(places), 2))),
            *(np.zeros(len(places)), np.pad(figure.paint, ((0, 0), (0, 1)), constant_values=1), none),
            is_front[:, None] != is_front[mesh.twins.reshape(-1, 3) // 3],
            *(*seen.coverage.shape, 4, np.zeros((0, 0, 4))),
            background_color=np.zeros(4),
            backface_culling=True,
        )
        scenes.append(scene)

    def step() -> float:
        for scene, seen in zip(scenes, pictures, strict=True):
            scene.clear_gradients()
            scene.render_backward(2 * (scene.render()[0] - _wanted(seen)), make_copies=False)
        return float(np.linalg.norm([scene.ij_b for scene in scenes]))

    return step


def mitsuba(figure: Figure, pictures: Sequence[Observation]) -> Step:
    """Direct light with projective sampling of contours, at as many samples a pixel as ours."""
    import drjit as dr
    import mitsuba as mi

    mi.set_variant("llvm_ad_rgb")
    paint = mi.Properties()
    paint["bsdf"] = mi.load_dict({"type": "diffuse", "reflectance": {"type": "mesh_attribute", "name": "vertex_paint"}})
    mesh = mi.Mesh("figure", len(figure.vertices), len(figure.topology.faces), props=paint)
    own = mi.traverse(mesh)
    own["vertex_positions"], own["faces"] = figure.vertices.ravel().astype(np.float32), figure.topology.faces.ravel()
    own.update()
    mesh.add_attribute("vertex_paint", 3, figure.paint.ravel().astype(np.float32))
    lamp = {"type": "directional", "direction": [1, -1, -1], "irradiance": 3.0}
    integrator = {"type": "direct_projective", "sppi": 0}
    scene = mi.load_dict({"type": "scene", "figure": mesh, "lamp": lamp, "integrator": integrator})
    numbers, sensors = mi.traverse(scene), [mi.load_dict(_sensor(seen, mi.ScalarTransform4f())) for seen in pictures]
    wanted = [mi.TensorXf(_wanted(seen)[..., :3]) for seen in pictures]

    def step() -> float:
        for name in ("figure.vertex_positions", "figure.vertex_paint"):
            dr.enable_grad(numbers[name])
            dr.clear_grad(numbers[name])
        numbers.update()
        drawn = [mi.render(scene, numbers, sensor, spp=SAMPLES**2) for sensor in sensors]
        dr.backward(sum(dr.sum(dr.square(one - other), axis=None) for one, other in zip(drawn, wanted, strict=True)))
        return float(np.linalg.norm(dr.grad(numbers["figure.vertex_positions"]).numpy()))

    return step


def _sensor(seen: Observation, transform: object) -> dict[str, object]:
    (rows, columns), camera = seen.coverage.shape, seen.camera
    middle = camera.unproject(np.array([[columns / 2, rows / 2]]))[0]
    place = transform.look_at(*(own.tolist() for own in (middle + _NARROW * camera.toward, middle, camera.up)))  # type: ignore[attr-defined]
    return {
        **{"type": "perspective", "to_world": place, "fov": float(np.degrees(columns / _NARROW))},
        **{"near_clip": _NARROW - _FAR, "far_clip": _NARROW + _FAR},
        "film": {"type": "hdrfilm", "width": columns, "height": rows, "sample_border": True},
    }


def _wanted(seen: Observation) -> Array:
    return np.dstack([seen.linear * seen.coverage[..., None], seen.coverage])


def main() -> None:
    shape = Stills(recon.load(town_folder() / "warrior.png", quality="draft")).selected().shape
    pictures = [Observation.of(view) for view in shape.own_views]
    problem = Problem.of(pictures, Art.RENDERED, shape.field)
    figure = first_figure(problem, even_mesh(shape.field, problem.unit * STAGES[-1].side))
    steps: dict[str, Step] = {}
    for name, renderer in (("Ours", ours), ("DEODR", deodr), ("Mitsuba 3", mitsuba)):
        try:
            steps[name] = renderer(figure, pictures)
        except ImportError as error:
            print(f"{name} is left out: {error}")
    times: dict[str, list[float]] = {name: [] for name in steps}
    for _ in range(_ROUNDS + 1):
        for name, step in steps.items():
            start = time.perf_counter()
            assert step() > 0
            times[name].append(1000 * (time.perf_counter() - start))
    medians = {name: statistics.median(taken[1:]) for name, taken in times.items()}
    pixels = sum(seen.coverage.size for seen in pictures)
    print(f"{len(figure.topology.faces):,} triangles, {pixels:,} pixels in 8 pictures, {thread_count()} threads")
    print("| Renderer | ms a step | Times ours |\n" + "|---" * 3 + "|")
    for name, median in medians.items():
        print(f"| {name} | {median:.1f} | {median / medians['Ours']:.1f} |")


if __name__ == "__main__":
    main()
