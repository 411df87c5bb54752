"""What carving and fitting both give."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from recon.base.arrays import Array
from recon.base.findings import Finding
from recon.figure.body import Body
from recon.figure.form import Form
from recon.figure.light import Light
from recon.geometry.field import Field
from recon.geometry.mesh import Mesh
from recon.observe.casting import Casting
from recon.observe.target import Target
from recon.observe.view import View

BACK = "back"  # in place of a direction, for a view that the user painted


@dataclass(frozen=True, eq=False)
class Shape:
    """One frame as a solid, with the views that made it. Lengths are in px, before ground contact."""

    views: tuple[View, ...]
    field: Field
    findings: Mapping[str, Finding]
    warnings: tuple[str, ...] = ()
    body: Body | None = None  # None if it was carved
    form: Form | None = None  # of a prop, bare of its trim
    surface: Mesh | None = None  # of one with flat faces, which is delivered as it is. The field is only its likeness.
    is_built: bool = False  # whether it was carved as a prop, whose faces are made flat
    lift: float = 0.0  # by which carving corrected a guessed ground
    area: float = 1.0  # the mean of the outlines, which sets the grid
    light: Light | None = None  # if it was fitted to several views
    casting: Casting | None = None  # how its shadow falls, if that was worked out
    unexplained: tuple[Array, ...] = ()  # for each view, the pixels that the fit misses or the others contradict
    faults: tuple[str, ...] = ()  # what was asked for and could not be given, each with its mend
    causes: tuple[str, ...] = ()  # what would explain a model that is unlike its sprites, each with its mend

    @property
    def own_views(self) -> tuple[View, ...]:
        """The views that shaped it: not a painted back view, which only gives colour."""
        return self.views if self.body is None else self.views[:1]

    @property
    def is_tolerant(self) -> bool:
        return "carving" in self.findings and self.findings["carving"].value == "tolerant"

    @property
    def is_inked(self) -> bool:
        """Whether its views were drawn with an outline."""
        return any(view.matte.ink is not None for view in self.views)

    @property
    def is_learnt(self) -> bool:
        """Whether it is the likeliest body for drawn views, which are then bent onto it."""
        return self.views[0].warp is not None

    @property
    def is_drawn(self) -> bool:
        """Whether its views cannot all be met."""
        return self.is_tolerant or self.is_inked

    @property
    def target(self) -> Target:
        """Views that disagree only because a stated camera is wrong are not excused."""
        is_drawn = self.is_inked or (self.is_tolerant and not self.causes)
        target = Target.of(self.own_views, self.field.lowest, is_drawn=is_drawn)
        if self.light is None or self.is_drawn:
            return target
        missed = zip(self.views, self.unexplained, strict=True)
        shares = {
            view.direction: float(mask.sum() / view.matte.body.sum()) for view, mask in missed if view.weight == 1
        }
        return replace(target, unexplained=shares)

    def view_facing(self, direction: str) -> View:
        """Its own view in that direction, or else its first."""
        return next((view for view in self.own_views if view.direction == direction), self.views[0])

    def summary(self) -> "Shape":
        """What other frames take from it: no solid, and one view."""
        no_field = self.field.with_values(self.field.values[:0].copy())
        return replace(self, views=self.views[:1], field=no_field, surface=None, unexplained=())
