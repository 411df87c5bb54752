"""Choosing one character from a file or folder that holds several."""

from collections.abc import Collection

from recon.base.errors import ReconError, suggest
from recon.settings.groups import ReadOptions


class SeveralSpritesError(ReconError):
    def __init__(self, message: str, names: Collection[str] = ()) -> None:
        super().__init__(message)
        self.names = names


def choose_sprite(source: object, names: Collection[str], options: ReadOptions) -> str:
    known = {name.lower(): name for name in sorted(names)}
    if options.sprite is None and len(known) == 1:
        return next(iter(known.values()))
    if options.sprite is None:
        listed = ", ".join(list(known.values())[:40]) + (", ..." if len(known) > 40 else "")
        message = f"{source}: holds {len(known)} sprites ({listed}); choose one with --sprite"
        raise SeveralSpritesError(message, list(known.values()))
    if options.sprite.lower() not in known:
        near = suggest(options.sprite.lower(), known)
        raise ReconError(f"{source}: has no sprite '{options.sprite}'; {near[:300]}")
    return known[options.sprite.lower()]
