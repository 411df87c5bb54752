"""How far two surfaces lie apart."""

import numpy as np

from recon.geometry.mesh import Mesh


def distance_apart(one: Mesh, other: Mesh) -> float:
    """The Hausdorff distance, taken at the corners, the middles of the edges and the middles of the faces."""
    import open3d as o3d

    furthest = 0.0
    for mesh, target in ((one, other), (other, one)):
        scene = o3d.t.geometry.RaycastingScene()
        scene.add_triangles(target.vertices.astype(np.float32), target.faces.astype(np.uint32))
        points = np.vstack([mesh.vertices, mesh.vertices[mesh.edges].mean(axis=1), mesh.corners.mean(axis=1)])
        furthest = max(furthest, float(scene.compute_distance(points.astype(np.float32)).numpy().max()))
    return round(furthest, 2)
