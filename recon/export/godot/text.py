"""Values as Godot's text files spell them."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files


class Code(str):
    """Text that is written as it is."""


def spelt(value: object) -> str:
    if isinstance(value, Code):
        return value
    if isinstance(value, str):
        return '"' + value.encode(errors="replace").decode().replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{spelt(key)}: {spelt(item)}" for key, item in value.items()) + "}"
    return json.dumps(value)


def section(title: str, heading: Mapping[str, object], keys: Mapping[str, object]) -> str:
    head = " ".join([title, *(f"{key}={spelt(value)}" for key, value in heading.items())])
    return "".join([f"[{head}]\n", *(f"{key} = {spelt(value)}\n" for key, value in keys.items()), "\n"])


def vector(values: list[float]) -> Code:
    return Code("Vector3({}, {}, {})".format(*values))


def node_name(name: str) -> str:
    """What Godot makes of a name."""
    return re.sub(r'[.:@/"%]', "_", name)


def shipped(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")
