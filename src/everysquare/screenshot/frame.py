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
    def __init__(self, pixels: Pixels, columns: Spacing, rows: Spacing) -> None:
        self.pixels, self.columns, self.rows = pixels, columns, rows
        self.width, self.height = columns.gaps, rows.gaps
        self.pitch = (columns.pitch + rows.pitch) / 2
        self.squares = [(row, col) for row in range(self.height) for col in range(self.width)]

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def point(self, square: Square, offset: Offset = (0, 0)) -> tuple[float, float]:
        """The picture's x and y."""
        row, col = square[0] + 0.5 + offset[0], square[1] + 0.5 + offset[1]
        return self.columns.at(col), self.rows.at(row)

    def colours(self, square: Square, offsets: Iterable[Offset]) -> list[Colour]:
        x, y = self.point(square)
        at, pitch = self.pixels.at, self.pitch
        return [at(x + right * pitch, y + down * pitch) for down, right in offsets]

    def across(self, square: Square, step: Step, along: float, reach: float) -> list[Colour]:
        """Each pixel on the way out through a side, from `reach` before it to `reach` after."""
        down, right = step
        x, y = self.point(square, on_side(step, along))
        count, at = max(2, round(reach * self.pitch)), self.pixels.at
        return [at(x + n * right, y + n * down) for n in range(-count, count + 1)]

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
