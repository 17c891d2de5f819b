"""People store ids, so the ones written out here must keep their boards for ever."""

from dataclasses import replace

import pytest
from hypothesis import given

from everysquare.core.board import Board, Clue
from everysquare.core.errors import BoardError
from everysquare.formats import parse
from everysquare.formats.ids import from_id, to_id
from tests.boards import picture
from tests.formats.strategies import boards, seeded

SMALL = picture("1../2..")
PINNED = {
    "z1-3x2-1b2b": SMALL,
    "z1-3x2-1b2b-d": picture("1../2..", [((0, 1), (1, 1))]),
    "z1-2x2-1_2b-aa": picture("12/..", [((0, 0), (0, 1)), ((0, 0), (1, 0))]),
    "z1-6x6-1zh2-zzs": Board("zip", 6, 6, [((0, 0), 1), ((5, 5), 2)], [((5, 4), (5, 5))]),
    "n1-3x2-1a1_2a2": picture("A.A/B.B"),
    "n1-3x1-120a120-c": Board(
        "numberlink", 3, 1, [Clue((0, 0), 120), Clue((0, 2), 120)], [((0, 1), (0, 2))]
    ),
    "w1-3x2-1b2b": replace(SMALL, game="waypoints"),
    "w1-3x2-1b2b-hard": replace(SMALL, game="waypoints", level="hard"),
}


@pytest.mark.parametrize(("text", "board"), PINNED.items())
def test_ids_keep_their_boards(text, board):
    assert from_id(text) == board
    assert to_id(board) == text


@seeded(60)
@given(boards())
def test_equal_boards_have_equal_ids(board):
    walls = [wall[::-1] for wall in reversed(board.walls)]
    assert to_id(replace(board, clues=board.clues[::-1], walls=walls, grade="deep")) == to_id(board)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Z1-3x2-1b2b-abc", "not a board id"),
        ("z3-3x2-1b2b", "version 3"),
        ("z1-3x2-1b2", "cut short"),
        ("z1-3x2-1b2c", "more squares"),
        ("z1-3x2-1b!2b", "stray character"),
        ("z1-3x2-1b2b-zz", "walls beyond"),
        ("z1-3x2-1b2b-e", "off the 3×2 board"),
        ("z1-9999x9999-1", "1 to 64"),
        ("w1-3x2-1b2b-expert", "no level 'expert'"),
    ],
)
def test_a_bad_id_names_its_fault(text, cause):
    with pytest.raises(BoardError, match=cause):
        parse(text)


def test_a_line_is_named_only_where_there_are_several():
    with pytest.raises(BoardError, match=r"^The id is cut short"):
        parse("z1-3x2-1b2\n")
    with pytest.raises(BoardError, match=r"^Line 2: the id is cut short"):
        parse("z1-3x2-1b2b\nz1-3x2-1b2")


@pytest.mark.parametrize(
    "text",
    [
        "http://127.0.0.1:8364/#/board/z1-3x2-1b2b",
        "https://example.org/games/index.html?from=mail#/board/z1-3x2-1b2b",
        "https://example.org/%23/board/z1-3x2-1b2b",
        "#/board/z1-3x2-1b2b",
        "Zipgame 3×2 in 0:41\nTry it: <https://example.org/#/board/z1-3x2-1b2b>.",
        "[this one](https://example.org/#/board/z1-3x2-1b2b)",
        '"z1-3x2-1b2b",,',
    ],
)
def test_an_id_is_found_in_a_link(text):
    assert parse(text) == [SMALL]
