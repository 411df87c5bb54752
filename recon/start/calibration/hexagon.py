"""Six directions with no S and N: those of a hex grid, 60 degrees apart, or eight with two lost."""

from collections.abc import Sequence

from recon.base.findings import Finding
from recon.base.questions import Answer, QuestionError
from recon.settings.groups import CameraOptions
from recon.settings.options import ESTIMATED
from recon.sprites.clips import HEXAGON, Hints
from recon.start.calibration.problem import Mattes, Problem
from recon.start.calibration.search import NOISE

_CLEARLY = 1.6  # times the cost of the better spacing


def spaced(
    source: str, frames: Sequence[Mattes], options: CameraOptions, hints: Hints
) -> tuple[dict[str, str], dict[str, Finding]]:
    """Each view's true direction, by the one that it was read as; and the finding, if that was open."""
    same = {name: name for name in frames[0]}
    if not hints.may_be_hexagon or set(same) != set(HEXAGON):
        return same, {}
    costs = {}
    for meaning, names in (("a hex grid's, 60 degrees apart", HEXAGON), ("those of the compass", same)):
        problem = Problem(source, [{names[name]: frame[name] for name in frame} for frame in frames], options, hints)
        costs[meaning] = problem.solve()[0].cost + NOISE, names, problem.agreed
    (meaning, (cost, names, agreed)), (_, (other, _, _)) = ranked = sorted(costs.items(), key=lambda item: item[1][0])
    margin = round((other / cost - 1) / (_CLEARLY - 1), 2)
    if margin >= 1 and cost < agreed:
        return names, {"directions": Finding(list(names.values()), ESTIMATED, f"they are {meaning}", margin)}
    answers = [Answer({"directions": list(own.values())}, text, problem.pictures) for text, (_, own, _) in ranked]
    raise QuestionError.of(
        source, "it has no S and N, and its outlines do not show how far apart the rest are", answers
    )
