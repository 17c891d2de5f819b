"""Finds the grid in a picture, and whether all of it shows.

Evenly spaced lines only suggest where squares may be. A square is believed when its sides can be
seen beside its corners, where no drawn line covers them.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise, product
from math import ceil, dist, floor
from operator import itemgetter, sub
from statistics import fmean, median

from everysquare.core.grid import Square
from everysquare.screenshot.frame import DISTINCT, STEPS, Frame, Step, beside, on_side
from everysquare.screenshot.gridlines import PARTINGS, Spacing, ThinLines, spacings
from everysquare.screenshot.pixels import Pixels

MIN_SIDE, MAX_SIDE = 3, 40
#: How far from the middle of a side its ends are looked at, in squares.
_SIDE_END = 0.37
#: The least difference in any one channel that counts as a line.
FAINTEST = 7
#: Of the eight ends of its sides, a square beside the board shows two, or up to six over text.
_ENDS_TO_BREAK_EVEN = 6
#: A board's squares show at least this many on average, and in a clear picture this many.
_LEAST_ENDS, _CLEAR_ENDS = 6.5, 7.5


def find_frames(pixels: Pixels) -> Iterator[Frame]:
    """The grids in the picture. One that shows nearly all its sides ends the wait for a better."""
    faulty = []
    for parting in PARTINGS:
        for score, ends, frame in _grids(pixels, ThinLines(pixels, parting)):
            # Solid runs find only some lines of a dashed grid.
            clear = ends >= _CLEAR_ENDS and not frame.dashed
            if clear and min(frame.width, frame.height) > MIN_SIDE:
                yield frame
            elif ends >= _LEAST_ENDS and min(frame.width, frame.height) >= MIN_SIDE:
                faulty.append((score, frame))
    yield from (frame for _, frame in sorted(faulty, key=itemgetter(0), reverse=True))


def _grids(pixels: Pixels, lines: ThinLines) -> Iterator[tuple[int, float, Frame]]:
    """Each with its score, and how many ends of their sides its squares show on average."""
    for columns in spacings(lines.upright(), most=3 if lines.dashed else 6):
        level = lines.level(columns.at(-1), columns.at(columns.gaps + 1))
        across = _widened(columns, pixels.width)
        found = [
            _best_grid(Frame(pixels, across, _widened(rows, pixels.height), dashed=lines.dashed))
            for rows in spacings(level, most=2 if lines.dashed else 3, pitch=columns.pitch)
        ]
        if found:
            yield max(found, key=itemgetter(0))


def _is_dashed(frame: Frame) -> bool:
    """Whether the gridlines come and go along most sides, of a few."""
    inner = [(row, col) for row, col in frame.squares if col < frame.width - 1]
    breaks = []
    for square in inner[:: 1 + len(inner) // 9]:
        seen = [contrast(frame, square, (0, 1), along / 50) for along in range(-20, 21)]
        shows = [strength > max(FAINTEST, max(seen) / 2) for strength in seen]
        breaks.append(sum(a != b for a, b in pairwise(shows)))
    return median(breaks or [0]) >= 4


def _widened(spacing: Spacing, size: int) -> Spacing:
    """With room for the lines that were missed at each end, as far as whole squares fit."""
    slack = 0.12
    first = max(-4, ceil(-spacing.first / spacing.pitch - slack))
    last = min(spacing.gaps + 4, floor((size - spacing.first) / spacing.pitch + slack))
    return Spacing(spacing.at(first), spacing.pitch, min(last - first, MAX_SIDE))


def contrast(frame: Frame, square: Square, step: Step, along: float, reach: float = 0.12) -> int:
    """How strongly a line or a change of tint marks a point of a side, in its clearest channel."""
    strip = frame.across(square, step, frame.on_dash(square, step, along), reach)
    # Most of the places that are tried are bare background.
    if strip.count(strip[0]) == len(strip):
        return 0
    middle, slack = len(strip) // 2, 1 + len(strip) // 12
    # A change of tint is steeper at the side than a gradient across the whole strip would be.
    most, share = 0, min(0.6, 3 * slack / (len(strip) - 1))
    channels = zip(*strip[middle - slack : middle + slack + 1], strict=True)
    for near, first, last in zip(channels, strip[0], strip[-1], strict=True):
        low, high = (first, last) if first < last else (last, first)
        jump = abs(near[0] - near[-1])
        sudden = jump > share * (high - low)
        most = max(most, max(near) - high, low - min(near), jump if sudden else 0)
    return most


def end_contrasts(frame: Frame, square: Square, step: Step) -> list[int]:
    """The contrast at each end of a side."""
    return [_end_contrast(frame, square, step, -1), _end_contrast(frame, square, step, 1)]


def _end_contrast(frame: Frame, square: Square, step: Step, end: int) -> int:
    thin = contrast(frame, square, step, end * _SIDE_END)
    return thin if thin > 3 * FAINTEST else max(thin, _thick_wall(frame, square, step, end))


def _thick_wall(frame: Frame, square: Square, step: Step, end: int) -> int:
    """The contrast of half a side that is all one colour, looked at from further off."""
    seen = contrast(frame, square, step, end * 0.28, reach=0.2)
    if seen < FAINTEST and not (seen := _tile_edge(frame, square, step, end)):
        return 0
    half = frame.colours(square, [on_side(step, end * along) for along in (0, 0.14, 0.28, 0.42)])
    return seen if all(dist(half[0], colour) < DISTINCT for colour in half) else 0


def _tile_edge(frame: Frame, square: Square, step: Step, end: int) -> int:
    """A sudden change of tint near half a side, as where a tile stops short of its square."""
    least = 255
    for along in (0.3, 0.15, 0):
        strip = frame.across(square, step, end * along, reach=0.11)
        change = max(map(abs, map(sub, strip[0], strip[-1])))
        if change < FAINTEST or max(map(dist, strip, strip[2:])) < change:
            return 0
        least = min(least, change)
    return least


def _best_grid(area: Frame) -> tuple[int, float, Frame]:
    """The rectangle whose squares show the most of their sides, with any that jut from it."""
    ends = {
        (square, other): end_contrasts(area, square, step)
        for square in area.squares
        for step in STEPS
        if (other := beside(square, step)) > square or not area.holds(other)
    }
    # Dithering and JPEG leave faint marks everywhere, so a line must be near the usual strength.
    seen = [end for both in ends.values() for end in both if end >= FAINTEST] or [0]
    enough = max(FAINTEST, median(seen) / 6)
    scores = [[-_ENDS_TO_BREAK_EVEN] * area.width for _ in range(area.height)]
    for side, both in ends.items():
        for row, col in filter(area.holds, side):
            scores[row][col] += sum(end >= enough for end in both)

    # A side on the picture's edge may have been cropped away, and so counts for at least half.
    for step in STEPS:
        for row, col in area.rim(step) if area.squares and is_flush(area, step) else ():
            scores[row][col] += max(ends[(row, col), beside((row, col), step)]) < enough

    best = (0, 0, 0, 0, 0)
    for top in range(area.height):
        sums = [0] * area.width
        for bottom in range(top, area.height):
            sums = [total + score for total, score in zip(sums, scores[bottom], strict=True)]
            least = left = 0
            for right, total in enumerate(accumulate(sums), 1):
                best = max(best, (total - least, top, left, bottom + 1, right))
                if total <= least:
                    least, left = total, right
    score, top, left, bottom, right = best
    if not score:
        return 0, 0, area
    if not area.dashed and _is_dashed(area.part(top, left, bottom, right)):
        return _best_grid(Frame(area.pixels, area.columns, area.rows, dashed=True))
    inside = list(product(range(top, bottom), range(left, right)))
    whole = {(row, col) for row, col in area.squares if scores[row][col] > 0}
    rows, columns = zip(
        *_with_juts(area, inside, whole, max(FAINTEST, sorted(seen)[len(seen) // 4] / 2)),
        strict=True,
    )
    frame = area.part(min(rows), min(columns), max(rows) + 1, max(columns) + 1)
    return score, _ENDS_TO_BREAK_EVEN + score / len(inside), frame


def _with_juts(area: Frame, inside: list[Square], whole: set[Square], enough: float) -> set[Square]:
    """These squares and all that join on to them, as on a board with holes."""
    squares, untried, edge = set(inside), whole.difference(inside), list(inside)
    while edge:
        square = edge.pop()
        for other in untried & {beside(square, step) for step in STEPS}:
            untried.remove(other)
            # Text can mark the ends of a square's sides, but hardly these points too.
            looks = product(STEPS, (-0.3, -0.22, 0.22, 0.3))
            if all(contrast(area, other, side, along) >= enough for side, along in looks):
                squares.add(other)
                edge.append(other)
    return squares


def runs_on(frame: Frame, step: Step) -> float:
    """The share of the gridlines that carry on, unbroken, past this edge of the frame."""
    if is_flush(frame, step):
        return 0
    sideways = (abs(step[1]), abs(step[0]))
    squares = frame.rim(step)[:-1]
    usual = median(max(end_contrasts(frame, square, sideways)) for square in squares)
    enough = max(FAINTEST, min(usual / 4, 20))

    def shows(square: Square, beyond: tuple[float, ...]) -> bool:
        places = (sum(step) * (0.5 + distance) for distance in beyond)
        return all(contrast(frame, square, sideways, at, reach=0.08) >= enough for at in places)

    # A wall along the edge hides the nearer stretch, and a drawn line the further.
    return fmean(shows(s, (0.06, 0.09, 0.13)) or shows(s, (0.2, 0.4, 0.6, 0.8)) for s in squares)


def is_flush(frame: Frame, step: Step) -> bool:
    """Whether the picture ends too near this edge of the frame to show what lies beyond."""
    x, y = frame.point(frame.rim(step)[0], on_side(step, 0))
    room = 2 + 0.03 * frame.pitch
    return not frame.pixels.holds(x + step[1] * room, y + step[0] * room)
