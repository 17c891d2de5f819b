"""Dealing a board that uses a technique."""

import pytest

from everysquare import BoardError, deal, explain, solve
from everysquare.dealing.techniques import route_techniques
from everysquare.formats.ids import from_id
from everysquare.games import GAMES
from everysquare.reason import TECHNIQUES


def uses(board, technique):
    told = explain(board)
    return told.complete and technique in [step.technique for step in told.steps]


@pytest.mark.parametrize(
    ("game", "technique", "asked"),
    [
        ("zip", "no-loop", {}),
        ("zip", "suppose", {"size": (5, 6)}),
        ("zip", "in-order", {"grade": "plain"}),
        ("numberlink", "side-by-side", {}),
        ("numberlink", "bottleneck", {}),
        ("waypoints", "unreachable", {"level": "easy"}),
        ("waypoints", "parity", {"level": "normal"}),
    ],
)
def test_explain_uses_the_technique_that_was_asked_for(game, technique, asked):
    board = deal(game, technique=technique, seed="a", **asked)
    assert uses(board, technique)
    assert solve(board).solutions == [board.solution]
    held = {"size": (board.width, board.height), "grade": board.grade, "level": board.level}
    assert asked.items() <= held.items()


def test_every_technique_is_dealt_in_some_game_and_the_rare_ones_start_from_boards_that_use_them():
    assert {name for game in GAMES.values() for name in game.techniques} == {*TECHNIQUES}
    for technique, source in (it for game in GAMES.values() for it in game.techniques.items()):
        for board in map(from_id, source.starts):
            assert (board.width, board.height) == source.size
            assert technique in route_techniques(board)


@pytest.mark.parametrize(
    ("game", "technique", "asked", "cause"),
    [
        ("zip", "guess", {}, "no technique called 'guess'"),
        ("zip", "crossing", {}, "Zipgame board never uses crossing"),
        ("numberlink", "in-order", {}, "never uses in-order"),
        ("zip", "parity", {"level": "easy"}, "plain board never uses parity"),
        ("zip", "suppose-far", {"grade": "tricky"}, "at least deep"),
        ("numberlink", "no-touching", {"grade": "plain"}, "at least tricky"),
        ("numberlink", "crossing", {"shape": "bridges"}, "bridges"),
        ("numberlink", "parity", {"shape": "hex"}, "hex"),
        ("zip", "suppose", {"daily": "2026-03-03"}, "takes no technique"),
    ],
)
def test_a_technique_that_cannot_turn_up_is_refused(game, technique, asked, cause):
    with pytest.raises(BoardError, match=cause):
        deal(game, technique=technique, **asked)
