"""Choosing one character from a file or folder that holds several."""

from collections.abc import Collection

from recon.base.errors import ReconError, suggest
from recon.settings.options import Settings


class SeveralSpritesError(ReconError):
    def __init__(self, message: str, names: Collection[str] = ()) -> None:
        super().__init__(message)
        self.names = names


def choose_sprite(source: object, names: Collection[str], settings: Settings) -> str:
    known = {name.lower(): name for name in sorted(names)}
    if settings.sprite is None and len(known) == 1:
        return next(iter(known.values()))
    if settings.sprite is None:
        listed = ", ".join(list(known.values())[:40]) + (", ..." if len(known) > 40 else "")
        message = f"{source}: holds {len(known)} sprites ({listed}); choose one with --sprite"
        raise SeveralSpritesError(message, list(known.values()))
    if settings.sprite.lower() not in known:
        near = suggest(settings.sprite.lower(), known)
        raise ReconError(f"{source}: has no sprite '{settings.sprite}'; {near[:300]}")
    return known[settings.sprite.lower()]
