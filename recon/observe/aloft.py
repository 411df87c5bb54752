"""What one picture shows of flight."""

from recon.geometry.camera import pixel_centres
from recon.geometry.masks import bounds, grown, height_of
from recon.observe.view import Matte

_CLEAR = 0.15  # of the figure's height: from its lowest pixel down to the middle of its shadow
_SHADOW = 0.2  # the least opacity that counts


def shadow_below(matte: Matte) -> tuple[float, float] | None:
    """The (column, row) of the middle of the shadow, if the figure hangs clear above that."""
    shadow = matte.shadow > _SHADOW
    thick = ~grown(~shadow)  # A soft edge or an outline may have been taken for shadow.
    if not thick.any() or (grown(matte.body, 2) & thick).any():
        return None
    column, row = pixel_centres(thick).mean(axis=0)
    return (float(column), float(row)) if row > bounds(matte.body)[3] + _CLEAR * height_of(matte.body) else None
