"""Addresses within the report, and which control of a character's page mends which trouble."""

from collections.abc import Collection
from urllib.parse import quote, urlencode

from recon.base.findings import Notice
from recon.checking.check import FAILED, Check

_FILE = "file"  # the settings file as text, for what no other control mends
# The studio's tool or field that sets each option.
_CONTROLS = {
    **{"cell": "layout", "directions": "layout", "pivot": "camera", "shadow": "paint"},
    **{name: name for name in ("elevation", "type", "form", "facing", "joints", "triangles", "ground")},
}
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


def link_for_check(name: str, check: Check, clip: str, frame: int) -> str | None:
    if check.status != FAILED:
        return None
    own = check.figure.options if isinstance(check.figure, Notice) else ()
    return link_to(name, mend=_control((*_BY_CHECK.get(check.key, ()), *own)), clip=clip, frame=frame)


def link_for_note(name: str, note: str) -> str:
    notice = note if isinstance(note, Notice) else Notice(note)
    clip, frame = notice.at or (None, None)
    return link_to(name, mend=_control(notice.options), clip=clip, frame=frame)


def _control(options: Collection[str]) -> str:
    return next((_CONTROLS[option] for option in options if option in _CONTROLS), _FILE)
