"""Addresses within the report, and which control of a character's page mends which trouble."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from recon.checking.check import FAILED, Check

_SAVE = "save"  # the settings file and the command, for what no control mends
# By the key of a check, and by words in a warning: the tools and fields that may mend it, the likeliest first.
_BY_CHECK = {
    **{"pose": ("joints",), "stretch": ("joints",), "paint": ("joints",), "shadow": ("paint", "shadow")},
    **{"directions": ("layout", "camera"), "witnesses": ("camera",), "outline": ("camera",), "pixels": ("camera",)},
}
_BY_WORDS = {
    r"posed only roughly|no pose explains|pinned": ("joints",),
    r"--directions|--cell|left out \d+ cell|opposite order": ("layout",),
    r"--pivot|pivot's|under the ground|views agree on": ("camera",),
    r"--elevation": ("elevation",),
    r"--facing": ("facing",),
    r"--type|made from one view": ("type", "joints"),
    r"--shadow|shadow": ("paint", "shadow"),
    r"--triangles": ("triangles",),
    r"--no-ground": ("ground",),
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
        control = self._first((*_BY_CHECK.get(check.key, ()), *_named_in(check.advice)))
        return link_to(self.name, mend=control, clip=clip, frame=frame)

    def for_note(self, note: str) -> str:
        """It leads to the first frame that the note names, if it names any."""
        clip, frame = re.search(r"clip '(.+?)'(?:\W|$)", note), re.search(r"frames? (\d+)", note)
        place = {"clip": clip[1], "frame": frame[1]} if clip and frame else {}
        return link_to(self.name, mend=self._first(_named_in(note)), **place)

    def _first(self, wanted: Collection[str]) -> str:
        return next((control for control in wanted if control in self.controls), _SAVE)


def _named_in(text: str) -> list[str]:
    """The controls that its words call for, in the order in which it names them."""
    found = [(match.start(), controls) for words, controls in _BY_WORDS.items() if (match := re.search(words, text))]
    return [control for _, controls in sorted(found) for control in controls]
