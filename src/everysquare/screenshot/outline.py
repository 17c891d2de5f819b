"""Fits a grid to a straightened photo, whose corners were set by hand and whose page may curl."""

from statistics import median

from everysquare.core.grid import Square
from everysquare.screenshot.frame import Box, Frame, Step
from everysquare.screenshot.gridlines import Spacing
from everysquare.screenshot.pixels import Pixels, lightness
from everysquare.screenshot.refusals import refusal
from everysquare.screenshot.shadows import evenly_lit

MOST_SQUARES = 64
#: How far from where the box puts it a gridline is looked for, in squares.
_REACH = 0.3


def frame_in(pixels: Pixels, box: Box, size: tuple[int, int]) -> Frame:
    left, top, width, height = box
    if not (
        all(2 <= side <= MOST_SQUARES for side in size)
        and min(width / size[0], height / size[1]) >= 4
        and pixels.holds(left + 1, top + 1)
        and pixels.holds(left + width - 1, top + height - 1)
    ):
        raise refusal("bad-box", most=MOST_SQUARES)
    columns, rows = Spacing(left, width / size[0], size[0]), Spacing(top, height / size[1], size[1])
    frame = Frame(evenly_lit(pixels, max(columns.pitch, rows.pitch)), columns, rows, given=True)
    across, down = (_shifts(frame, step) for step in ((0, 1), (1, 0)))
    frame.shifts = {square: (across[square], down[square]) for square in frame.squares}
    return frame


def _shifts(frame: Frame, step: Step) -> dict[Square, float]:
    """How many pixels further along `step` each square lies, by the sides round it."""
    seen = {
        (row, col): _line_offset(frame, (row, col), step)
        for row in range(-step[0], frame.height)
        for col in range(-step[1], frame.width)
    }
    shifts = {}
    for row, col in frame.squares:
        near = [
            offset
            for down in range(-1 - step[0], 2)
            for right in range(-1 - step[1], 2)
            if (offset := seen.get((row + down, col + right))) is not None
        ]
        shifts[row, col] = median(near or [0])
    return shifts


def _line_offset(frame: Frame, square: Square, step: Step) -> int | None:
    """Where a line runs all along a side, as the edge of a disc or of a digit does not."""
    strips = [
        [lightness(colour) for colour in frame.across(square, step, along, _REACH + 0.1)]
        for along in (-0.3, -0.15, 0, 0.15, 0.3)
    ]
    middle, wing = len(strips[0]) // 2, max(2, round(0.1 * frame.pitch))

    def standing_out(at: int) -> float:
        rises = [(strip[at] - strip[at - wing], strip[at] - strip[at + wing]) for strip in strips]
        lighter, darker = sorted(map(min, rises)), sorted(map(max, rises))
        return max(lighter[1], -darker[-2])

    strengths = {at: standing_out(at) for at in range(wing, len(strips[0]) - wing)}
    most = max(strengths.values(), default=0)
    if most < 3:
        return None
    return round(median(at for at in strengths if strengths[at] > 0.7 * most)) - middle
