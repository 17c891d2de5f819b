"""From pixels to a board, with all that was unsure about it."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from everysquare.core.board import Clue
from everysquare.core.errors import BoardError
from everysquare.core.grid import Square, place
from everysquare.core.kinds import NUMBERLINK, ZIP
from everysquare.screenshot.dots import could_be_pairs, find_dots, line_ends, pair_dots
from everysquare.screenshot.draft import Draft
from everysquare.screenshot.frame import DISTINCT, STEPS, Box, Frame, ring
from everysquare.screenshot.gridlines import Spacing
from everysquare.screenshot.lines import Line, numbered_lines, paired_lines
from everysquare.screenshot.locate import find_frames, is_flush, runs_on
from everysquare.screenshot.numbers import find_discs, read_numbers
from everysquare.screenshot.pixels import Colour, Pixels
from everysquare.screenshot.shapes import refuse_shapes
from everysquare.screenshot.sides import Sides, read_sides
from everysquare.screenshot.solved import is_solved_zip

_EDGES = dict(zip(STEPS, ("top", "right", "bottom", "left"), strict=True))
_MOST_NAMED = 4


class Reading(NamedTuple):
    draft: Draft
    #: What keeps the draft from being the whole board that the picture shows.
    problem: str | None
    box: Box
    #: The lines already drawn, each from a clue.
    lines: tuple[Line, ...]
    #: The colour of each pair's dots.
    colours: dict[int, Colour]
    #: What is written on each pair's dots.
    labels: dict[int, str]
    #: The squares whose clue or walls could have been read another way.
    doubtful: tuple[Square, ...]
    warnings: tuple[str, ...]


def read_pixels(
    pixels: Pixels, box: Box | None = None, size: tuple[int, int] | None = None
) -> Reading:
    """The board in a picture, or in the `box` that has `size` columns and rows."""
    frames = find_frames(pixels)
    if box and size:
        columns, rows = (Spacing(box[n], box[n + 2] / size[n], size[n]) for n in (0, 1))
        frames = iter([Frame(pixels, columns, rows)])
    for rank, frame in enumerate(frames):
        try:
            # What is wrong with a lesser grid says nothing true about the picture.
            if (reading := _read_frame(frame)) and not (rank and reading.problem):
                return reading
        except BoardError:
            if rank == 0:
                raise
    if is_solved_zip(pixels):
        raise BoardError(
            "The picture shows a Zip that is already solved, which hides its grid and walls. "
            "Take a screenshot before the line is finished."
        )
    raise BoardError(
        "No whole Zip or Numberlink board of squares was found in the picture. "
        "Use a sharp screenshot of all of it, not a photo, or draw it in the editor."
    )


def _read_frame(frame: Frame) -> Reading | None:
    """None if the grid has no clues, as a table or a calendar has none."""
    discs, sides = find_discs(frame), read_sides(frame)
    dots = line_ends(find_dots(frame), sides.drawn)
    # Zip's line has one coloured end. A white pair and a grey pair of lettered dots pass for discs.
    numbered = len(discs) > min(4, max(1, len(dots.keys() - discs.keys())))
    if not (numbered or could_be_pairs(dots)) or _is_crowded(frame, {*discs, *dots}, sides):
        return None
    problem = None
    try:
        _refuse_cut_off(frame)
        refuse_shapes(frame, discs if numbered else dots, sides)
    except BoardError as error:
        problem = str(error)

    try:
        values, doubtful = read_numbers(discs) if numbered else pair_dots(dots)
    except BoardError as error:
        raise BoardError(problem or str(error)) from None
    clues = tuple(Clue(*clue) for clue in values.items())
    kind = ZIP if numbered else NUMBERLINK
    draft = Draft(kind.game, frame.width, frame.height, tuple(sorted(clues)), tuple(sides.walls))
    problem = problem or draft.fault()
    colours = {} if numbered else {value: dots[square] for square, value in clues}
    if numbered:
        lines = numbered_lines(values, sides.drawn)
    else:
        lines = paired_lines(values, sides.drawn, colours)

    columns, rows = frame.columns, frame.rows
    box = (columns.first, rows.first, columns.pitch * frame.width, rows.pitch * frame.height)
    unsure = tuple(sorted(doubtful | sides.doubtful))
    lost = len(sides.drawn) - sum(len(line) - 1 for line in lines)
    warnings = tuple(_warnings(frame, numbered, unsure, lost))
    return Reading(draft, problem, box, lines, colours, {}, unsure, warnings)


def _is_crowded(frame: Frame, clues: set[Square], sides: Sides) -> bool:
    """Whether most squares that should be empty have something in them, as a menu's have."""
    used = clues.union(*sides.drawn)
    middle = ring(0.1, range(0, 360, 45))
    inked = [
        any(dist(colour, background) > DISTINCT for colour in frame.colours(square, middle))
        for square, background in frame.backgrounds.items()
        if square not in used
    ]
    return sum(inked) > max(3, len(inked) / 2)


def _refuse_cut_off(frame: Frame) -> None:
    for step, edge in _EDGES.items():
        if runs_on(frame, step) > 0.5:
            raise BoardError(
                f"The board in the picture is cut off or covered at the {edge}, or is no "
                "rectangle. Take a screenshot that shows all of it, or draw it in the editor."
            )


def _warnings(
    frame: Frame, numbered: bool, doubtful: tuple[Square, ...], lost_links: int
) -> Iterator[str]:
    if doubtful:
        named = "; ".join(map(place, doubtful[:_MOST_NAMED]))
        more = f"; and {len(doubtful) - _MOST_NAMED} more" if len(doubtful) > _MOST_NAMED else ""
        yield f"Some squares were hard to read, so compare them with the picture: {named}{more}."
    # A crop along a gridline leaves no trace, but nearly every Zip is as tall as it is wide, and
    # a narrow Numberlink that fills a phone's width has the picture's edge on both sides.
    short = STEPS[::2] if frame.height < frame.width else STEPS[1::2]
    lopsided = is_flush(frame, short[0]) != is_flush(frame, short[1])
    if frame.width != frame.height and (numbered or lopsided):
        yield f"The board was read as {frame.width}×{frame.height}: check that none is cut off."
    if lost_links:
        yield "Part of what was drawn breaks a rule or could not be followed, and was left out."
