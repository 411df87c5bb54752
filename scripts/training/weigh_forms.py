"""Fit the weights by which a prop's form is chosen, to generated props: `python -m scripts.training.weigh_forms`.

Each form that is tried is scored against the true shape. The weights are those under which a form that is
drawn by its odds overlaps the true one most.
"""

from concurrent.futures import ProcessPoolExecutor

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

from fixtures.scenery import SCENERY, pictured
from fixtures.studio import Studio
from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.compass import turn_of
from recon.geometry.field import Field
from recon.geometry.winding import measured
from recon.observe.separate import separate
from recon.observe.view import View
from recon.sprites.pictures import Picture
from recon.start.forms.building import surely_body
from recon.start.forms.choice import trials
from recon.start.forms.scoring import WEIGHTS

_SEEDS, _TRIED = 18, 16
_DECAY = 0.001


def example(case: tuple[str, int, list[str]]) -> tuple[Array, Array]:
    """Each form's faults, and its overlap with the true solid."""
    parts, pictures, pivot = pictured(*case)
    mattes = separate({way: Picture(rgba, "") for way, rgba in pictures.items()}, "auto")
    views = [View(way, Camera(turn_of(way), 30, pivot), matte) for way, matte in mattes.items()]
    if not (tried := trials(views if len(views) == 1 else surely_body(views), finalists=_TRIED)):
        return np.zeros((1, len(WEIGHTS))), np.zeros(1)
    places = np.vstack([*(part.vertices for part in parts), *(trial.form.mesh.vertices for trial in tried)])
    grid = Field.around(places.min(axis=0), places.max(axis=0), 2.3)
    truth = Studio(parts).contains(grid.points(grid.values > 0))
    solids = np.array([measured(grid, trial.form.mesh.corners)[1].ravel() for trial in tried])
    faults = [[trial.faults.get(name, 0.0) for name in WEIGHTS] for trial in tried]
    return np.array(faults), (solids & truth).sum(axis=1) / (solids | truth).sum(axis=1)


def main() -> None:
    cases = [(name, seed, ["SW"]) for seed in range(_SEEDS) for name in SCENERY]
    cases += [(name, seed, ["SW", "NW", "NE", "SE"]) for seed in range(_SEEDS // 3) for name in list(SCENERY)[:-2]]
    with ProcessPoolExecutor() as pool:
        examples = list(pool.map(example, cases))
    spreads = np.vstack([faults for faults, _ in examples]).std(axis=0)

    def loss(weights: Array) -> float:
        overlaps = [softmax(-faults / spreads @ weights) @ truth for faults, truth in examples]
        return float(_DECAY * weights @ weights - np.mean(overlaps))

    weights = minimize(loss, np.zeros(len(WEIGHTS))).x / spreads
    chosen = [(truth[(faults @ weights).argmin()], truth.max()) for faults, truth in examples]
    print("Overlap of the chosen form: {:.3f}. Of the truest: {:.3f}.".format(*np.mean(chosen, axis=0)))
    print("WEIGHTS =", dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main()
