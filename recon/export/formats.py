"""Every file of a character, by name."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from recon.asset.asset import Asset
from recon.asset.reconstruction import Reconstruction
from recon.base.arrays import group_sums, unit
from recon.export.glb import asset_glb
from recon.geometry.mesh import Mesh
from recon.sprites.pictures import encode_png


@dataclass(frozen=True)
class Export:
    files: dict[str, bytes] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # by file, for those that are models
    warnings: list[str] = field(default_factory=list)


def export(asset: Asset, stem: str, formats: Sequence[str]) -> Export:
    """Only a GLB holds clips. The other formats take the pose at rest."""
    made, built = Export(), asset.rest
    if "glb" in formats:
        _add_glbs(made, asset, stem)
    if "obj" in formats:
        made.files.update(_obj(built, stem))
        made.notes[f"{stem}.obj"] = f"{_triangles(built.mesh)}, with its material and texture"
    if "ply" in formats:
        made.files[f"{stem}.ply"], made.notes[f"{stem}.ply"] = _ply(built), _triangles(built.mesh)
    if "stl" in formats:
        from recon.export.printing import printable

        mesh = printable(built)
        made.files[f"{stem}.stl"] = _stl(mesh)
        made.notes[f"{stem}.stl"] = "{:.1f} x {:.1f} x {:.1f} mm".format(*np.ptp(mesh.vertices, axis=0))
        if pieces := int(mesh.components.max()):
            made.warnings.append(f"the print is in {pieces + 1} loose pieces; pass --base to join them")
    return made


def _triangles(mesh: Mesh) -> str:
    return f"{len(mesh.faces):,} triangles"


def _add_glbs(made: Export, asset: Asset, stem: str) -> None:
    built, name = asset.rest, f"{stem}.glb"
    note = f"{built.method if built.body is None else f'{built.body.kind} from one view'}, {_triangles(built.mesh)}"
    if built.rig is not None:
        note += f", {built.rig.kind} rig with {', '.join(asset.clips)}"
    elif asset.tracks:
        note += f", {len(asset.tracks)} clip(s) of {len(asset.poses)} pose(s)"
    made.files[name], made.notes[name] = asset_glb(asset), note
    for level in range(len(asset.poses[0].lower)):
        poses, name = tuple(pose.lower[level] for pose in asset.poses), f"{stem}.lod{level + 1}.glb"
        error = max(pose.error for pose in poses)
        made.files[name] = asset_glb(replace(asset, poses=poses), {"lod": {"level": level + 1, "errorPx": error}})
        made.notes[name] = f"{_triangles(poses[0].mesh)}, within {error:g} px of the full mesh"


def _obj(built: Reconstruction, stem: str) -> dict[str, bytes]:
    uv, which = np.unique(np.round(built.paint.uv.reshape(-1, 2), 7), axis=0, return_inverse=True)
    corners = np.stack([built.mesh.faces, which.reshape(-1, 3)], axis=2).reshape(-1, 6) + 1
    lines = [f"mtllib {stem}.mtl", "o body"]
    lines += [
        "v {:.9g} {:.9g} {:.9g}".format(*vertex) for vertex in (built.mesh.vertices / built.settings.scale).tolist()
    ]
    lines += [f"vt {across:.7f} {1 - down:.7f}" for across, down in uv.tolist()]
    lines += ["usemtl body", *("f {}/{} {}/{} {}/{}".format(*face) for face in corners.tolist()), ""]
    return {
        f"{stem}.texture.png": encode_png(built.paint.atlas),
        f"{stem}.mtl": f"newmtl body\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {stem}.texture.png\n".encode(),
        f"{stem}.obj": "\n".join(lines).encode(),
    }


def _ply(built: Reconstruction) -> bytes:
    mesh, painted = built.mesh, built.paint
    inward = 0.8 * painted.uv + 0.2 * painted.uv.mean(axis=1, keepdims=True)  # Each corner's colour, from just inside.
    columns, rows = (inward.reshape(-1, 2) * painted.atlas.shape[1::-1]).astype(int).T
    sums = group_sums(mesh.faces.ravel(), painted.atlas[rows, columns], len(mesh.vertices))
    vertices = np.zeros(len(mesh.vertices), [("place", "<f4", 3), ("colour", "u1", 3)])
    vertices["place"], vertices["colour"] = (
        mesh.vertices / built.settings.scale,
        np.rint(sums / np.bincount(mesh.faces.ravel())[:, None]),
    )
    faces = np.zeros(len(mesh.faces), [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"], faces["corners"] = 3, mesh.faces
    header = [
        *("ply", "format binary_little_endian 1.0", f"element vertex {len(vertices)}"),
        *(f"property float {axis}" for axis in "xyz"),
        *(f"property uchar {channel}" for channel in ("red", "green", "blue")),
        *(f"element face {len(faces)}", "property list uchar int vertex_indices", "end_header\n"),
    ]
    return "\n".join(header).encode() + vertices.tobytes() + faces.tobytes()


def _stl(mesh: Mesh) -> bytes:
    faces = np.zeros(len(mesh.faces), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    faces["normal"], faces["corners"] = unit(mesh.area_vectors), mesh.corners
    return b"Sprite Recon: millimetres, Z up".ljust(80) + len(faces).to_bytes(4, "little") + faces.tobytes()
