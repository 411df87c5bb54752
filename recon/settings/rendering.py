"""The options of `recon render`. They say which sprites to draw, and have no say in the model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields

from recon.settings import values
from recon.settings.options import parse_value

MAPS = ("normal", "depth")
LAYOUTS = ("sheet", "aseprite", "godot", "frames", "gif", "flare", "doom")


def _some_of(*known: str) -> Callable[[object], tuple[str, ...]]:
    def parse(value: object) -> tuple[str, ...]:
        if not set(found := values.words(value)) <= set(known):
            raise ValueError(f"one or more of {', '.join(known)}")
        return tuple(word for word in known if word in found)

    return parse


_PARSERS: dict[str, Callable[[object], object]] = {
    "views": values.whole_number(1, 64),
    "in_between": values.whole_number(0, 15),
    "scale": values.number(0.1, 8),
    "view_elevation": values.number(0, 89),
    "redraw": values.switch,
    "maps": _some_of(*MAPS),
    "layout": _some_of(*LAYOUTS),
}


@dataclass(frozen=True)
class RenderOptions:
    views: int = 8
    in_between: int = 0
    scale: float = 1.0
    view_elevation: float | None = None  # None for the source's own
    redraw: bool = False
    maps: tuple[str, ...] = ()
    layout: tuple[str, ...] = ("sheet",)

    @classmethod
    def of(cls, options: Mapping[str, object], where: object) -> "RenderOptions":
        """From those of `options` that are its own. A value of None means "not given"."""
        given = {own.name: options[own.name] for own in fields(cls) if options.get(own.name) is not None}
        parsed = {
            name: parse_value(_PARSERS[name], value, f"{where}: {name.replace('_', '-')}")
            for name, value in given.items()
        }
        return cls(**parsed)


RENDER_OPTIONS = frozenset(_PARSERS)
