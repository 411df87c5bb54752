"""Turn 2D game sprites into closed, textured 3D characters.

The names in `__all__` are the public interface. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from recon.base.errors import CheckError, ReconError
from recon.base.questions import QuestionError
from recon.base.version import __version__

if TYPE_CHECKING:
    from recon.model import Model, reconstruct
    from recon.readers.loading import load
    from recon.rendering import Sprites, render_sprites
    from recon.sprites.sprite_set import SpriteSet

__all__ = [
    "CheckError",
    "Model",
    "QuestionError",
    "ReconError",
    "SpriteSet",
    "Sprites",
    "__version__",
    "load",
    "reconstruct",
    "render_sprites",
]

# Imported on first use, so that `recon --help` does not wait for NumPy.
_HOMES = {
    "Model": "recon.model",
    "SpriteSet": "recon.sprites.sprite_set",
    "Sprites": "recon.rendering",
    "render_sprites": "recon.rendering",
    "load": "recon.readers.loading",
    "reconstruct": "recon.model",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'recon' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return list(__all__)
