"""One frame as the file shows it, held against its sprites."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from recon.asset.placing import Placing
from recon.base.arrays import Array, length
from recon.checking.check import NOT_CHECKED, Check, judged
from recon.geometry.ground import DEEPEST_SINKING
from recon.geometry.masks import grown, lookup, near_overlap, overlap
from recon.geometry.raster import silhouette
from recon.motion.judging import LEAST_NEAR, MOST_TORN, above, torn_share
from recon.observe.target import BODY, PAINTED, SHADOWY, SHOWN, Target, TargetView

# The first two are by whether the views are known to disagree.
_LEAST_OUTLINE = {False: 0.85, True: 0.75}  # the mean overlap
_MOST_WRONG = {False: 0.04, True: 0.2}  # of the figure's pixels, in any view
_LEAST_COVERED = 0.5  # of a direction's figure: with less, that direction was left out or outvoted
_MOST_UNEXPLAINED = 0.4  # of a view
_SLACK = 2  # px round a picture's pixels, within which it shows a point
_MOST_UNSEEN = 0.05  # of the surface
_PARALLEL = 0.99  # the cosine between two views that give no depth together
ON_THE_GROUND = 0.01  # px
_SINKING = 2 * DEEPEST_SINKING  # A carving is cut off at the ground if it would sink by less than half of this.
_CAMERA = "Check --pivot and --elevation, and that each picture is named for the way it faces."


@dataclass(frozen=True, eq=False)
class Frame:
    corners: Array  # (faces, 3, 3) in px, as they show
    target: Target
    placing: Placing
    is_idle: bool
    unposed: Array | None = None  # the same corners at rest, if bones have moved them
    decals: Mapping[str, Array] = field(default_factory=dict)  # by direction, the pixels of its shadow, if drawn

    @property
    def is_emerging(self) -> bool:
        """Whether it is posed partly under the ground, as its sprites have it."""
        return self.target.floor == -np.inf

    @cached_property
    def views(self) -> list[TargetView]:
        """Less mirrored ones that contradict the rest."""
        return [view for view in self.target.views if view.weight == 1]

    @cached_property
    def drawn(self) -> dict[str, Array]:
        corners = above(self.corners, 0.0) if self.is_emerging else self.corners
        return {view.direction: _covered(corners, view) for view in self.views}

    @cached_property
    def unmoved(self) -> Array:
        """The corners with ground contact taken back, so where the sprites show them."""
        corners: Array = self.corners - self.placing.contact.translation
        return corners

    @cached_property
    def outlines(self) -> dict[str, float]:
        return {view.direction: overlap(self.drawn[view.direction], view.mask(BODY)) for view in self.views}

    @property
    def checks(self) -> list[Check]:
        if self.unposed is not None:
            return [self._height(), self._pose(), self._stretch(), *([self._witnesses()] if self.is_idle else [])]
        return [self._height(), self._outline(), self._pixels(), self._witnesses(), *self._explained()]

    def directions(self, expected: tuple[str, ...], stated: tuple[str, ...] | None = None) -> Check:
        """`expected` are the sprites' labels, and `stated` the directions that the file has cameras for."""
        present = {}
        for view in self.target.views:
            is_in_place = view.weight == 1 and not self.placing.contact.slide
            drawn = self.drawn[view.direction] if is_in_place else _covered(self.unmoved, view)
            if drawn[view.mask(BODY)].mean() >= _LEAST_COVERED and (stated is None or view.direction in stated):
                present[view.label] = view.direction
        figure = f"{len(present)} of {len(expected)}: {' '.join(present.values())}"
        if missing := [label for label in expected if label not in present]:
            figure += f"; the file does not show {' '.join(missing)}"
        advice = (
            "Check that those pictures show the same figure round the same pivot, and are named for the way they face."
        )
        return judged("directions", "All directions present", not missing, figure, advice)

    def _height(self) -> Check:
        """Any frame but the idle one may leave the ground, or reach under it as far as its sprites do."""
        title, lowest = "Minimum height", round(float(self.corners[..., 1].min()), 3) + 0.0
        figure, passed = f"the lowest vertex is at {lowest:.3f} px", abs(lowest) < ON_THE_GROUND
        if not self.placing.is_grounded:
            return Check("height", title, NOT_CHECKED, f"ground contact is off; {figure}")
        if self.is_emerging:
            figure, passed = f"{figure}, since the sprites show it partly under the ground", lowest < 0
        elif not self.is_idle:
            floor = min(self.target.floor + float(self.placing.contact.translation[1]), 0) + 0.0
            figure, passed = f"{figure}, and the sprites reach down to {floor:.1f}", lowest >= floor - _SINKING
        elif self.placing.is_flying:
            figure, passed = f"{figure}; it flies, and must not sink", lowest >= -DEEPEST_SINKING
        return judged("height", title, passed, figure, "Check the row of --pivot, and that frames share one canvas.")

    def _outline(self) -> Check:
        mean, worst = float(np.mean(list(self.outlines.values()))), min(self.outlines, key=self.outlines.__getitem__)
        figure = f"{mean:.1%} overlap"
        figure += f"; the worst is {worst} with {self.outlines[worst]:.1%}" if len(self.views) > 1 else ""
        advice = _CAMERA if len(self.views) > 1 else "Check --type, or raise --triangles."
        passed = mean >= _LEAST_OUTLINE[self.target.is_drawn]
        return judged("outline", "Outline matches the sprites", passed, figure, advice)

    def _pixels(self) -> Check:
        """No mask is used. A pixel is wrong if it is painted and nothing is near it, or clear and deep inside."""
        shares = {}
        for view in self.views:
            drawn = self.drawn[view.direction]
            covered = drawn | self.decals.get(view.direction, view.mask(SHADOWY))
            wrong = (view.mask(PAINTED) & ~grown(covered)) | (drawn & ~grown(view.mask(SHOWN)))
            shares[view.direction] = float(wrong.sum() / max((drawn | wrong).sum(), 1))
        worst = max(shares, key=shares.__getitem__)
        figure = f"at worst {shares[worst]:.1%} of the figure's pixels are missing or added, from {worst}"
        advice = "Compare the model with that sprite, then check --shadow, --pivot and --elevation."
        passed = shares[worst] <= _MOST_WRONG[self.target.is_drawn]
        return judged("pixels", "Model and decal give the sprite's pixels", passed, figure, advice)

    def _explained(self) -> list[Check]:
        """What the fit left. Outlines cannot tell a view in other colours, or a front from a back."""
        if not (shares := self.target.unexplained):
            return []
        worst = max(shares, key=shares.__getitem__)
        figure = f"{shares[worst]:.0%} of the pixels from {worst} are unexplained"
        advice = (
            "Check that this picture shows the same figure, in the same colours, and is named for the way it faces."
        )
        passed = shares[worst] <= _MOST_UNEXPLAINED
        return [judged("explained", "One figure explains the pictures", passed, figure, advice)]

    def _witnesses(self) -> Check:
        """A carved point needs two pictures that cross. A fitted one has only the one."""
        views, corners = self.target.views, self.unmoved
        middles = corners.mean(axis=1)
        areas = length(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
        seen = [lookup(grown(view.mask(SHOWN), _SLACK), view.camera.project(middles)[:, :2]) for view in views]
        crossings = [
            seen[one] & seen[other]
            for one, other in itertools.combinations(range(len(views)), 2)
            if abs(float(views[one].camera.right @ views[other].camera.right)) < _PARALLEL
        ]
        unseen = float(areas[~np.any(crossings or seen, axis=0)].sum() / areas.sum())
        figure = f"{unseen:.1%} of the surface lies outside the pictures"
        advice = "Export the sprites with room all round the figure, and check --pivot."
        return judged("witnesses", "The pictures show all of the model", unseen <= _MOST_UNSEEN, figure, advice)

    def _pose(self) -> Check:
        shares = {view.direction: near_overlap(self.drawn[view.direction], view.mask(BODY)) for view in self.views}
        worst = min(shares, key=shares.__getitem__)
        figure = f"{shares[worst]:.1%} of the outline is within a pixel of the sprite's from {worst}"
        advice = "Check --type and --pivot, pin its joints in the report, or pass --animation flipbook."
        passed = shares[worst] >= LEAST_NEAR[self.target.is_drawn]
        return judged("pose", "Pose matches the sprites", passed, f"{figure}, the worst of {len(shares)}", advice)

    def _stretch(self) -> Check:
        assert self.unposed is not None
        torn = torn_share(self.unposed, self.unmoved, [(view.camera, view.mask(BODY)) for view in self.views])
        advice = "Parts that move apart are joined in the mesh. Check --type, or pass --animation flipbook."
        figure = f"{torn:.1%} of the surface is overstretched"
        return judged("stretch", "Nothing is torn", torn <= MOST_TORN, figure, advice)


def playback(states: tuple[tuple[str, ...], ...]) -> Check:
    """`states` has the bodies that show at each sampled moment of a frame's time."""
    distinct = list(dict.fromkeys(states))
    figure = " and then ".join(", ".join(state) or "nothing" for state in distinct)
    figure = f"the file shows {figure}, at {len(states)} sampled time{'s' * (len(states) > 1)}"
    advice = "Build it again. If the file was converted since, check that its keys are still stepped."
    return judged("playback", "One body shows", len(distinct) == 1 and len(distinct[0]) == 1, figure, advice)


def _covered(corners: Array, view: TargetView) -> Array:
    covered: Array = silhouette(view.camera.project(corners), view.size[::-1])
    return covered
