"""The worked example that may head a pack: a tiny board, a first step and the answer."""

from dataclasses import replace
from typing import NamedTuple

from everysquare.core.board import Board
from everysquare.core.grid import Solution
from everysquare.core.language import Message, later, tr
from everysquare.formats.ids import from_id
from everysquare.sheets.picture import picture
from everysquare.sheets.shapes import SOFT, Box, Outline, Shape, Text, wrapped

_HEIGHT = 96
_PADDING = 11
#: In a narrower panel the words go below the picture.
_NARROWEST_PANEL = 150
_LARGEST_SQUARE = 19


class Example(NamedTuple):
    id: str
    #: Lines are parted by commas, and a square is its row and column as two digits.
    first_step: str
    reason: Message
    answer: str
    ending: Message


_CORNERS = later("An empty corner has only two openings, so a line must turn there.")
_JOINED = later("Join up the rest. No square is left empty.")
NUMBERS = Example(
    "z1-3x3-1_2b4a3b",
    "01 02 12 22 21",
    _CORNERS,
    "00 01 02 12 22 21 20 10 11",
    later("Go on from 1 to 4 in order. No square is left empty."),
)
PAIRS = Example(
    "n1-3x3-1_2b1c2", "10 20 21, 01 02 12", _CORNERS, "00 10 20 21 11, 01 02 12 22", _JOINED
)
BRIDGES = Example(
    "n2-4x3-1c2c1a2a-bf-e",
    "01 11 21, 10 11 12",
    later("The bridge is crossed twice, straight over each time."),
    "00 01 11 21 20, 10 11 12 02 03 13 23 22",
    _JOINED,
)
WARPS = Example(
    "n2-3x3-1_2e2_1-pa-e",
    "00 02",
    later("B will cut the board in two, so A must leave by the arrow."),
    "00 02 12 22, 01 11 10 20 21",
    _JOINED,
)
HEXAGONS = Example(
    "n2-3x2-1a1_2a2-x-e",
    "00 01 02",
    later("B needs the middle hexagon, so A must go over the top."),
    "00 01 02, 10 11 12",
    _JOINED,
)


def example_for(board: Board) -> Example:
    if not board.kind.paired:
        return NUMBERS
    shapes = (board.bridges, BRIDGES), (board.warps, WARPS), (board.hexagonal, HEXAGONS)
    return next((example for has, example in shapes if has), PAIRS)


def lines_of(spelled: str) -> Solution:
    lines = (line.split() for line in spelled.split(","))
    return tuple(tuple((int(at[0]), int(at[1])) for at in line) for line in lines if line)


def worked(example: Example, room: Box) -> tuple[list[Shape], Box]:
    """Three panels in a frame, each a picture with its words, and the room that they leave."""
    board = from_id(example.id)
    across, down = board.grid.extent
    panels = (
        (tr("Example"), "", tr("Look for a square that leaves no choice.")),
        # Translators: Heads the first step of a worked example. "Then" heads the second.
        (tr("First"), example.first_step, example.reason()),
        (tr("Then"), example.answer, example.ending()),
    )
    top, width = room.y - 8, (room.width - _PADDING) / len(panels)
    side = min(_LARGEST_SQUARE, width * 0.4 / across)
    beside = width >= _NARROWEST_PANEL
    indent, drop = (across * side + 10, 0) if beside else (0, down * side + 4)
    space, bottom = width - indent - 6, top + _HEIGHT
    shapes: list[Shape] = []
    for at, (name, lines, words) in enumerate(panels):
        left = room.x + _PADDING + at * width + 2
        corner = left, top + ((_HEIGHT - down * side) / 2 if beside else _PADDING)
        shapes += picture(replace(board, solution=lines_of(lines)), "answer", corner, side)
        shapes.append(Text(left + indent, top + drop + 24, name, 10, bold=True))
        for row, text in enumerate(wrapped(words, 8.5, space)):
            baseline = top + drop + 37 + 11 * row
            shapes.append(Text(left + indent, baseline, text, 8.5, SOFT, room=space))
            bottom = max(bottom, baseline + _PADDING)
    frame = Outline(Box(room.x, top, room.width, bottom - top), radius=8, weight=0.6)
    return [frame, *shapes], room.below(bottom + 12)
