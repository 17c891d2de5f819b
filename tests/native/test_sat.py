import random
import signal
import subprocess
import sys

import pytest

from everysquare import native
from everysquare.core.check import first_fault
from everysquare.native import sat
from everysquare.solving import find
from everysquare.solving.layout import Layout
from everysquare.solving.search import Search
from everysquare.solving.sweep import Corner
from everysquare.solving.tactics import taut_solutions
from tests.boards import published
from tests.solving.brute import (
    all_cases,
    check_taut_routings,
    search_with,
    solvable_board,
    status_of,
    stubborn_board,
)


def test_sat_lists_what_brute_force_does():
    for board, full, _ in all_cases():
        found = search_with(sat.exact, board).found()
        assert (set(found.solutions), found.exhausted) == (full, True), board


def test_sat_agrees_with_the_sweep_on_larger_boards():
    rng = random.Random(6)
    for game in ["zip", "numberlink"] * 10:
        board = solvable_board(rng, game, 8, 7, 14, 12)
        found = search_with(sat.exact, board).found()
        assert set(found.solutions) == set(find(board, limit=10**6).solutions), board


def test_a3_taut_routings_settle_a_board_only_when_they_are_all_its_solutions():
    check_taut_routings(sat.taut_routings)


def test_sat_finds_every_taut_solution_that_the_sweep_does():
    for board, full, _ in all_cases():
        found = search_with(sat.taut_solutions, board).found()
        swept = search_with(taut_solutions, board, Corner(False, False)).found()
        assert set(swept.solutions) <= set(found.solutions) <= full, board
        assert not found.exhausted


@pytest.mark.parametrize("tactic", [sat.exact, sat.taut_routings])
def test_a4_a_sat_search_at_its_memory_bound_proves_nothing(tactic, monkeypatch):
    monkeypatch.setattr(sat, "MOST_CONFLICTS", 0)
    assert not any(search_with(tactic, board).exhausted for board, _, _ in all_cases()[:20])


def test_sat_pauses_often_while_encoding_and_searching():
    search = Search(Layout(stubborn_board()), 2)
    tactic = sat.exact(search)
    assert max(next(tactic) for _ in range(8)) < 20_000


def test_a4_a_sat_search_out_of_time_proves_nothing():
    search = Search(Layout(stubborn_board()), 2, timeout=0.3)
    assert search.run(sat.exact(search), 10**12)
    assert search.found() == ([], False)


def python(code):
    command = [sys.executable, "-u", "-c", code]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_ctrl_c_inside_sat_is_a_plain_keyboard_interrupt():
    code = """
import signal
from everysquare.native import sat
from tests.solving.brute import all_cases, search_with, stubborn_board

class Announcing(sat.Glucose4):
    def solve_limited(self, **options):
        print("searching")
        return super().solve_limited(**options)

signal.signal(signal.SIGINT, signal.default_int_handler)
sat.Glucose4 = Announcing
try:
    search_with(sat.exact, stubborn_board())
except KeyboardInterrupt:
    raise SystemExit(42)
"""
    with python(code) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            child.send_signal(signal.SIGINT)
            assert child.wait(timeout=60) == 42
        finally:
            child.kill()


def test_small_boards_do_not_load_sat():
    code = """
import sys, everysquare
print(everysquare.solve(everysquare.parse("A..\\n...\\n..A")[0]).status, "pysat" in sys.modules)
"""
    with python(code) as child:
        assert child.stdout.read() == "multiple False\n"


def test_published_boards_above_8x8_get_their_verdicts():
    known = [
        (board, record)
        for board, record in published("numberlink")
        if 8 < board.width <= 14 and record["solution_count"] is not None
    ]
    for board, record in known[::5] + [pair for pair in known if pair[1]["solution_count"] != 1]:
        result = native.solve(board, None)
        assert result.status == status_of(record["solution_count"]), record["source"]
        assert not any(first_fault(board, lines) for lines in result.solutions)


def test_count_takes_a_verdict_from_sat():
    board = next(b for b, r in published("numberlink") if (b.width, r["solution_count"]) == (16, 1))
    assert native.count(board, None) == 1
