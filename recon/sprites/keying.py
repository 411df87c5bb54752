"""Whether a flat background could be told from the figure."""

import cv2
import numpy as np
from scipy import ndimage

from recon.base.arrays import Array
from recon.base.questions import Answer, QuestionError
from recon.sprites.clips import idle_among
from recon.sprites.reading import Reading

_GREY = (
    40  # levels between a colour's channels. Figures are often black, white or grey, and seldom just one other colour.
)
_HOLES = 0.25  # the weight of a hole, which may as well be the gap under an arm
MOST_LOSS = 0.02  # by `likely_loss`; `python -m scripts.training.calibrate` sets it


def keying_margin(reading: Reading, key: str) -> float | None:
    """How sure it is that none of the figure had the colour `key`. Raises QuestionError if that is under 1."""
    if np.ptp(list(bytes.fromhex(key[1:]))) > _GREY:
        return None
    clip = idle_among(reading.clips)
    pictures = {name: cel.picture.trimmed()[0] for name, cel in clip.frames[clip.first_drawn].items()}
    loss = likely_loss(list(pictures.values()))
    if loss <= MOST_LOSS:
        return round(MOST_LOSS / max(loss, MOST_LOSS / 10), 2)
    answer = Answer({"background": key}, "no part of the figure has that colour", dict(list(pictures.items())[:4]))
    raise QuestionError.of(
        reading.source,
        f"its background is {key}, and parts of the figure seem to have that colour too, so they would be lost. "
        "Save it with transparency or on a colour such as magenta, or give a --mask",
        [answer],
    )


def likely_loss(pictures: list[Array]) -> float:
    """The share of the figures that lies in loose pieces or is missing in holes. A whole one has hardly any."""
    found = []
    for body in (body for rgba in pictures if (body := rgba[..., 3] > 127).any()):
        areas = cv2.connectedComponentsWithStats(body.view(np.uint8))[2][1:, cv2.CC_STAT_AREA]
        found.append(1 - areas.max() / areas.sum() + _HOLES * (1 - body.sum() / ndimage.binary_fill_holes(body).sum()))
    return float(np.mean(found)) if found else 0.0
