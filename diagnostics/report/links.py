"""Addresses within the report, and which control of a character's page mends which trouble."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from recon.base.findings import Notice
from recon.checking.check import FAILED, Check

_SAVE = "save"  # the settings file and the command, for what no control mends
# The tools and fields that set each option, where they have other names than it.
_CONTROLS = {"cell": ("layout",), "directions": ("layout",), "pivot": ("camera",), "shadow": ("paint", "shadow")}
# By the key of a check, the options that may mend it, the likeliest first.
_BY_CHECK = {
    **dict.fromkeys(("pose", "stretch", "paint"), ("joints", "type")),
    **dict.fromkeys(("height", "witnesses", "outline", "pixels"), ("pivot",)),
    **dict.fromkeys(("directions", "explained"), ("directions", "pivot")),
    **dict.fromkeys(("closed", "orientation"), ("triangles",)),
    "shadow": ("shadow",),
}


def address_of(kind: str, name: str) -> str:
    return f"{kind}/{quote(name, safe='', errors='replace')}"


def link_to(name: str, **details: object) -> str:
    """To a character's page, or a place on it."""
    query = urlencode({key: value for key, value in details.items() if value is not None}, errors="replace")
    return f"#{address_of('character', name)}{query and '?'}{query}"


def controls_of(facts: Mapping[str, Any]) -> list[str]:
    """The tools and fields that a page with these mending facts has."""
    controls = ["camera", "elevation", "other", "shadow", "triangles", "ground"]
    controls += ["layout"] if facts["sheet"] or len(facts["order"]) > 1 else []
    controls += ["type", "facing"] if facts["isFitted"] else []
    controls += ["joints"] if facts["isFitted"] or facts["isTracked"] else []
    return controls + ([] if facts["isLayered"] else ["paint"])


@dataclass(frozen=True)
class Mends:
    """Links to one character's controls."""

    name: str
    controls: Collection[str]

    def for_check(self, check: Check, clip: str, frame: int) -> str | None:
        if check.status != FAILED:
            return None
        own = check.figure.options if isinstance(check.figure, Notice) else ()
        return link_to(self.name, mend=self._first((*_BY_CHECK.get(check.key, ()), *own)), clip=clip, frame=frame)

    def for_note(self, note: str) -> str:
        notice = note if isinstance(note, Notice) else Notice(note)
        clip, frame = notice.at or (None, None)
        return link_to(self.name, mend=self._first(notice.options), clip=clip, frame=frame)

    def _first(self, options: Collection[str]) -> str:
        wanted = (control for option in options for control in _CONTROLS.get(option, (option,)))
        return next((control for control in wanted if control in self.controls), _SAVE)
