"""The contract that every written mesh meets, as named checks."""

from dataclasses import dataclass

import numpy as np

from recon.base.arrays import Array
from recon.geometry.intersections import intersecting_faces
from recon.geometry.mesh import Mesh, connected

LEAST_DEPTH = 0.01  # a mesh's thinnest extent as a share of its longest


@dataclass(frozen=True)
class Soundness:
    """What is wrong with a mesh, counted. A count of None could not be taken because of another fault."""

    components: int
    depth: float
    invalid_triangles: int
    open_edges: int
    pinches: int
    flipped_edges: int
    inward_components: int | None
    intersecting_triangles: int | None

    @property
    def faults(self) -> list[str]:
        counts = {
            "flat or non-finite triangles": self.invalid_triangles,
            "open edges": self.open_edges,
            "non-manifold edges or vertices": self.pinches,
            "edges between oppositely wound faces": self.flipped_edges,
            "components wound inward": self.inward_components,
            "self-intersecting triangles": self.intersecting_triangles,
        }
        found = [f"{count} {name}" for name, count in counts.items() if count]
        return found if self.depth >= LEAST_DEPTH else [*found, "no depth"]


def examine(corners: Array) -> Soundness:
    """Check triangles (faces, 3, 3) as a reader gets them: rounded to float32 and welded by position."""
    finite = np.isfinite(corners).all(axis=(1, 2))
    if not finite.any():
        return Soundness(0, 0.0, len(corners), 0, 0, 0, None, None)
    mesh = Mesh.welded(corners[finite])
    invalid = int((~finite).sum() + (mesh.areas == 0).sum())
    tail, head = mesh.edges.T
    keys = np.minimum(tail, head) * len(mesh.vertices) + np.maximum(tail, head)
    _, which, uses = np.unique(keys, return_inverse=True, return_counts=True)
    forward = np.bincount(which, tail < head)
    open_edges = int((uses == 1).sum())
    pinches = int((uses > 2).sum())
    flipped = int(((uses == 2) & (forward != 1)).sum())
    inward = None
    if not (open_edges or pinches or flipped):
        pinches = _pinched_vertices(mesh)
        inward = int((mesh.volumes <= 0).sum())
    crossing = None if invalid else int(intersecting_faces(mesh.vertices, mesh.faces).sum())
    return Soundness(
        int(mesh.components.max()) + 1, _depth(mesh), invalid, open_edges, pinches, flipped, inward, crossing
    )


def _pinched_vertices(mesh: Mesh) -> int:
    """How many more fans of faces there are than vertices."""
    twins = mesh.twins
    following = twins - twins % 3 + (twins + 1) % 3  # The next edge that leaves the same vertex.
    fans = connected(len(twins), np.column_stack([np.arange(len(twins)), following]))
    return int(fans.max()) + 1 - len(mesh.vertices)


def _depth(mesh: Mesh) -> float:
    centred = mesh.vertices - mesh.vertices.mean(axis=0)
    axes = np.linalg.eigh(np.einsum("ni,nj->ij", centred, centred))[1]
    extents = np.ptp(np.einsum("ni,ij->nj", centred, axes), axis=0)
    return float(extents.min() / max(extents.max(), 1e-30))
