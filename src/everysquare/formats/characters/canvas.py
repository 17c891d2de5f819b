"""A sheet of characters, and the pens that draw on it."""

from collections import defaultdict
from typing import NamedTuple

#: A line of the sheet, and a character in it.
Place = tuple[int, int]

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8


class Span(NamedTuple):
    text: str
    #: For a terminal, in Rich's words. Text is never read as markup.
    style: str = ""


class Pens(NamedTuple):
    """The first three have a character for every sum of the ways that a stroke leaves a place."""

    frame: str
    line: str
    wall: str
    empty: str
    #: A line that rises to the right, one that falls, and where such lines meet.
    slants: tuple[str, str, str]


UNICODE = Pens(" │─╰││╭├─╯─┴╮┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ║═╚║║╔╠═╝═╩╗╣╦╬", "·", ("╱", "╲", "●"))
ASCII = Pens(" |-+||++-+-+++++", " |-+||++-+-+++++", " " + "#" * 15, ".", ("/", "\\", "o"))
#: For files, in which `#` is a hole.
TEXT = ASCII._replace(wall=ASCII.frame)


def upright(pen: str) -> str:
    return pen[_UP | _DOWN]


def level(pen: str) -> str:
    return pen[_LEFT | _RIGHT]


class Canvas:
    def __init__(self, height: int, width: int, pens: Pens) -> None:
        self.pens = pens
        self.cells = [[Span(" ")] * width for _ in range(height)]
        self._ways: dict[tuple[str, int, int], int] = defaultdict(int)

    def lines(self) -> list[str]:
        return ["".join(span.text for span in line).rstrip() for line in self.cells]

    def put(self, at: Place, text: str, style: str = "") -> None:
        y, x = at
        self.cells[y][x : x + len(text)] = [Span(sign, style) for sign in text]

    def stroke(self, start: Place, end: Place, pen: str, style: str) -> None:
        """Draw down or across, joining up with earlier strokes of the same pen."""
        start, end = sorted((start, end))
        onward, back = (_DOWN, _UP) if start[1] == end[1] else (_RIGHT, _LEFT)
        for y in range(start[0], end[0] + 1):
            for x in range(start[1], end[1] + 1):
                self._ways[pen, y, x] |= onward * ((y, x) != end) | back * ((y, x) != start)
                self.cells[y][x] = Span(pen[self._ways[pen, y, x]], style)
