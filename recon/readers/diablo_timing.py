"""How fast Diablo plays each file, and in which order. The files themselves do not say."""

import re

TICK = 0.05  # s
_HERO_TICKS = {"stand": 4, "town_stand": 4, "block": 3, "death": 2}
_MONSTER_TICKS = {  # by action and ticks to a frame, the stems of the files
    "stand": {
        5: "sklax",
        4: "fat sklbw sklsr zombie",
        3: "bubba demskl fall goatb mega phall thin",
        2: "bhelbt black bspidr byclps eye eye2 fork goat goatl gravdg helbat horkd lich lich2 magma rat reap rhino "
        "scav scorp sking snake sneak spider tsneak wscorp antworm/worm",
    },
    "death": {2: "byclps fallg lich lich2 mega"},
    "special": {2: "gargo horkd sking"},
}
_TOWNER_TICKS = {
    **dict.fromkeys(("smithn", "twnfn", "strytell", "twndrunk", "farmrn2", "cfrmrn2", "mfrmrn2", "cow"), 3),
    **dict.fromkeys(("deadguy", "witch", "wmnn", "pegkid1", "healer", "girlw1"), 6),
}
_TOWNER_ORDERS = {  # `a-b` is a run up or down, and `n*(...)` repeats.
    "smithn": "5*(4-13 13-4) 4-15 15*(0) 1-3",
    "twnfn": "7*(0-2 2-0 15-13 13-15) 0-2 1 0 15-13 13-15 0-15",
    "witch": "3*(3 3 3-5 5 5-3 14-12 12 12-14 3-5 5 5 4) 3-0 18 17 18 0 1 0 18 17 18 0 1 0-14 14 14-12 12 12 12-14 14 "
    "14-11 11 11-9 9 9-7 8 9 9-18 0 1 0 18 17 18 0 1 0-2",
    "healer": "4*(0-2 2-0 19 18 18 19) 0-15 14-3 4-15 14-3 4-19",
    "strytell": "0 0 24 24-14 15-24 24 24 0 0 0 24 0-14 13-0",
    "twndrunk": "0 0 0-10 10 10 10-17 17 0 0 0 17-9 10-17 0-4 4 4-1",
}


def ticks_of(folder: str, stem: str, action: str, *, is_hero: bool) -> int:
    """For which each frame is held. `folder` and `stem` are the file's, in lower case."""
    if is_hero:
        return _HERO_TICKS.get(action, 1)
    names = {stem[:-1], f"{folder}/{stem[:-1]}"}
    rates = (ticks for ticks, stems in _MONSTER_TICKS.get(action, {}).items() if names & set(stems.split()))
    return _TOWNER_TICKS.get(stem) or next(rates, 1)


def order_of(stem: str, frames: int) -> tuple[int, ...]:
    """The frames as a townsperson plays them; none for their own order, or if the file is not the game's."""
    text = re.sub(r"(\d+)\*\((.*?)\)", lambda match: f"{match[2]} " * int(match[1]), _TOWNER_ORDERS.get(stem, ""))
    order: list[int] = []
    for run in text.split():
        first, last = int(run.partition("-")[0]), int(run.rpartition("-")[2])
        order += range(first, last + 1) if first <= last else range(first, last - 1, -1)
    return tuple(order) if order and max(order) == frames - 1 else ()
