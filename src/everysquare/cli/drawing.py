"""Boards and their lines, drawn in characters."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from everysquare.cli.screen import Block, Span
from everysquare.cli.streams import can_show
from everysquare.core.board import Board, dot_label, squares_by_value
from everysquare.core.grid import Link, Square

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8


class Pens(NamedTuple):
    """Each pen is a character for every sum of the ways that a stroke leaves a place."""

    frame: str
    line: str
    wall: str
    empty: str


_UNICODE = Pens(" │─╰││╭├─╯─┴╮┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ║═╚║║╔╠═╝═╩╗╣╦╬", "·")
_ASCII = Pens(" |-+||++-+-+++++", " |-+||++-+-+++++", " " + "#" * 15, ".")

#: Mid tones of the 256 that nearly every terminal has, which show on light and on dark.
_PAIRS = (203, 39, 178, 36, 141, 208, 205, 70, 44, 173, 105, 143, 168, 73, 246, 134)
_ALONG = (214, 208, 202, 203, 197, 198, 162, 163, 128, 93)
_LOOSE = 245
_MARKED = "bold black on bright_yellow"


def draw(
    board: Board,
    links: Collection[Link] = (),
    *,
    labels: Mapping[int, str] | None = None,
    marked: Collection[Square] = (),
    room: int,
) -> Block:
    """Draw `links` on the board and a star on each `marked` square, within `room` if it can be."""
    values = squares_by_value(board)
    labels = labels or {v: dot_label(v) if board.kind.paired else str(v) for v in values}
    longest = max(map(len, labels.values()))
    pitch = 4 if longest <= 3 and 4 * board.width < room else longest + 1
    pens = _UNICODE if can_show("".join(_UNICODE)) else _ASCII
    canvas = _Canvas(board.height * 2 + 1, board.width * pitch + 1)
    colours = _colours(board, links)

    def centre(square: Square) -> tuple[int, int]:
        return 2 * square[0] + 1, pitch * square[1] + pitch // 2

    bottom, right = 2 * board.height, pitch * board.width
    for index in range(board.width * board.height):
        canvas.put(centre(divmod(index, board.width)), pens.empty, "dim")
    for (row, col), (other_row, other_col) in board.walls:
        start, end = (2 * other_row, pitch * other_col), (2 * row + 2, pitch * col + pitch)
        canvas.stroke(start, end, pens.wall, "bold")
    for y, x in (0, 0), (bottom, right):
        canvas.stroke((y, 0), (y, right), pens.frame, "dim")
        canvas.stroke((0, x), (bottom, x), pens.frame, "dim")
    for a, b in sorted(links):
        canvas.stroke(centre(a), centre(b), pens.line, f"color({colours.get(a, _LOOSE)})")
    for square in marked:
        canvas.put(centre(square), "*", _MARKED)
    for cell, value in board.clues:
        chip = f"bold color(16) on color({colours[cell]})" if board.kind.paired else "bold reverse"
        y = centre(cell)[0]
        canvas.put((y, pitch * cell[1] + 1), labels[value].center(pitch - 1), chip)
    return canvas.cells


def side_by_side(left: Block, right: Block, room: int) -> Block:
    """Two drawings of one board, or one above the other if they do not fit."""
    width = max(sum(len(span.text) for span in line) for line in left)
    if 2 * width + 3 > room:
        return left + right
    return [[*one, Span("   "), *other] for one, other in zip(left, right, strict=True)]


def _colours(board: Board, links: Collection[Link]) -> dict[Square, int]:
    """Each clue gives its colour to the squares that are linked to it, up to the next clue."""
    near = defaultdict(list)
    for a, b in links:
        near[a].append(b)
        near[b].append(a)
    values = squares_by_value(board)
    colours: dict[Square, int] = {}
    for rank, cells in enumerate(values.values()):
        along = _ALONG[rank * len(_ALONG) // len(values)]
        colours |= dict.fromkeys(cells, _PAIRS[rank % len(_PAIRS)] if board.kind.paired else along)
    for cells in values.values():
        reached = list(cells)
        for square in reached:
            fresh = [other for other in near[square] if other not in colours]
            colours |= dict.fromkeys(fresh, colours[square])
            reached += fresh
    return colours


class _Canvas:
    def __init__(self, height: int, width: int) -> None:
        self.cells = [[Span(" ")] * width for _ in range(height)]
        self._ways: dict[tuple[str, int, int], int] = defaultdict(int)

    def put(self, at: tuple[int, int], text: str, style: str) -> None:
        y, x = at
        self.cells[y][x : x + len(text)] = [Span(sign, style) for sign in text]

    def stroke(self, start: tuple[int, int], end: tuple[int, int], pen: str, style: str) -> None:
        """Draw down or to the right, joining up with earlier strokes of the same pen."""
        down = start[1] == end[1]
        onward, back = (DOWN, UP) if down else (RIGHT, LEFT)
        for y in range(start[0], end[0] + 1):
            for x in range(start[1], end[1] + 1):
                self._ways[pen, y, x] |= onward * ((y, x) != end) | back * ((y, x) != start)
                self.cells[y][x] = Span(pen[self._ways[pen, y, x]], style)
