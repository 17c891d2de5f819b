"""Covers, their shortcuts, and the few long lines of large boards."""

import pytest

from everysquare import explain
from everysquare.core.grid import Grid
from everysquare.core.rng import Rng
from everysquare.dealing.covers import Cover
from everysquare.dealing.shortcuts import Shortcuts
from everysquare.games import deal
from everysquare.reason import keeps_premise
from tests.dealing.samples import referee_fault


@pytest.mark.parametrize(
    "grid",
    [
        Grid(6, 5),
        Grid(6, 6, hexagonal=True),
        Grid(6, 6, bridges=((1, 1), (3, 3))),
        Grid(6, 6, holes=((0, 0), (5, 5)), warps=(((2, 0), (2, 5)),)),
    ],
)
def test_a_cover_fills_its_grid_with_lines_that_never_run_alongside_themselves(grid):
    cover, rng = Cover(grid), Rng("covers")
    for _ in range(30):
        cover.stir(5, 100, rng)
        assert sorted(node for line in cover.lines for node in line) == list(grid.nodes)
        for line in cover.lines:
            inner = {(a, b) for a, b in grid.links if a in line and b in line}
            assert inner == {tuple(sorted(line[at : at + 2])) for at in range(len(line) - 1)}
            assert {grid.squares[line[0]], grid.squares[line[-1]]}.isdisjoint(grid.bridges)


def test_lines_that_could_be_joined_on_fewer_squares_have_a_shortcut():
    grid = Grid(4, 3)
    rim = grid.line_nodes([(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2)])
    inner = grid.line_nodes([(2, 1), (2, 0), (1, 0), (1, 1), (1, 2)])
    assert Shortcuts(grid).count([rim, inner], 2) == 1
    rows = [grid.line_nodes([(row, col) for col in range(4)]) for row in range(3)]
    assert Shortcuts(grid).count(rows, 2) == Shortcuts(grid).count(rows, 3) == 0


@pytest.mark.parametrize(("side", "most"), [(10, 9), (12, 11), (15, 16)])
def test_a4_large_boards_have_few_long_lines_and_the_reasoner_finishes_them(side, most):
    board = deal("numberlink", size=(side, side), seed="x")
    assert len(board.solution) <= most
    assert sum(len(line) <= 4 for line in board.solution) <= 0.15 * len(board.solution)
    assert keeps_premise(board, board.solution)
    explained = explain(board)
    assert (explained.complete, explained.grade, explained.rating) == (
        True,
        board.grade,
        board.rating,
    )
    if side <= 10:
        assert referee_fault(board) is None
