import random

import pytest

from everysquare.core.board import Board
from everysquare.core.check import first_fault
from everysquare.core.grid import link, links_of
from everysquare.solving import find, solve
from tests.boards import picture, published
from tests.solving.brute import all_cases, beside, solvable_board, status_of


@pytest.mark.parametrize(
    ("rows", "solutions"),
    [("A../.../..A", 2), ("A../A../B.B", 2), ("A.A/.../B.B", 0), ("A..A/..../B..B/....", 1)],
)
def test_a3_lines_that_run_alongside_themselves_count(rows, solutions):
    found = find(picture(rows), limit=10)
    assert (len(found.solutions), found.exhausted) == (solutions, True)


def test_a3_a_loop_that_touches_no_clue_is_no_solution():
    walls = [((0, 0), (1, 0)), ((0, 1), (1, 1))]
    assert find(picture("AA/../..", walls), limit=1) == ([], True)


def test_the_random_boards_hold_every_verdict():
    kinds = {(b.game, status_of(len(full)), bool(b.walls)) for b, full, _ in all_cases()}
    assert len(kinds) == 2 * 3 * 2


def test_find_lists_what_brute_force_does():
    for board, full, _ in all_cases():
        found = find(board, limit=len(full) + 1)
        assert (sorted(found.solutions), found.exhausted) == (sorted(full), True), board


def test_solve_agrees_with_brute_force():
    for board, full, _ in all_cases():
        result = solve(board)
        assert result.status == status_of(len(full)), board
        assert len(full.intersection(result.solutions)) == min(len(full), 2), board


def test_find_keeps_fixed_links_however_they_are_spelt():
    rng = random.Random(2)
    for board, full, _ in all_cases():
        squares = [(rng.randrange(board.height), rng.randrange(board.width)) for _ in range(2)]
        fixed = [(a, rng.choice(beside(a, board.width, board.height))) for a in squares]
        due = [lines for lines in full if {link(*pair) for pair in fixed} <= links_of(lines)]
        found = find(board, limit=len(full) + 1, fixed=fixed + fixed)
        assert (sorted(found.solutions), found.exhausted) == (sorted(due), True), board


def test_find_stops_at_its_limit():
    found = find(picture("A..../...../...../...../....A"), limit=7)
    assert (len(set(found.solutions)), found.exhausted) == (7, False)


def test_a4_a_search_out_of_steps_proves_nothing():
    seen = set()
    for board, full, _ in all_cases():
        for steps in 1, 2, 5:
            result = solve(board, steps=steps)
            assert result.status in ("unknown", status_of(len(full))), board
            assert full.issuperset(result.solutions), board
            seen.add((result.status, len(result.solutions)))
    assert {("unknown", 0), ("unknown", 1)} <= seen


def test_a4_a_search_out_of_time_proves_nothing():
    assert solve(picture("A../.../..A"), timeout=0).status == "unknown"


@pytest.mark.parametrize(
    ("game", "legs", "walls"),
    [("zip", 3, 0), ("zip", 12, 0), ("zip", 10, 25), ("numberlink", 5, 0), ("numberlink", 12, 9)],
)
def test_loosely_clued_boards_get_two_solutions(game, legs, walls):
    rng = random.Random(3)
    for _ in range(3):
        board = solvable_board(rng, game, 15, 14, legs, walls)
        result = solve(board, steps=50_000)
        assert result.status == "multiple"
        assert [first_fault(board, lines) for lines in set(result.solutions)] == [None, None]
        assert solve(board, steps=50_000) == result


@pytest.mark.parametrize(("width", "height"), [(64, 64), (64, 1), (1, 64), (2, 64)])
def test_the_largest_boards_need_no_recursion(width, height):
    end = (height - 1, 0) if height > 1 else (0, width - 1)
    board = Board("zip", width, height, [((0, 0), 1), (end, 2)])
    assert first_fault(board, find(board, limit=1, steps=500_000).solutions[0]) is None


@pytest.mark.parametrize("game", ["zip", "numberlink"])
def test_published_boards_to_8x8_get_their_verdicts(game):
    for board, record in published(game):
        if max(board.width, board.height) <= 8:
            result = solve(board)
            assert result.status == status_of(record["solution_count"]), record["source"]
            assert not any(first_fault(board, lines) for lines in result.solutions)


def test_large_published_boards_get_a_solution():
    for board, record in published("numberlink"):
        if board.width > 8 and record["solution_count"] != 0 and "430" not in record["source"]:
            (lines,) = find(board, limit=1, steps=10_000).solutions
            assert first_fault(board, lines) is None, record["source"]
