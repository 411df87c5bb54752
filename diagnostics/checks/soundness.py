"""Whether a mesh is a closed, outward-wound solid."""

import open3d as o3d

from diagnostics.checks.subject import Subject
from recon.base.arrays import Array
from recon.checking.check import REBUILD, Check, judged
from recon.finish.surface.soundness import LEAST_DEPTH, examine
from recon.geometry.mesh import Mesh


def check(subject: Subject) -> list[Check]:
    """The layers of an outfit pass through each other, so each is examined with the wardrobe instead."""
    return [] if subject.body.is_worn else soundness_checks(subject.body.as_stored)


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
            REBUILD,
        ),
        judged("closed", "Closed components", is_closed, closure, REBUILD),
        judged("orientation", "Consistent orientation", oriented, winding, REBUILD),
        judged(
            "self_intersection", "No self-intersection", None if crossing is None else not crossing, crossed, REBUILD
        ),
    ]


def _open3d_agrees(corners: Array) -> bool:
    mesh = Mesh.welded(corners)
    other = o3d.geometry.TriangleMesh(o3d.utility.Vector3dVector(mesh.vertices), o3d.utility.Vector3iVector(mesh.faces))
    return bool(other.is_edge_manifold(allow_boundary_edges=False) and other.is_vertex_manifold())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
