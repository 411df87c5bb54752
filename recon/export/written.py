"""What a writer gives."""

from dataclasses import dataclass, field

from recon.geometry.mesh import Mesh


@dataclass(frozen=True)
class Export:
    files: dict[str, bytes] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # by file, for those that are models
    warnings: list[str] = field(default_factory=list)
    starters: set[str] = field(default_factory=set)  # files that are meant to be edited, and are then left as they are


def triangles_of(mesh: Mesh) -> str:
    return f"{len(mesh.faces):,} triangles"
