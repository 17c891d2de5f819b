"""What every dealt board has: its level's size, clues and grade, and one solution."""

import os
import subprocess
import sys
from datetime import date, timedelta
from itertools import pairwise, product

import pytest

from everysquare.core.check import first_fault
from everysquare.core.errors import DealError
from everysquare.dealing import numbers, request
from everysquare.formats.ids import to_id
from everysquare.games import GAMES, deal, deal_daily
from everysquare.reason import assess
from everysquare.solving import find
from tests.dealing.samples import LEVELS, fits_level, levels_of, referee_fault, regraded, sample

each_level = pytest.mark.parametrize(("game", "level"), [row[:2] for row in LEVELS])


def test_the_games_have_the_levels_and_defaults_of_the_rules():
    assert {name: list(game.levels) for name, game in GAMES.items()} == {
        name: levels_of(name) for name in ("zip", "numberlink", "waypoints")
    }
    assert [deal(name, seed="x").level for name in GAMES] == ["medium", "easy", "normal"]


@each_level
def test_boards_have_the_size_clues_and_grade_of_their_level(game, level):
    for board in sample(game, level):
        assert (board.game, board.level) == (game, level)
        assert fits_level(board)
        assert regraded(board) == board.grade


@pytest.mark.parametrize("game", ["zip", "numberlink"])
def test_every_board_of_a_level_is_rated_above_every_board_of_the_level_below(game):
    ratings = [[board.rating for board in sample(game, level)] for level in levels_of(game)]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(ratings))


def test_an_expert_zip_nearly_always_takes_more_hard_steps_than_a_hard_one():
    hard, expert = ([assess(b).hard_steps for b in sample("zip", at)] for at in ("hard", "expert"))
    assert sum(a < b for a, b in product(hard, expert)) >= 0.85 * len(hard) * len(expert)


@each_level
def test_a4_boards_have_one_solution_which_is_the_one_given(game, level):
    for board in sample(game, level):
        assert first_fault(board, board.solution) is None
        assert referee_fault(board) is None


@pytest.mark.parametrize("game", GAMES)
def test_a4_a_search_that_ran_out_proves_nothing(game, monkeypatch):
    def cut_short(board, **bounds):
        return find(board, **bounds)._replace(exhausted=False)

    monkeypatch.setattr(request, "find", cut_short)
    monkeypatch.setattr(numbers, "find", cut_short)
    monkeypatch.setattr("everysquare.games.TRIES", 100)
    with pytest.raises(DealError):
        deal(game, level="easy", seed="x")
    monkeypatch.setattr(request, "find", find)
    monkeypatch.setattr(numbers, "find", find)
    assert deal(game, level="easy", seed="x").level == "easy"


@pytest.mark.parametrize("level", levels_of("numberlink"))
def test_n11_dots_end_the_lines_of_a_cover_and_no_line_is_short(level):
    for board in sample("numberlink", level):
        lines = board.solution
        assert min(map(len, lines)) >= 3
        assert sum(map(len, lines)) == board.width * board.height
        assert dict(board.clues) == {
            line[end]: value for value, line in enumerate(lines, 1) for end in (0, -1)
        }
        first_met = list(dict.fromkeys(value for _, value in board.clues))
        assert first_met == list(range(1, len(lines) + 1))


def test_a7_zip_dailies_take_the_level_of_their_weekday_and_rise_through_the_week():
    monday = date(2029, 1, 1)
    week = [deal_daily("zip", monday + timedelta(days=nth)) for nth in range(7)]
    assert all(a.rating < b.rating for a, b in pairwise(week))
    levels = [board.level for board in week]
    assert levels == ["medium", "medium", "hard", "hard", "hard", "expert", "expert"]


def test_a7_a_daily_depends_on_the_date_game_and_level_alone():
    day = date(2029, 1, 11)
    board = deal_daily("numberlink", day, "medium")
    others = [deal_daily("numberlink", other, "medium") for other in (date(2029, 11, 1), date.max)]
    assert board not in others
    assert deal_daily("numberlink", day, "medium") == board
    assert deal_daily("zip", day) == deal_daily("zip", day, "hard")


def test_another_process_deals_the_same_boards_from_the_same_seed():
    script = (
        "from everysquare.formats.ids import to_id\n"
        "from everysquare.games import GAMES, deal\n"
        "for name, game in GAMES.items():\n"
        "    for level in game.levels:\n"
        "        print(to_id(deal(name, level=level, seed='test 0')))\n"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": "7"}, text=True
    )
    assert printed.split() == [to_id(sample(game, level)[0]) for game, level, *_ in LEVELS]
