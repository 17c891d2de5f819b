from dataclasses import replace

import pytest

from everysquare.core.board import Board, dot_label
from everysquare.core.errors import BoardError
from everysquare.core.rng import Rng
from tests.boards import picture


def test_the_order_of_clues_and_walls_does_not_matter():
    board = picture("1../2..", [((0, 1), (1, 1)), ((0, 0), (1, 0))])
    other = Board("zip", 3, 2, board.clues[::-1], [((1, 0), (0, 0)), ((1, 1), (0, 1))], "easy")
    assert {board} == {other}


def test_the_level_is_part_of_a_waypoints_board():
    easy = replace(picture("1../2.."), game="waypoints", level="easy")
    assert easy != replace(easy, level="hard")


@pytest.mark.parametrize(
    ("rows", "walls", "message"),
    [
        ("A.A/B..", [], "row 2, column 1 has no partner"),
        ("A.A/.A.", [], "row 2, column 2 is a third"),
        ("1../3..", [], "2 is missing"),
        ("1.2/2..", [], "2 stands at both"),
        ("1../...", [], "at least the numbers 1 and 2"),
        ("1../2..", [((0, 0), (1, 1))], "do not touch"),
        ("1../2..", [((0, 2), (0, 3))], "off the 3×2 board"),
        ("12" + "." * 63, [], "1 to 64"),
    ],
)
def test_a_malformed_board_is_refused_with_its_cause(rows, walls, message):
    with pytest.raises(BoardError, match=message):
        picture(rows, walls)


def test_dots_are_lettered_then_numbered():
    assert [dot_label(value) for value in (1, 26, 27, 52, 53)] == ["A", "Z", "a", "z", "53"]


def test_a_seed_repeats_its_shuffle_and_another_does_not():
    def shuffled(seed):
        items = list(range(20))
        Rng(seed).shuffle(items)
        return items

    assert shuffled("autumn") == shuffled("autumn") != shuffled("winter")
    assert sorted(shuffled("autumn")) == list(range(20))
