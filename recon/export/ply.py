"""Binary PLY, with a colour for each vertex."""

import numpy as np

from recon.asset.asset import Asset
from recon.base.arrays import group_sums
from recon.export.written import Export, triangles_of
from recon.geometry.raster import texels


def write(asset: Asset, stem: str) -> Export:
    mesh, paint = asset.sound_mesh, asset.paint
    inward = 0.8 * paint.uv + 0.2 * paint.uv.mean(axis=1, keepdims=True)  # Each corner's colour, from just inside.
    sums = group_sums(mesh.faces.ravel(), texels(paint.atlas, inward.reshape(-1, 2)), len(mesh.vertices))
    vertices = np.zeros(len(mesh.vertices), [("place", "<f4", 3), ("colour", "u1", 3)])
    vertices["place"] = mesh.vertices / asset.placing.scale
    vertices["colour"] = np.rint(sums[:, :3] / np.bincount(mesh.faces.ravel())[:, None])
    faces = np.zeros(len(mesh.faces), [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"], faces["corners"] = 3, mesh.faces
    header = [
        *("ply", "format binary_little_endian 1.0", f"element vertex {len(vertices)}"),
        *(f"property float {axis}" for axis in "xyz"),
        *(f"property uchar {channel}" for channel in ("red", "green", "blue")),
        *(f"element face {len(faces)}", "property list uchar int vertex_indices", "end_header\n"),
    ]
    data = "\n".join(header).encode() + vertices.tobytes() + faces.tobytes()
    return Export({f"{stem}.ply": data}, {f"{stem}.ply": triangles_of(mesh)})
