"""The public face of a reconstruction."""

import os
from pathlib import Path
from typing import Any

from recon.arrays import Array
from recon.errors import ReconError
from recon.export.glb import character_glb
from recon.files import write_atomically
from recon.reconstruction import Reconstruction


class Model:
    """A textured, closed mesh. `recon.reconstruct` makes one.

    Positions are in glTF's axes and in output units: sprite pixels divided by `pixels_per_unit`.
    Every array is a copy.
    """

    def __init__(self, built: Reconstruction) -> None:
        self._built = built

    @property
    def name(self) -> str:
        return self._built.name

    @property
    def vertices(self) -> Array:
        """(vertices, 3) positions, welded."""
        return self._built.mesh.vertices / self._built.settings.scale

    @property
    def faces(self) -> Array:
        """(faces, 3) vertex indices, counter-clockwise from outside."""
        return self._built.mesh.faces.copy()

    @property
    def uv(self) -> Array:
        """(faces, 3, 2) texture coordinates of each corner, from the texture's top left."""
        return self._built.skin.uv.copy()

    @property
    def texture(self) -> Array:
        """(rows, columns, 3) uint8 RGB."""
        return self._built.skin.atlas.copy()

    @property
    def observed(self) -> Array:
        """(faces,) bool: whether artwork shows the face. The colours of the others are inferred."""
        return self._built.skin.face_sources >= 0

    @property
    def joints(self) -> dict[str, Array]:
        """The positions of a fitted body's joints, by name. Empty for a carved body or a prop."""
        return {name: place / self._built.settings.scale for name, place in self._built.joints.items()}

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._built.warnings

    @property
    def facts(self) -> dict[str, Any]:
        """What was found, guessed and measured, as `recon inspect --json` gives it."""
        return self._built.facts

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a GLB file, whole or not at all."""
        if Path(path).suffix.lower() != ".glb":
            raise ReconError(f"{path}: only GLB can be written; end the name with .glb")
        write_atomically(Path(path), character_glb(self._built))

    def __repr__(self) -> str:
        return f"<Model {self.name!r}: {self._built.method}, {len(self._built.mesh.faces)} triangles>"
