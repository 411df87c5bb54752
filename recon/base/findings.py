"""What a build tells of itself: the values that it relied on, and what was amiss."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    value: object
    origin: str
    note: str = ""
    margin: float | None = None  # of an estimate over its best rival, where 1 is the least that is not asked about

    @property
    def text(self) -> str:
        """The value as it would be typed after its flag."""
        if isinstance(self.value, dict):
            return " ".join(f"{key} {Finding(item, self.origin).text}" for key, item in self.value.items())
        items = self.value if isinstance(self.value, list) else [self.value]
        return ",".join(f"{item:g}" if isinstance(item, float) else str(item) for item in items)

    @property
    def reason(self) -> str:
        return f"{self.origin}: {self.note}" if self.note else self.origin

    def times(self, factor: int) -> "Finding":
        """The finding with its place in the picture, or its places by name, multiplied."""

        def larger(value: object) -> object:
            if isinstance(value, dict):
                return {name: larger(place) for name, place in value.items()}
            return [round(number * factor, 6) for number in value] if isinstance(value, list) else value

        return Finding(larger(self.value), self.origin, self.note, self.margin)


class Notice(str):
    """A warning or a fault in words, with the options that may mend it and the frame that it is first seen in."""

    options: tuple[str, ...]  # the likeliest first
    at: tuple[str, int] | None  # a clip, and a frame of it

    def __new__(cls, text: str, *options: str, at: tuple[str, int] | None = None) -> "Notice":
        notice = super().__new__(cls, text)
        notice.options, notice.at = options, at
        return notice
