"""Fit the weights by which a prop's form is chosen, to generated props: `python -m scripts.training.weigh_forms`.

Each form that is tried is scored against the true shape. The weights are those of a conditional logit that gives the
truest the highest chance.
"""

from concurrent.futures import ProcessPoolExecutor

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from fixtures.scenery import SCENERY, pictured
from fixtures.studio import Studio
from recon.base.arrays import Array
from recon.geometry.camera import Camera
from recon.geometry.field import Field
from recon.geometry.winding import measured
from recon.observe.separate import separate
from recon.observe.view import View
from recon.sprites.pictures import Picture
from recon.start.forms.choice import trials
from recon.start.forms.scoring import WEIGHTS

_SEEDS, _TRIED = 12, 16
_AS_TRUE = 0.06  # of overlap, within which a form is nearly as good as the truest
_DECAY = 0.003


def example(case: tuple[str, int]) -> tuple[Array, Array]:
    """Each form's faults, and its overlap with the true solid."""
    parts, views, pivot = pictured(*case, ["SW"])
    view = View("SW", Camera(45, 30, pivot), separate({"SW": Picture(views["SW"], "")}, "auto")["SW"])
    tried = trials([view], finalists=_TRIED)
    places = np.vstack([*(part.vertices for part in parts), *(trial.form.mesh.vertices for trial in tried)])
    grid = Field.around(places.min(axis=0), places.max(axis=0), 2.3)
    truth = Studio(parts).contains(grid.points(grid.values > 0))
    solids = np.array([measured(grid, trial.form.mesh.corners)[1].ravel() for trial in tried])
    faults = [[trial.faults.get(name, 0.0) for name in WEIGHTS] for trial in tried]
    return np.array(faults), (solids & truth).sum(axis=1) / (solids | truth).sum(axis=1)


def main() -> None:
    with ProcessPoolExecutor() as pool:
        examples = list(pool.map(example, [(name, seed) for seed in range(_SEEDS) for name in SCENERY]))
    spreads = np.vstack([faults for faults, _ in examples]).std(axis=0)

    def loss(weights: Array) -> float:
        fits = [softmax(truth / _AS_TRUE) @ log_softmax(-faults / spreads @ weights) for faults, truth in examples]
        return float(_DECAY * weights @ weights - np.mean(fits))

    weights = minimize(loss, np.zeros(len(WEIGHTS))).x / spreads
    chosen = [(truth[(faults @ weights).argmin()], truth.max()) for faults, truth in examples]
    print("Overlap of the chosen form: {:.3f}. Of the truest: {:.3f}.".format(*np.mean(chosen, axis=0)))
    print("WEIGHTS =", dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main()
