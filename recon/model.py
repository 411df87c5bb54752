"""The public face of a reconstruction."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from recon.asset.asset import Asset
from recon.asset.cards import Cards
from recon.base.arrays import Array
from recon.base.errors import CheckError, ReconError
from recon.base.files import given_path, write_atomically
from recon.checking.verdict import verdict_of
from recon.export import cards as card_writer
from recon.export.folder import Folder
from recon.export.glb_meshes import DECAL_FACES, DECAL_UV
from recon.export.table import WRITERS, export
from recon.export.written import Export
from recon.pipeline.building import asset_steps
from recon.pipeline.cards import cards_of, effect_finding
from recon.sprites.sprite_set import SpriteSet
from recon.tasks.task import run_here


class Model:
    """A textured, closed mesh and its clips. `recon.reconstruct` makes one. The arrays are those of the frame at rest.

    Positions are in glTF's axes and in output units: sprite pixels divided by `pixels_per_unit`.
    Every array is a copy.
    """

    def __init__(self, asset: Asset) -> None:
        self._asset = asset

    @property
    def name(self) -> str:
        return self._asset.name

    @property
    def vertices(self) -> Array:
        """(vertices, 3) positions, welded."""
        return self._asset.sound_mesh.vertices / self._asset.placing.scale

    @property
    def faces(self) -> Array:
        """(faces, 3) vertex indices, counter-clockwise from outside."""
        return self._asset.mesh.faces.copy()

    @property
    def uv(self) -> Array:
        """(faces, 3, 2) texture coordinates of each corner, from the texture's top left."""
        return self._asset.paint.uv.copy()

    @property
    def texture(self) -> Array:
        """(rows, columns, 3) uint8 RGB."""
        return self._asset.paint.atlas.copy()

    @property
    def observed(self) -> Array:
        """(faces,) bool: whether artwork shows the face. The colours of the others are inferred."""
        return self._asset.paint.face_sources >= 0

    @property
    def joints(self) -> dict[str, Array]:
        """The positions of a fitted body's joints, by name. Empty for a carved body or a prop."""
        return {name: place / self._asset.placing.scale for name, place in self._asset.joints.items()}

    @property
    def clips(self) -> dict[str, float]:
        """The length in seconds of each clip that a GLB will hold, by name."""
        return {name: clip["seconds"] for name, clip in self._asset.clip_facts.items()}

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._asset.warnings

    @property
    def facts(self) -> dict[str, Any]:
        """What was found, guessed and measured, as `recon inspect --json` gives it."""
        return self._asset.facts

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the format that the suffix names: .glb, .obj, .ply, .stl, .vox, .kvx or .pk3. Each is written whole.

        An OBJ's material and texture, any levels of detail, and a .vox's other clips go beside it. Those replace
        only files of ours that have not been edited, unless `force`.
        """
        path = given_path(path, "save")
        if path.suffix.lower()[1:] not in WRITERS:
            suffixes = ", ".join(f".{name}" for name in WRITERS)
            raise ReconError(f"{path}: that format cannot be written; end the name with {suffixes}")
        _save(export(self._asset, path.stem, [path.suffix.lower()[1:]]), path, force=force)

    def __repr__(self) -> str:
        return f"<Model {self.name!r}: {self._asset.method}, {len(self._asset.mesh.faces)} triangles>"


class EffectModel(Model):
    """See-through cards in place of a closed mesh. Its texture is RGBA, and it is saved only as a GLB."""

    def __init__(self, cards: Cards) -> None:
        self._cards, self._look = cards, cards.looks[0]

    @property
    def name(self) -> str:
        return self._cards.name

    @property
    def vertices(self) -> Array:
        return np.vstack([card.corners / self._cards.scale for card in self._look])

    @property
    def faces(self) -> Array:
        return np.vstack([DECAL_FACES + 4 * card for card in range(len(self._look))])

    @property
    def uv(self) -> Array:
        uv: Array = DECAL_UV[self.faces % 4]
        return uv

    @property
    def texture(self) -> Array:
        return self._look[0].rgba.copy()

    @property
    def observed(self) -> Array:
        return np.arange(len(self.faces)) < len(DECAL_FACES)

    @property
    def joints(self) -> dict[str, Array]:
        return {}

    @property
    def clips(self) -> dict[str, float]:
        return {clip.name: clip.facts["seconds"] for clip in self._cards.clips}

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._cards.warnings

    @property
    def facts(self) -> dict[str, Any]:
        findings = {name: dict(vars(finding)) for name, finding in self._cards.findings.items()}
        return {"name": self.name, "method": "cards", "findings": findings, "warnings": list(self.warnings)}

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        path = given_path(path, "save")
        if path.suffix.lower() != ".glb":
            raise ReconError(f"{path}: only a GLB holds an effect's cards; end the name with .glb, or pass type='prop'")
        _save(card_writer.write(self._cards, path.stem), path, force=force)

    def __repr__(self) -> str:
        return f"<Model {self.name!r}: cards>"


def _save(made: Export, path: Path, *, force: bool) -> None:
    main = made.files.pop(path.stem + path.suffix.lower())
    Folder(path.parent, force=force, mend="force=True").write(made.files, None, made.starters)
    write_atomically(path, main)


def reconstruct(sprites: SpriteSet, **options: object) -> Model:
    """Make the model, with every clip unless `clip` or `frame` narrows it.

    `options` are those of `recon.load`, less the ones that say how files are read, and beat those given there.
    Raises QuestionError if a guess is not sure, CheckError if the model is not right, and else ReconError.
    """
    if not isinstance(sprites, SpriteSet):
        raise ReconError(f"reconstruct was given {type(sprites).__name__}; pass what recon.load(path) returns")
    sprites = sprites.with_options(options)
    if found := effect_finding(sprites):
        return EffectModel(cards_of(sprites, found))
    asset = run_here(asset_steps(sprites))
    if failure := verdict_of(asset, layered=sprites if asset.bare else None).failure:
        error = CheckError(f"{sprites.source}: {failure} The error's `model` is that model")
        error.model = Model(asset)
        raise error
    return Model(asset)
