"""Boards of a published size whose pairs can be joined only by leaving squares empty."""

from dataclasses import replace

import pytest

import everysquare
from everysquare.bridge import SOLVE_STEPS
from everysquare.core.board import Clue
from everysquare.core.check import first_fault
from everysquare.solving import find, solve
from tests.boards import published


def shortened(board):
    """The board with one dot moved a square along its line, so that parity leaves one empty."""
    line = max(find(board, limit=1).solutions[0], key=len)
    clues = [Clue(line[1] if cell == line[0] else cell, value) for cell, value in board.clues]
    return replace(board, clues=clues)


@pytest.mark.parametrize("solver", [everysquare.solve, lambda b: solve(b, steps=SOLVE_STEPS)])
def test_published_boards_get_a_routing_with_or_without_sat(solver):
    records = published("numberlink")
    loose = [board for board, record in records if record["solution_count"] == 0]
    large = [board for board, _ in records if board.width == board.height == 15]
    for board in [*loose, *map(shortened, large[:4])]:
        result = solver(board)
        assert (result.status, first_fault(board, result.routing).code) == ("none", "empty-square")


def test_a_board_above_15x15_gets_a_routing_in_the_page_or_is_told_why_not():
    large = [
        board for board, _ in published("numberlink") if (board.width, board.height) == (20, 15)
    ]
    for board in map(shortened, large):
        assert first_fault(board, solve(board, steps=SOLVE_STEPS).routing).code == "empty-square"
    hurried = solve(board, steps=10)
    assert (hurried.status, hurried.routing) == ("none", None)
    assert "The search ended before it could tell" in hurried.reason
