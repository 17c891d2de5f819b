"""The premise that no line runs alongside itself, which players of Numberlink take for granted.

It is no rule of the game (A3), so the reasoner never adopts it unasked. A line runs alongside
itself where two of its nodes could be linked and are not. So it may lie on both sides of a wall,
and may cross itself on a bridge.
"""

from everysquare.core.board import Board
from everysquare.core.grid import Solution


def has_premise(board: Board) -> bool:
    """Whether this game's players take it for granted. A line through numbers seldom keeps it."""
    return board.kind.paired


def keeps_premise(board: Board, solution: Solution) -> bool:
    """Whether the premise applies to this game, and this solution keeps it."""
    if not has_premise(board):
        return False
    grid = board.grid
    line_of = {node: at for at, line in enumerate(solution) for node in grid.line_nodes(line)}
    within = sum(line_of[a] == line_of[b] for a, b in grid.links)
    return within == len(line_of) - len(solution)
