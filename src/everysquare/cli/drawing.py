"""Boards and their lines, in colour for a terminal."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from everysquare.cli.screen import Block
from everysquare.cli.streams import can_show
from everysquare.core.board import Board, dot_label, squares_by_value
from everysquare.core.grid import Link, Node, Square
from everysquare.formats.characters.canvas import ASCII, UNICODE, Span
from everysquare.formats.characters.tilings import Hexagons, Squares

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
    grid = board.grid
    pens = UNICODE if can_show(str(UNICODE)) else ASCII
    tiling = (Hexagons if grid.hexagonal else Squares)(grid, pitch, pens)
    colours = _colours(board, links)

    tiling.draw_grid()
    for a, b in sorted(links, key=lambda link: (link[0][0] == link[1][0], link)):
        tiling.draw_link((a, b), f"color({colours.get(grid.node(a, b), _LOOSE)})")
    for square in marked:
        tiling.canvas.put(tiling.centre(square), "*", _MARKED)
    for cell, value in board.clues:
        chip = f"bold color(16) on color({colours[grid.node(cell)]})"
        start = tiling.centre(cell)[0], pitch * cell[1] + 1
        label = labels[value].center(pitch - 1)
        tiling.canvas.put(start, label, chip if board.kind.paired else "bold reverse")
    return tiling.canvas.cells


def side_by_side(left: Block, right: Block, room: int) -> Block:
    """Two drawings of one board, or one above the other if they do not fit."""
    width = max(sum(len(span.text) for span in line) for line in left)
    if 2 * width + 3 > room:
        return left + right
    return [[*one, Span("   "), *other] for one, other in zip(left, right, strict=True)]


def _colours(board: Board, links: Collection[Link]) -> dict[Node, int]:
    """Each clue gives its colour to the nodes that are linked to it, up to the next clue."""
    grid, near = board.grid, defaultdict(list)
    for link in links:
        a, b = grid.link_nodes(*link)
        near[a].append(b)
        near[b].append(a)
    clues = [list(map(grid.node, cells)) for cells in squares_by_value(board).values()]
    colours: dict[Node, int] = {}
    for rank, nodes in enumerate(clues):
        along = _ALONG[rank * len(_ALONG) // len(clues)]
        colours |= dict.fromkeys(nodes, _PAIRS[rank % len(_PAIRS)] if board.kind.paired else along)
    for reached in clues:
        for node in reached:
            fresh = [other for other in near[node] if other not in colours]
            colours |= dict.fromkeys(fresh, colours[node])
            reached += fresh
    return colours
