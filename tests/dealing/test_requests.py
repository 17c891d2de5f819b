"""Grades and sizes on request, and requests that cannot be met."""

from dataclasses import replace

import pytest

from everysquare.core.errors import BoardError, DealError
from everysquare.games import GAMES, deal
from tests.dealing.samples import fits_level, referee_fault, regraded

sized_games = pytest.mark.parametrize("game", ["zip", "numberlink"])


@pytest.mark.parametrize(
    ("game", "wanted", "level"),
    [
        ("zip", "plain", "medium"),
        ("zip", "deep", "hard"),
        ("numberlink", "tricky", "medium"),
        ("numberlink", "deep", "hard"),
        ("waypoints", "tricky", "normal"),
        ("waypoints", "deep", "hard"),
    ],
)
def test_a_grade_alone_takes_the_default_level_or_the_first_that_deals_it(game, wanted, level):
    board = deal(game, grade=wanted, seed="x")
    assert (board.level, board.grade, regraded(board)) == (level, wanted, wanted)
    assert fits_level(board)


@sized_games
@pytest.mark.parametrize("size", [(4, 4), (4, 12), (12, 4), (5, 7), (9, 6), (12, 12)])
def test_a4_custom_sizes_have_one_solution_and_no_level(game, size):
    board = deal(game, size=size, seed="x")
    assert (board.width, board.height, board.level) == (*size, None)
    assert board.grade is not None
    assert regraded(board) == board.grade
    assert min(map(len, board.solution)) >= 3
    assert referee_fault(board) is None


@sized_games
def test_a_custom_size_takes_the_grades_of_a_level(game):
    easy = deal(game, size=(9, 8), level="easy", seed="x")
    hard = deal(game, size=(5, 4), level="hard", seed="x")
    assert (easy.width, easy.height, easy.level, easy.grade) == (9, 8, None, "plain")
    assert (hard.width, hard.height, hard.level) == (5, 4, None)
    assert hard.grade in ("tricky", "deep")


def test_a_level_with_its_own_size_is_that_level():
    board = deal("waypoints", level="easy", size=(5, 5), seed="x")
    assert board == deal("waypoints", level="easy", seed="x")


@pytest.mark.parametrize(
    ("game", "request_", "message"),
    [
        ("chess", {}, "no game called 'chess'"),
        ("zip", {"level": "normal"}, "no level 'normal': choose easy, medium, hard, expert"),
        ("zip", {"level": ""}, "no level ''"),
        ("zip", {"grade": "hard"}, "no grade called 'hard'"),
        ("zip", {"level": "easy", "grade": "deep"}, "is plain, never deep"),
        ("zip", {"level": "hard", "size": (9, 9), "grade": "plain"}, "never plain"),
        ("zip", {"size": (3, 8)}, "3×8: each side takes 4 to 12"),
        ("zip", {"size": (12, 13)}, "12×13: each side takes 4 to 12"),
        ("numberlink", {"size": (15, 16)}, "15×16: each side takes 4 to 15"),
        ("numberlink", {"size": (10**9, -1)}, "each side takes 4 to 15"),
        ("numberlink", {"size": (13, 9), "shape": "hex"}, "13×9: each side takes 5 to 12"),
        ("numberlink", {"size": (5, 6), "shape": "holes", "grade": "deep"}, "at least 35 squares"),
        ("numberlink", {"shape": "round"}, "'round': choose holes, bridges, warps, hex"),
        ("numberlink", {"shape": ""}, "shape ''"),
        ("zip", {"shape": "hex"}, "not dealt with the shape 'hex': choose holes"),
        ("waypoints", {"shape": "holes"}, "it is always plain"),
        ("waypoints", {"size": (8, 8)}, "Waypoints has no custom sizes"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(game, request_, message):
    with pytest.raises(BoardError, match=message):
        deal(game, seed="x", **request_)


@pytest.mark.parametrize(
    ("game", "size"),
    [("zip", (4, 4)), ("numberlink", (4, 4)), ("numberlink", (5, 4)), ("numberlink", (4, 6))],
)
def test_a_size_too_small_to_be_deep_is_refused_without_a_try(game, size, monkeypatch):
    monkeypatch.setitem(GAMES, game, replace(GAMES[game], dealer=None))
    with pytest.raises(DealError, match=r"No deep \w+ board of .* takes at least 2\d squares"):
        deal(game, size=size, grade="deep", seed="x")


@pytest.mark.parametrize(("game", "size"), [("zip", (4, 5)), ("numberlink", (4, 7))])
def test_the_next_size_up_can_be_deep(game, size):
    assert regraded(deal(game, size=size, grade="deep", seed="x")) == "deep"


@sized_games
def test_a_hopeless_request_stops_and_gives_no_easier_board(game, monkeypatch):
    monkeypatch.setattr("everysquare.games.TRIES", 300)
    monkeypatch.setitem(GAMES, game, replace(GAMES[game], deep_from={}))
    with pytest.raises(DealError, match=r"No deep \w+ board of 4×4 turned up in 300 tries"):
        deal(game, size=(4, 4), grade="deep", seed="x")


@sized_games
@pytest.mark.parametrize("size", [(5, 5), (9, 8)])
def test_a4_a_board_worked_up_to_deep_has_that_grade_and_one_solution(game, size):
    board = deal(game, size=size, grade="deep", seed="2")
    assert board.grade == regraded(board) == "deep"
    assert len(board.clues) >= 4
    assert min(map(len, board.solution)) >= 3
    assert referee_fault(board) is None
