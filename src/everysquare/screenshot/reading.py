"""From pixels to a board, with all that was unsure about it."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from everysquare.core.board import Clue
from everysquare.core.grid import Link, Square
from everysquare.core.kinds import NUMBERLINK, ZIP
from everysquare.screenshot import doubts
from everysquare.screenshot.draft import Clues, Draft
from everysquare.screenshot.frame import STEPS, Box, Frame
from everysquare.screenshot.holes import outlined_holes, seeming_holes
from everysquare.screenshot.lines import Line, numbered_lines, paired_lines
from everysquare.screenshot.locate import find_frames, runs_on
from everysquare.screenshot.marks import find_marks
from everysquare.screenshot.numbers import read_numbers
from everysquare.screenshot.outline import frame_in
from everysquare.screenshot.pairs import come_in_twos, read_pairs
from everysquare.screenshot.pixels import Colour, Pixels
from everysquare.screenshot.posts import frames_of_posts
from everysquare.screenshot.refusals import PictureError, refusal
from everysquare.screenshot.shapes import bridges, warps
from everysquare.screenshot.sides import Sides, read_sides
from everysquare.screenshot.solved import is_solved_zip

_CUTS = dict(zip(STEPS, ("cut-top", "cut-right", "cut-bottom", "cut-left"), strict=True))
#: A grid with something in more of its squares than this is a calendar, a keypad or a table.
_MOST_MARKED = 0.8


class Reading(NamedTuple):
    draft: Draft
    #: What keeps the draft from being the whole board that the picture shows.
    problem: PictureError | None
    box: Box
    #: The lines already drawn, each from a clue.
    lines: tuple[Line, ...]
    #: The colour of each pair's dots, and what is written on them, where they have either.
    colours: dict[int, Colour]
    labels: dict[int, str]
    #: The squares whose clue or walls could have been read another way, or need mending.
    doubtful: tuple[Square, ...]
    warnings: tuple[str, ...]


def read_pixels(
    pixels: Pixels, box: Box | None = None, size: tuple[int, int] | None = None
) -> Reading:
    """The board in a picture, or in a `box` of `size` columns and rows.

    Raises PictureError if there is nothing worth keeping.
    """
    if box and size:
        return _read_frame(frame_in(pixels, box, size))
    refused = None
    for frame in chain(find_frames(pixels), frames_of_posts(pixels)):
        try:
            reading = _read_frame(frame)
        except PictureError as error:
            refused = refused or error
        else:
            # What is wrong with a lesser grid says nothing true about the picture.
            if not (refused and reading.problem):
                return reading
    raise refusal("solved-zip") if is_solved_zip(pixels) else refused or refusal("no-grid")


def _read_frame(frame: Frame) -> Reading:
    sides = read_sides(frame)
    marks = find_marks(frame, sides.lines)
    cut = _cut_off(frame)
    if len(marks) < 2:
        # A stretch of some pattern, such as tiles in a photo, is not the grid that was meant.
        raise refusal("no-grid" if cut else "too-few" if marks else "no-clues", *marks)
    paired = come_in_twos(marks)
    crowded = len(marks) > _MOST_MARKED * len(frame.squares)
    if crowded or not (clues := read_pairs(marks) if paired else read_numbers(marks)):
        raise cut or refusal("other-puzzle")

    holes = outlined_holes(frame, {*marks, *sides.lines}, sides)
    bridged = bridges(frame, {*marks, *holes}, sides)
    seeming = seeming_holes(frame, {*marks, *holes}, sides, bridged)
    holes |= seeming
    game = (NUMBERLINK if paired else ZIP).game
    walls = tuple(wall for wall in sides.walls if holes.isdisjoint(wall))
    draft = Draft(
        game, frame.width, frame.height, _clues(clues.values), walls, tuple(sorted(holes))
    )
    unread = [refusal("warp", square) for square in warps(frame, holes, sides)]
    unread += [refusal("bridge", square) for square in bridged]
    faults = [fault for fault in (cut, *unread, clues.problem) if fault]
    problem = faults[0] if faults else None
    unsure = [side for side in sides.unsure if holes.isdisjoint(side)]
    settled, doubtful = clues.settled, clues.doubtful.union(seeming, *unsure)

    warnings = []
    if not problem:
        checked = doubts.check(draft, _other_readings(draft, clues, unsure, seeming))
        if checked.solutions == 0 and 2 * len(settled | doubtful) > len(frame.squares):
            raise refusal("other-puzzle")
        if checked.draft != draft:
            settled, doubtful, draft = settled | doubtful, set(), checked.draft
        if doubts.may_be_cut(frame, checked):
            warnings.append(doubts.MAYBE_CUT(width=frame.width, height=frame.height))
        if checked.solutions == 0:
            warnings.append(doubts.NO_SOLUTION())
    lines = _lines(draft, paired, sides, clues)
    if len(sides.drawn) > sum(len(line) - 1 for line in lines):
        warnings.append(doubts.LINES_LEFT_OUT())
    return Reading(
        draft,
        problem,
        frame.box,
        lines,
        clues.colours,
        clues.labels,
        tuple(sorted(settled | doubtful | {fault.square for fault in faults if fault.square})),
        (*doubts.square_warnings(settled, doubtful), *warnings),
    )


def _clues(values: dict[Square, int]) -> tuple[Clue, ...]:
    return tuple(Clue(*clue) for clue in sorted(values.items()))


def _cut_off(frame: Frame) -> PictureError | None:
    cuts = (code for step, code in _CUTS.items() if not frame.given and runs_on(frame, step) > 0.5)
    return next(map(refusal, cuts), None)


def _other_readings(
    draft: Draft, clues: Clues, unsure: list[Link], seeming: set[Square]
) -> Iterator[Draft]:
    for values in clues.others:
        yield draft._replace(clues=_clues(values))
    if seeming:
        yield draft._replace(holes=tuple(hole for hole in draft.holes if hole not in seeming))
    for side in unsure:
        yield draft._replace(walls=tuple(sorted({*draft.walls} ^ {side})))


def _lines(draft: Draft, paired: bool, sides: Sides, clues: Clues) -> tuple[Line, ...]:
    values = dict(draft.clues)
    drawn = {link: colour for link, colour in sides.drawn.items() if not {*link} & {*draft.holes}}
    return paired_lines(values, drawn, clues.colours) if paired else numbered_lines(values, drawn)
