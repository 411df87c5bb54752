"""The checks on one written mesh. Each gives its figure and, if it fails, what to try."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import open3d as o3d

from diagnostics.measures import Match
from diagnostics.render import texels
from diagnostics.written import WrittenBody
from recon.asset.reconstruction import Reconstruction
from recon.base.arrays import Array
from recon.bodies.back_view import BACK
from recon.geometry.ground import DEEPEST_SINKING, LOWEST_ELEVATION
from recon.geometry.masks import lookup
from recon.geometry.mesh import Mesh
from recon.pipeline.character import least_outline
from recon.surface.soundness import LEAST_DEPTH, examine

PASSED, FAILED, NOT_CHECKED = "passed", "failed", "not checked"
_TOLERANCE = 0.01  # px
_RIGHT_TEXELS = 0.95
_REBUILD = "Build it again with another --triangles or, if it was edited since, mend it in the editor."


@dataclass(frozen=True)
class Check:
    key: str
    title: str
    status: str
    figure: str
    advice: str = ""


def judged(key: str, title: str, passed: bool | None, figure: str, advice: str) -> Check:
    """`passed` is None for a check that could not be run. Only a failure carries the advice."""
    status = NOT_CHECKED if passed is None else PASSED if passed else FAILED
    return Check(key, title, status, figure, advice if status == FAILED else "")


def worst(checks: Iterable[Check]) -> str:
    """FAILED if any check did; PASSED only if every one was run and passed."""
    statuses = {check.status for check in checks}
    return FAILED if FAILED in statuses else PASSED if statuses == {PASSED} else NOT_CHECKED


def soundness_checks(corners: Array) -> list[Check]:
    found = examine(corners)
    is_closed = not (found.open_edges or found.pinches) and found.components > 0
    closure = f"{_count(found.components, 'component')}, {_count(found.open_edges, 'open edge')}, "
    closure += _count(found.pinches, "non-manifold place")
    if is_closed and not found.invalid_triangles and not _open3d_agrees(corners):
        is_closed, closure = False, f"{closure}; but Open3D finds it not manifold"
    inward, crossing = found.inward_components, found.intersecting_triangles
    oriented = False if found.flipped_edges else None if inward is None else not inward
    winding = f"{_count(found.flipped_edges, 'edge')} between opposed faces, "
    winding += "inside and outside are undefined" if inward is None else f"{_count(inward, 'component')} inside out"
    crossed = "needs valid triangles" if crossing is None else f"{_count(crossing, 'triangle')} cut by another"
    flat = "Check --pivot and --elevation or, for a single view, --type."
    return [
        judged(
            "depth",
            "Real depth",
            found.depth >= LEAST_DEPTH,
            f"its thinnest extent is {found.depth:.0%} of its longest",
            flat,
        ),
        judged(
            "triangles",
            "Valid triangles",
            not found.invalid_triangles,
            f"{found.invalid_triangles} of {len(corners):,} are flat or not finite",
            _REBUILD,
        ),
        judged("closed", "Closed components", is_closed, closure, _REBUILD),
        judged("orientation", "Consistent orientation", oriented, winding, _REBUILD),
        judged(
            "self_intersection", "No self-intersection", None if crossing is None else not crossing, crossed, _REBUILD
        ),
    ]


def _open3d_agrees(corners: Array) -> bool:
    mesh = Mesh.welded(corners)
    other = o3d.geometry.TriangleMesh(o3d.utility.Vector3dVector(mesh.vertices), o3d.utility.Vector3iVector(mesh.faces))
    return bool(other.is_edge_manifold(allow_boundary_edges=False) and other.is_vertex_manifold())


def pose_checks(built: Reconstruction, written: WrittenBody, matches: Sequence[Match], expected: int) -> list[Check]:
    """`written` is the file's body, scaled to pixels. `expected` is the number of directions that the set has."""
    real = [found for found, view in zip(matches, built.own_views, strict=True) if view.weight == 1]
    used = [view.direction for view in built.views if view.direction != BACK]
    figure = f"{len(used)} of {expected}: {' '.join(used)}"
    figure += f" ({' '.join(built.mirrored)} mirrored)" * bool(built.mirrored)
    return [
        judged("directions", "All directions present", len(used) == expected, figure, "Add the missing frames."),
        *soundness_checks(written.local),
        _height(built, written),
        _projection(built, written),
        _outlines(real, least_outline(built.findings)),
        _texture(built, written),
    ]


def _height(built: Reconstruction, written: WrittenBody) -> Check:
    lowest = round(float(written.corners[..., 1].min()), 3) + 0.0
    figure, passed = f"the lowest vertex is at {lowest:.3f} px", abs(lowest) < _TOLERANCE
    if not built.sets_ground:
        figure, passed = f"{figure}; this pose may leave the ground, but not sink", lowest >= -DEEPEST_SINKING
    if not built.settings.ground:
        return Check(
            "height", "Minimum height", NOT_CHECKED, f"ground contact is off; the lowest vertex is at {lowest:.3f} px"
        )
    return judged(
        "height", "Minimum height", passed, figure, "Check the row of --pivot, and that frames share one canvas."
    )


def _projection(built: Reconstruction, written: WrittenBody) -> Check:
    camera, title = built.reference.camera, "Frontal projection kept"
    if written.corners.shape != built.mesh.corners.shape:
        return judged("projection", title, False, "the file does not hold the triangles that were built", _REBUILD)
    moved = camera.project(written.corners) - camera.project(built.mesh.corners - built.contact.translation)
    shift = float(np.abs(moved[..., :2]).max())
    figure = f"a slide of {built.contact.slide:.2f} px moves it {shift:.3f} px in the {built.reference.direction} view"
    if camera.elevation < LOWEST_ELEVATION and abs(shift - abs(built.contact.picture_shift)) < _TOLERANCE <= shift:
        return Check("projection", title, NOT_CHECKED, f"{figure}, as it must under {LOWEST_ELEVATION:g} degrees")
    return judged("projection", title, shift < _TOLERANCE, figure, "Build it again; only the ground slide may move it.")


def _outlines(matches: Sequence[Match], needed: float) -> Check:
    mean, least = float(np.mean([found.outline for found in matches])), min(matches, key=lambda found: found.outline)
    figure = f"{mean:.1%} overlap" + (
        f"; the worst is {least.direction} with {least.outline:.1%}" if len(matches) > 1 else ""
    )
    advice = "Compare the masks and differences for each direction, then check --pivot, --elevation and --shadow."
    return judged("outline", "Outline matches the sprites", mean >= needed, figure, advice)


def _texture(built: Reconstruction, written: WrittenBody) -> Check:
    """Whether the middle of each observed face shows the very pixel that its direction has there."""
    title, right, total = "Texture orientation", 0, 0
    if len(written.uv) == len(built.paint.uv) and built.paint.is_blended:  # No one pixel is its own.
        shown, painted = (
            texels(written.texture, written.uv.mean(axis=1)),
            texels(built.paint.atlas, built.paint.uv.mean(axis=1)),
        )
        right, total = int((shown == painted).all(axis=1).sum()), len(shown)
    elif len(written.uv) == len(built.paint.uv):
        shown = texels(written.texture, written.uv.mean(axis=1))
        middles = built.mesh.corners.mean(axis=1) - built.contact.translation
        for index, view in enumerate(built.views):
            pixels = view.camera.project(middles)
            mine = (built.paint.face_sources == index) & lookup(view.matte.body, pixels)
            # A texel that another direction had to fill in may be a pixel off.
            near = [lookup(view.matte.colour, pixels[mine, :2] + step) for step in np.argwhere(np.ones((3, 3))) - 1]
            right, total = right + int((shown[mine] == near).all(axis=2).any(axis=0).sum()), total + int(mine.sum())
    figure = (
        f"{right / total:.1%} of {total:,} traced faces show their own colour" if total else "no face can be traced"
    )
    advice = "Build it again. If the file was converted since, check that its V coordinate was not flipped."
    return judged("texture", title, right >= _RIGHT_TEXELS * total if total else None, figure, advice)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
