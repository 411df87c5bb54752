"""Choosing a sheet's grid and layout: those by which a turning figure best explains it, or else a question."""

from dataclasses import dataclass, field, replace

import numpy as np

from recon.base.errors import ReconError
from recon.base.findings import Finding
from recon.base.questions import Answer, QuestionError
from recon.geometry.compass import COMPASS
from recon.readers.likeness import STILL as NO_CHANGE
from recon.readers.likeness import change_along
from recon.readers.sheets.cells import Cells
from recon.readers.sheets.conventions import known_cells
from recon.readers.sheets.grid import Grid, grids_of, repeating_grid
from recon.readers.sheets.layout import COLUMNS, ROWS, RUNS, Layout
from recon.readers.sheets.scoring import Choice, choices_for
from recon.settings.groups import ReadOptions
from recon.settings.values import SheetClip
from recon.sprites.clips import STILL, UNKNOWN
from recon.sprites.pictures import Picture
from recon.sprites.turns import TURNS, opinion_of

CLOSE = 0.05  # between the scores of two readings, within which the user is asked
_SHORT_LIST, _IN_REACH = 5, 0.3  # readings that the network looks at, and by how much they may fit worse than the best
_SEVERAL, _STACKED = 1.7, 0.4  # pitches in a cell that holds several figures, and what that takes from a score
_ONE_WAY = 0.7  # of cells, that face within 60 degrees of one direction
_NOUNS = {ROWS: "row", COLUMNS: "column"}


@dataclass(frozen=True, eq=False)
class Chosen:
    cells: Cells
    layout: Layout
    margin: float | None = None  # over the best other reading, if there is one
    findings: dict[str, Finding] = field(default_factory=dict)


def chosen_layout(sheet: Picture, options: ReadOptions, named: str) -> Chosen:
    """`named` is the direction that the file's name gives, which counts if the sheet turns out to hold one view."""
    *guesses, grid = grids_of(sheet, options)
    plain = Cells.of(sheet, grid, is_guessed=False)
    if options.facing is not None and not options.directions:
        return _one_view(plain, named)
    if (axis := _stated_axis(plain, options)) and options.directions and options.clips:
        return Chosen(plain, Layout(axis, options.directions, options.clips))
    sizes = known_cells(*sheet.size) if options.cell is None else []
    guesses = [*(grids_of(sheet, replace(options, cell=cell, margin=(0, 0)))[0] for cell in sizes), *guesses]
    others = [Cells.of(sheet, guess, is_guessed=True) for guess in dict.fromkeys(guesses) if guess != grid]
    choices = list(choices_for(plain, options)) if len(plain.pictures) > (not options.directions) else []
    choices += [choice for cells in others if len(cells.pictures) > 3 for choice in choices_for(cells, options)]
    is_told = bool(options.directions or options.directions_in)
    finer = None if options.cell or options.type == "prop" else repeating_grid(sheet, grid)
    choices = _short_list([_doubted(choice, finer) for choice in choices])
    if not (believed := [choice for choice in choices if choice.is_believed or is_told]):
        return _unturned(sheet, plain, finer, choices, options, named)
    best, *rivals = believed
    if best.is_stated:  # Only another grid or axis can be asked for.
        rivals = [
            one for one in rivals if (one.cells, one.layout.directions_in) != (best.cells, best.layout.directions_in)
        ]
    margin = round(float(best.score - rivals[0].score) / CLOSE, 2) if rivals else None
    if margin is not None and margin < 1:
        close = [choice for choice in (best, *rivals) if best.score - choice.score < CLOSE]
        raise QuestionError.of(
            sheet.source, f"it could be cut in {len(close)} ways, such as {best.layout}", _answers(close)
        )
    if best.is_stated or best.ranking is None:
        return Chosen(best.cells, best.layout, margin)
    if not best.ranking.is_shown and not is_told and _shows_one_view(plain, options, named):
        return _unturned(sheet, plain, finer, believed, options, named)
    if not best.ranking.is_sure:
        noun = _NOUNS.get(best.layout.directions_in, "view")
        answers = best.ranking.answers(noun, {"directions_in": best.layout.directions_in})
        answers += [] if best.ranking.is_shown else _as_one_view(plain, named)
        raise QuestionError.of(sheet.source, f"it is not clear which way each {noun} faces", answers)
    layout = replace(best.layout, directions=best.ranking.orders[0])
    return Chosen(best.cells, layout, margin, {"directions": best.ranking.finding})


def _stated_axis(cells: Cells, options: ReadOptions) -> str | None:
    """Stated clips and directions need no proof, if they can be meant in only one way."""
    sides = dict(zip((ROWS, COLUMNS), cells.shape, strict=True))
    axes = [axis for axis in sides if sides[axis] == len(options.directions or ())]
    if (
        axes == [COLUMNS]
        and options.clips
        and all(clip.first + clip.frames <= sides[COLUMNS] for clip in options.clips)
    ):
        axes += [ROWS] * (sides[ROWS] > sides[COLUMNS])
    return options.directions_in or (axes[0] if len(axes) == 1 else None)


def _doubted(choice: Choice, finer: Grid | None) -> Choice:
    """A cell in which the sheet repeats holds several figures. Those turn together, and so fit as well as one."""
    is_stack = finer is not None and (np.divide(choice.cells.size, finer.box(0, 0)[2:]) > _SEVERAL).any()
    return replace(choice, fit=choice.fit - _STACKED) if is_stack else choice


def _short_list(choices: list[Choice]) -> list[Choice]:
    """The best few that differ, by their scores."""
    kept: list[Choice] = []
    for choice in sorted(choices, key=lambda choice: -choice.fit):
        is_in_reach = not kept or (len(kept) < _SHORT_LIST and choice.fit > kept[0].fit - _IN_REACH)
        if is_in_reach and all(_differ(choice, other) for other in kept):
            kept.append(choice)
    return sorted(kept, key=lambda choice: -choice.score)


def _differ(one: Choice, other: Choice) -> bool:
    """Whether they take different cells for one direction, and do not just cut the same ones a little apart."""
    if one.cells is other.cells:
        return not np.array_equal(one.cells.labels(one.layout).views, one.cells.labels(other.layout).views)
    return any(
        len(set(values)) > 1
        for values in zip(
            *((own.directions_in, len(own.directions), own.frames) for own in (one.layout, other.layout)), strict=True
        )
    )


def _answers(choices: list[Choice]) -> list[Answer]:
    answers = []
    for choice in (choice for choice in choices if choice.ranking):
        assert choice.ranking is not None
        axis, grid = choice.layout.directions_in, choice.cells.grid
        more = {**_cut_by(grid), "directions_in": axis}
        answers += choice.ranking.answers(_NOUNS.get(axis, "view"), more, most=1 if choice.ranking.is_sure else 4)
    return answers


def _cut_by(grid: Grid) -> dict[str, object]:
    left, top, width, height = grid.box(0, 0)
    return {"cell": [width, height], **({"margin": [left, top]} if left or top else {})} if grid.is_even else {}


def _unturned(
    sheet: Picture, plain: Cells, finer: Grid | None, choices: list[Choice], options: ReadOptions, named: str
) -> Chosen:
    """No turning figure explains it. It is one view if it looks like one."""
    rows, columns = plain.shape
    if options.directions or options.directions_in:
        count = f"{len(options.directions)} directions" if options.directions else "a turn"
        raise ReconError(
            f"{sheet.source}: has {rows} row(s) and {columns} column(s) of cells, which do not divide among {count}; "
            "check --cell and --directions or, for any other layout, state its clips in a settings file"
        )
    if finer is not None:
        cells = Cells.of(sheet, finer, is_guessed=True)
        answers = _answers([choice for choice in choices if choice.cells.is_guessed])
        answers += [
            Answer(_cut_by(own.grid), meaning, {"cell": next(iter(own.pictures.values())).rgba})
            for own, meaning in (
                (cells, f"{len(cells.pictures)} figures that touch"),
                (plain, "one figure in each such cell"),
            )
            if own.grid.is_even and own.pictures
        ]
        raise QuestionError.of(sheet.source, "it repeats within its cells, so each may hold several figures", answers)
    if _shows_one_view(plain, options, named):
        return _one_view(plain, named)
    question = (
        f"no turn shows clearly in its {rows} row(s) and {columns} column(s) of cells. If no answer fits, state "
        "--cell and --directions, or its clips in a settings file"
    )
    raise QuestionError.of(sheet.source, question, [*_answers(choices), *_as_one_view(plain, named)])


def _shows_one_view(cells: Cells, options: ReadOptions, named: str) -> bool:
    if len(cells.pictures) < 2 or options.type == "prop" or len(named) > 1:  # One letter may mean anything.
        return True
    lines = [
        [cells.pictures[place] for place in cells.pictures if place[axis] == line]
        for axis in (0, 1)
        for line in range(min(cells.shape[axis], 8))
    ]
    if max(change_along([line]) for line in lines) < 2 * NO_CHANGE:
        return True
    return (min(cells.shape) == 1 or named != UNKNOWN or options.type is not None) and _way_of(cells)[1] >= _ONE_WAY


def _way_of(cells: Cells) -> tuple[str, float]:
    """The direction that most cells face, and the share of them that face about that way."""
    pictures = list(cells.pictures.values())
    some = np.unique(np.linspace(0, len(pictures) - 1, 12).astype(int))
    chances = np.mean([opinion_of([pictures[at].rgba]).turns[0] for at in some], axis=0)
    apart = np.abs((TURNS - TURNS[::2, None] + 180) % 360 - 180)
    best = int((chances * (apart <= 30)).sum(axis=1).argmax())
    return COMPASS[best], float(chances[apart[best] <= 60].sum())


def _as_one_view(cells: Cells, named: str) -> list[Answer]:
    way, pictures = _way_of(cells)[0] if named == UNKNOWN else named, list(cells.pictures.values())
    shown = {f"frame {number}": picture.rgba for number, picture in enumerate(pictures[:4])}
    return [Answer({"facing": way}, "all are frames of one view", shown)]


def _one_view(cells: Cells, direction: str) -> Chosen:
    count = max((row * cells.shape[1] + column + 1 for row, column in cells.pictures), default=1)
    return Chosen(cells, Layout(RUNS, (direction,), (SheetClip(STILL, 0, count),)))
