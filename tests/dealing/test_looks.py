"""Boards look designed, are not dull, and differ from each other."""

from collections import Counter
from statistics import median

import pytest

from everysquare.core.grid import Grid
from everysquare.dealing.looks import clumped, huddled, lined_up, mostly_straight, turns
from everysquare.dealing.repeats import canonical_form
from tests.boards import picture
from tests.dealing.samples import LEVELS, levels_of, sample, symmetric


@pytest.mark.parametrize("level", levels_of("zip"))
def test_z2_zip_boards_are_symmetric_with_walls_and_without(level):
    boards = sample("zip", level)
    assert all(map(symmetric, boards))
    assert {bool(board.walls) for board in boards} == {True, False}


def test_a_lopsided_layout_is_not_symmetric():
    assert not symmetric(picture("1../.2./..."))
    assert not symmetric(picture("1../.../..2", walls=[((0, 0), (0, 1))]))


@pytest.mark.parametrize(
    ("level", "most"), [("easy", 8), ("medium", 9), ("hard", 11), ("expert", 14)]
)
def test_zip_boards_have_few_numbers(level, most):
    # Boards without walls need about three more, so a small sample's median swings between the two.
    assert median(len(board.clues) for board in sample("zip", level, 45)) <= most


@pytest.mark.parametrize("level", levels_of("zip"))
def test_zip_answers_turn_on_under_half_their_squares(level):
    boards = sample("zip", level)
    assert median(turns(b.solution[0], b.grid) / len(b.solution[0]) for b in boards) <= 0.45


def test_turns_are_counted_through_warps_and_on_hexagons():
    assert turns([(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)], Grid(3, 3)) == 2
    assert turns([(1, 1), (1, 2), (1, 0)], Grid(3, 3, warps=(((1, 0), (1, 2)),))) == 0
    assert turns([(0, 0), (1, 1), (1, 2), (1, 3)], Grid(4, 2, hexagonal=True)) == 1


def test_every_wall_joins_another():
    for board in sample("zip", "expert"):
        # A wall runs from the top left corner of its second square, rightwards or down.
        ends = [[(r, c), (r + c - a[1], c + r - a[0])] for a, (r, c) in board.walls]
        meeting = Counter(corner for pair in ends for corner in pair)
        assert all(meeting[first] > 1 or meeting[second] > 1 for first, second in ends)


def test_numbers_huddle_in_blocks_and_line_up_in_threes():
    assert huddled({(0, 0), (0, 1), (1, 1)})
    assert not huddled({(0, 0), (0, 1), (0, 2), (1, 3)})
    assert lined_up({(0, 0), (1, 1), (2, 2), (0, 3)}) == 3
    assert lined_up({(0, 0), (0, 1), (0, 3)}) == 0


def test_numberlink_is_never_mostly_straight_rows():
    assert mostly_straight([[(row, col) for col in range(5)] for row in range(5)], Grid(5, 5))
    for level in levels_of("numberlink"):
        assert not any(
            mostly_straight(board.solution, board.grid) for board in sample("numberlink", level)
        )


def test_waypoints_are_never_in_one_clump():
    assert clumped(picture("12.../3.4../.5.../...../....6"))
    assert clumped(picture("...../.1.2./...../.3.4./....."))
    assert not clumped(picture("1..../...2./...../.3.../....4"))
    for level in levels_of("waypoints"):
        assert not any(map(clumped, sample("waypoints", level)))


def test_turns_mirrors_and_new_letters_keep_the_canonical_form():
    assert canonical_form(picture("A.A/.../B.B")) == canonical_form(picture("B.A/.../B.A"))
    assert canonical_form(picture("12./.../..3")) == canonical_form(picture("..1/..2/3.."))
    assert canonical_form(picture("12./.../..3")) != canonical_form(picture("21./.../..3"))
    across, down = [((0, 0), (0, 1))], [((0, 0), (1, 0))]
    assert canonical_form(picture("1../.../..2", across)) == canonical_form(
        picture("1../.../..2", down)
    )
    assert canonical_form(picture("1.2/.../...", across)) != canonical_form(
        picture("1.2/.../...", down)
    )


@pytest.mark.parametrize(("game", "level"), [row[:2] for row in LEVELS if row[2] >= 6])
def test_different_seeds_give_different_boards(game, level):
    boards = sample(game, level)
    assert len(set(map(canonical_form, boards))) == len(boards)
