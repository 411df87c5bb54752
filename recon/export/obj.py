"""Wavefront OBJ, with its material and texture."""

import os
import re

import numpy as np

from recon.asset.asset import Asset
from recon.base.digests import digest
from recon.export.written import Export, triangles_of
from recon.sprites.pictures import encode_png


def write(asset: Asset, stem: str) -> Export:
    mesh, paint = asset.sound_mesh, asset.paint
    uv, which = np.unique(np.round(paint.uv.reshape(-1, 2), 7), axis=0, return_inverse=True)
    corners = np.stack([mesh.faces, which.reshape(-1, 3)], axis=2) + 1
    quads = np.concatenate([corners[: 2 * mesh.quads : 2], corners[1 : 2 * mesh.quads : 2, 2:]], axis=1)
    faces = [*quads.tolist(), *corners[2 * mesh.quads :].tolist()]
    # The format has no way to quote a name. The digest keeps `a b` apart from `a_b`.
    side = re.sub(r"[\s#]", "_", stem)
    side += "" if side == stem else f"-{digest(os.fsencode(stem))[:4]}"
    lines = [f"mtllib {side}.mtl", "o body"]
    lines += ["v {:.9g} {:.9g} {:.9g}".format(*vertex) for vertex in (mesh.vertices / asset.placing.scale).tolist()]
    lines += [f"vt {across:.7f} {1 - down:.7f}" for across, down in uv.tolist()]
    lines += ["usemtl body", *("f " + " ".join(f"{vertex}/{place}" for vertex, place in face) for face in faces), ""]
    dissolve = f"d {asset.opacity}\n" if asset.opacity < 1 else ""
    files = {
        f"{side}.texture.png": encode_png(paint.atlas),
        f"{side}.mtl": f"newmtl body\nKd 1 1 1\nKs 0 0 0\nillum 1\n{dissolve}map_Kd {side}.texture.png\n".encode(),
        f"{stem}.obj": "\n".join(lines).encode(),
    }
    return Export(files, {f"{stem}.obj": f"{triangles_of(mesh)}, with its material and texture"})
