"""Small boards are settled by the first tactic, so each of the others is tested alone."""

import random

import pytest

from everysquare.core.board import Board
from everysquare.core.check import first_fault
from everysquare.core.grid import links_of
from everysquare.solving import find
from everysquare.solving.layout import Layout
from everysquare.solving.search import Search
from everysquare.solving.solver import tautly_unique
from everysquare.solving.sweep import SIDES, Corner, sides
from everysquare.solving.tactics import exact, exact_unswept, guess, taut_routings, taut_solutions
from tests.solving.brute import all_cases, cases, check_taut_routings, search_with, solvable_board

CORNERS = [Corner(bottom, right) for bottom in (False, True) for right in (False, True)]


def has_u_turn(lines):
    links = links_of(lines)
    return any(
        len(links & links_of([[(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c), (r, c)]])) == 3
        for line in lines
        for r, c in line
    )


@pytest.mark.parametrize("corner", CORNERS)
def test_a_sweep_from_any_corner_lists_every_solution(corner):
    for board, full, _ in all_cases():
        assert set(search_with(exact, board, corner).found().solutions) == full, board


def test_branching_where_the_search_fails_lists_every_solution():
    for board, full, _ in all_cases():
        found = search_with(exact_unswept, board).found()
        assert (sorted(found.solutions), found.exhausted) == (sorted(full), True), board


def test_a_sweep_that_keeps_forgetting_its_dead_ends_is_still_exact():
    for board, full, _ in all_cases():
        search = Search(Layout(board), 10**6)
        search.memory = 1000
        search.share([(exact(search, CORNERS[0]), 1000)])
        assert set(search.found().solutions) == full, board


@pytest.mark.parametrize("corner", SIDES)
def test_a3_taut_routings_settle_a_board_only_when_they_are_all_its_solutions(corner):
    check_taut_routings(taut_routings, corner)


def test_a3_taut_routings_agree_with_the_plain_sweep_on_larger_boards():
    rng = random.Random(4)
    proved = 0
    for _ in range(400):
        board = solvable_board(rng, "numberlink", 7, 6, rng.randint(9, 14), rng.choice([0, 8]))
        found = search_with(taut_routings, board, rng.choice([*CORNERS, *SIDES])).found()
        if found.exhausted:
            proved += 1
            assert set(found.solutions) == set(find(board, limit=1000).solutions), board
    assert proved >= 5


def test_a4_the_quick_proof_passes_only_boards_with_one_solution():
    passed = [len(full) for board, full, _ in cases() if tautly_unique(board, 10_000)]
    assert set(passed) == {1}


def test_a_sweep_by_rows_starts_from_the_side_where_the_dots_are():
    top, bottom, left, right = SIDES
    near_top = [(0, 2), (0, 6), (1, 3), (1, 5)]
    for side, squares in {
        top: near_top,
        bottom: [(8 - row, col) for row, col in near_top],
        left: [(col, row) for row, col in near_top],
        right: [(col, 8 - row) for row, col in near_top],
    }.items():
        board = Board("numberlink", 9, 9, tuple(zip(squares, (1, 1, 2, 2), strict=True)))
        assert sides(Layout(board))[0] == side


def test_taut_solutions_include_all_without_a_u_turn():
    for board, full, _ in cases():
        found = search_with(taut_solutions, board, CORNERS[0]).found()
        assert {s for s in full if not has_u_turn(s)} <= set(found.solutions) <= full, board
        assert not found.exhausted


def test_guesses_are_solutions_and_prove_nothing():
    guessed = 0
    for board, _, _ in all_cases():
        found = search_with(guess, board, steps=100).found()
        assert not found.exhausted
        assert not any(first_fault(board, lines) for lines in found.solutions), board
        guessed += bool(found.solutions)
    assert guessed > len(all_cases()) / 3
