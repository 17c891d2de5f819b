"""Boards dealt with holes, bridges, warps and hexagons."""

from collections import Counter

import pytest

from everysquare.core.check import first_fault
from everysquare.core.grid import links_of
from everysquare.games import deal
from tests.built_once import built_once
from tests.dealing.samples import referee_fault, regraded, shapes_of, symmetric

SIZES = [(5, 5), (6, 6), (5, 12), (7, 7), (9, 6), (8, 8), (9, 9)]
OFFERED = [("zip", "holes"), *(("numberlink", s) for s in ("holes", "bridges", "warps", "hex"))]


@built_once
def shaped(game, shape):
    return [deal(game, size=size, shape=shape, seed=seed) for size in SIZES for seed in "ab"]


@pytest.mark.parametrize(("game", "shape"), OFFERED)
def test_a4_shaped_boards_have_their_shape_a_rating_and_one_solution(game, shape):
    boards = shaped(game, shape)
    assert [(board.width, board.height) for board in boards[::2]] == SIZES
    for board in boards:
        assert (shapes_of(board), board.level) == ([shape], None)
        assert board.rating > 0
        assert min(map(len, board.solution)) >= 3
        assert first_fault(board, board.solution) is None
        assert referee_fault(board) is None


@pytest.mark.parametrize(("game", "shape"), OFFERED)
@pytest.mark.parametrize("wanted", ["plain", "tricky", "deep"])
def test_a_shape_can_be_had_at_each_grade(game, shape, wanted):
    board = deal(game, shape=shape, grade=wanted, seed="x")
    assert (board.width, board.height, shapes_of(board)) == (7, 7, [shape])
    assert board.grade == regraded(board) == wanted


@pytest.mark.parametrize("game", ["zip", "numberlink"])
def test_s1_holes_leave_a_symmetric_outline_in_one_piece_with_no_dead_end(game):
    for board in shaped(game, "holes"):
        assert symmetric(board, numbers=game == "zip")
        squares = {square for line in board.solution for square in line}
        beside = {
            (r, c): {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & squares for r, c in squares
        }
        assert min(map(len, beside.values())) >= 2
        reached = {min(squares)}
        for _ in squares:
            reached = reached.union(*(beside[square] for square in reached))
        assert reached == squares
        assert {r for r, _ in squares} == set(range(board.height))
        assert {c for _, c in squares} == set(range(board.width))


def test_s2_every_bridge_is_crossed_by_two_different_lines():
    for board in shaped("numberlink", "bridges"):
        lines_on = Counter(square for line in board.solution for square in set(line))
        assert all(lines_on[bridge] == 2 for bridge in board.bridges)


def test_s3_the_answer_uses_at_least_half_the_warps():
    plain = deal("numberlink", size=(12, 12), shape="warps", grade="plain", seed="x")
    for board in (*shaped("numberlink", "warps"), plain):
        assert 2 * len(links_of(board.solution) & set(board.warps)) >= len(board.warps) > 0


def test_a_level_lends_a_shape_its_size_and_grades():
    board = deal("numberlink", level="easy", shape="hex", seed="x")
    assert (board.width, board.hexagonal, board.grade, board.level) == (5, True, "plain", None)
