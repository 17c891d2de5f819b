import json
import random

import pytest

from everysquare.core.board import Board
from everysquare.solving import count, counting, frontier
from everysquare.solving.layout import Layout
from tests.boards import SHARED, picture, published
from tests.solving.brute import all_cases, drain, solvable_board


def corner_to_corner(side, end):
    return Board("numberlink", side, side, [((0, 0), 1), (end, 1)])


@pytest.mark.parametrize(
    ("rows", "solutions"),
    [("A../.../..A", 2), ("A../A../B.B", 2), ("A.A/.../B.B", 0), ("A..A/..../B..B/....", 1)],
)
def test_a3_lines_that_run_alongside_themselves_count(rows, solutions):
    assert count(picture(rows)) == solutions


@pytest.mark.parametrize("counter", [frontier.count_by_rows, counting.count_by_sweep])
def test_each_counter_agrees_with_brute_force(counter):
    for board, full, _ in all_cases():
        if counter is counting.count_by_sweep or frontier.suits_rows(board.grid):
            assert drain(counter(Layout(board))) == len(full), board


def test_count_agrees_with_brute_force():
    for board, full, _ in all_cases():
        assert count(board) == len(full), board


def test_the_counters_agree_beyond_the_reach_of_brute_force():
    rng = random.Random(5)
    for _ in range(30):
        game, size = rng.choice(["zip", "numberlink"]), rng.choice([(6, 8), (8, 6), (7, 7)])
        board = solvable_board(rng, game, *size, rng.randint(2, 12), rng.choice([0, 6]))
        by_rows = drain(frontier.count_by_rows(Layout(board)))
        assert count(board) == drain(counting.count_by_sweep(Layout(board))) == by_rows > 0, board


def test_a_long_board_is_counted_either_way_round():
    # A path between opposite corners of a strip three wide: each further square doubles the ways.
    assert count(Board("zip", 64, 3, [((0, 0), 1), ((2, 63), 2)])) == 2**62
    assert count(Board("zip", 3, 64, [((0, 0), 1), ((63, 2), 2)])) == 2**62


def test_a_count_out_of_time_is_unknown():
    assert count(corner_to_corner(41, (40, 40)), timeout=0.2) is None


def test_counting_by_rows_gives_up_at_its_memory_bound(monkeypatch):
    board = corner_to_corner(7, (6, 6))
    due = count(board)
    monkeypatch.setattr(frontier, "MEMORY", 5000)
    monkeypatch.setattr(counting, "MEMORY", 200_000)
    assert drain(frontier.count_by_rows(Layout(board))) is None
    assert count(board) == due


def test_published_path_counts():
    if not (SHARED / "boards/path-counts.json").exists():
        pytest.skip("the published counts are not beside this checkout")
    counts = json.loads((SHARED / "boards/path-counts.json").read_text())
    for key, right in ("top_left_to_bottom_right", 1), ("top_left_to_bottom_left", 0):
        for side, due in counts[key].items():
            last = int(side) - 1
            assert count(corner_to_corner(int(side), (last, right * last))) == due


@pytest.mark.parametrize("game", ["zip", "numberlink"])
def test_published_boards_get_their_counts(game):
    for board, record in published(game):
        if board.width <= 8 or (board.width == 10 and record["solution_count"] != 1):
            assert count(board) == record["solution_count"], record["source"]
