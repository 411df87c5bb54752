"""The page's modules, as an import map that holds them all. A page that is opened from a disk may load no others."""

import base64
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

ASSETS = files(__package__) / "assets"


@cache
def import_map(*, with_studio: bool = False) -> dict[str, dict[str, str]]:
    modules = dict(_modules(ASSETS / "script", "report/")) | {"report/three.js": ASSETS / "libraries" / "three.js"}
    modules = {name: file for name, file in modules.items() if with_studio or not name.startswith("report/studio/")}
    encoded = {name: base64.b64encode(modules[name].read_bytes()).decode() for name in sorted(modules)}
    return {"imports": {name: f"data:text/javascript;base64,{text}" for name, text in encoded.items()}}


def _modules(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for item in folder.iterdir():
        if item.is_dir():
            yield from _modules(item, f"{prefix}{item.name}/")
        elif item.name.endswith(".js"):
            yield prefix + item.name, item
