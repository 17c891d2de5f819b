"""Where a board's squares lie in a picture, and the colours in them."""

from collections.abc import Iterable
from functools import cached_property, partial
from math import cos, dist, radians, sin

from everysquare.core.grid import Square
from everysquare.screenshot.gridlines import Spacing
from everysquare.screenshot.pixels import Colour, Pixels, median_colour

#: A step to the next square, in rows and columns.
Step = tuple[int, int]
STEPS: tuple[Step, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))
#: A point of a square: how far down and right of its centre, in squares.
Offset = tuple[float, float]
#: Where a board lies in a picture: left, top, width and height, in pixels.
Box = tuple[float, float, float, float]
CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))
#: Points that clues, lines and walls seldom reach.
_BARE = [(down * far, right * far) for down, right in CORNERS for far in (0.32, 0.35, 0.38)]

#: Colours further apart than this are different things, and not noise or a tint.
DISTINCT = 45


def beside(square: Square, step: Step) -> Square:
    return square[0] + step[0], square[1] + step[1]


def on_side(step: Step, along: float) -> Offset:
    """The point of a square's side that is `along` from its middle."""
    down, right = step
    return down / 2 + along * abs(right), right / 2 + along * abs(down)


def ring(radius: float, degrees: Iterable[float]) -> list[Offset]:
    return [(radius * sin(radians(angle)), radius * cos(radians(angle))) for angle in degrees]


class Frame:
    def __init__(
        self,
        pixels: Pixels,
        columns: Spacing,
        rows: Spacing,
        *,
        dashed: bool = False,
        given: bool = False,
    ) -> None:
        """A `given` frame is known to be the whole board, so its gridlines need not show."""
        self.pixels, self.columns, self.rows = pixels, columns, rows
        self.dashed, self.given = dashed, given
        #: How many pixels right and down of its even place a square lies, as in a photo.
        self.shifts: dict[Square, tuple[float, float]] = {}
        self.width, self.height = columns.gaps, rows.gaps
        self.pitch = (columns.pitch + rows.pitch) / 2
        self.squares = [(row, col) for row in range(self.height) for col in range(self.width)]

    @property
    def box(self) -> Box:
        columns, rows = self.columns, self.rows
        return columns.first, rows.first, columns.pitch * self.width, rows.pitch * self.height

    def part(self, top: int, left: int, bottom: int, right: int) -> "Frame":
        columns = Spacing(self.columns.at(left), self.columns.pitch, right - left)
        rows = Spacing(self.rows.at(top), self.rows.pitch, bottom - top)
        return Frame(self.pixels, columns, rows, dashed=self.dashed)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def point(self, square: Square, offset: Offset = (0, 0)) -> tuple[float, float]:
        """The picture's x and y."""
        row, col = square[0] + 0.5 + offset[0], square[1] + 0.5 + offset[1]
        right, down = self.shifts.get(square, (0, 0))
        return self.columns.at(col) + right, self.rows.at(row) + down

    def colours(self, square: Square, offsets: Iterable[Offset]) -> list[Colour]:
        x, y = self.point(square)
        at, pitch = self.pixels.at, self.pitch
        return [at(x + right * pitch, y + down * pitch) for down, right in offsets]

    def across(self, square: Square, step: Step, along: float, reach: float) -> list[Colour]:
        """Each pixel on the way out through a side, from `reach` before it to `reach` after."""
        down, right = step
        x, y = self.point(square, on_side(step, along))
        return self.pixels.through(x, y, right, down, max(2, round(reach * self.pitch)))

    def on_dash(self, square: Square, step: Step, along: float) -> float:
        """`along`, or where gridlines are dashed a place near it that is not in a gap."""
        if not self.dashed:
            return along
        x, y = map(int, self.point(square, on_side(step, along)))
        reach, pixels = max(2, round(0.08 * self.pitch)), self.pixels
        if not (pixels.holds(x - reach, y - reach) and pixels.holds(x + reach, y + reach)):
            return along
        forward, out = (1, pixels.width) if step[0] else (pixels.width, 1)
        first = y * pixels.width + x - reach * forward
        starts = (first - out, first, first + out)
        lanes = (pixels.levels[at : at + 2 * reach * forward + 1 : forward] for at in starts)
        inside = pixels.levels[first - reach * sum(step) * out]
        marked = [abs(sum(levels) - 3 * inside) for levels in zip(*lanes, strict=True)]
        return along + (marked.index(max(marked)) - reach) / self.pitch

    def levels(self, square: Square, reach: float, most: int, channel: int | None) -> list[bytes]:
        """Lightness or one channel, within `reach` of the centre, thinned to `most` each way."""
        x, y = map(int, self.point(square))
        width, height, levels = self.pixels.width, self.pixels.height, self.pixels.plane(channel)
        x, y = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
        half = min(int(reach * self.pitch), x, y, width - 1 - x, height - 1 - y)
        stride = 1 + 2 * half // most
        half -= half % stride
        centres = range((y - half) * width + x, (y + half) * width + x + 1, stride * width)
        return [levels[centre - half : centre + half + 1 : stride] for centre in centres]

    def rim(self, step: Step) -> list[Square]:
        """The squares from which `step` leaves the board."""
        return [square for square in self.squares if not self.holds(beside(square, step))]

    @cached_property
    def paper(self) -> Colour:
        """The colour of an empty square."""
        return median_colour(c for square in self.squares for c in self.colours(square, _BARE))

    @cached_property
    def backgrounds(self) -> dict[Square, Colour]:
        """Each square's own tint: of the colours near its corners, one of the most like paper.

        Not the very most, which may be the page behind a rounded corner of the board.
        """
        return {
            square: sorted(self.colours(square, _BARE), key=partial(dist, self.paper))[3]
            for square in self.squares
        }
