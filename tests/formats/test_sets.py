"""Set links, and the cases that the page's own codec is held to as well."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from everysquare.core.board import Board, Clue
from everysquare.core.errors import BoardError
from everysquare.formats import parse
from everysquare.formats.ids import from_id
from everysquare.formats.sets import BoardSet, read_set, set_code, spell_set
from tests.boards import CASES
from tests.formats.strategies import boards, seeded, shaped_boards

SETS = json.loads((CASES / "sets.json").read_text(encoding="utf-8"))
PAIR = tuple(map(from_id, SETS["read"][0]["ids"]))
LINK = f"https://example.org/play/#/set/{SETS['read'][0]['text']}"


@pytest.mark.parametrize("case", SETS["read"], ids=lambda case: case["name"])
def test_k3_a_set_is_held_wholly_in_its_link_and_refused_if_cut_short(case):
    text = case["text"]
    held = BoardSet(
        tuple(map(from_id, case["ids"])), *map(case.get, ["title", "hints", "solutions"])
    )
    assert (spell_set(held), read_set(text), set_code(held.boards)) == (text, held, case["code"])
    for end in range(len(text)):
        with pytest.raises(BoardError, match="cut short"):
            read_set(text[:end])


@pytest.mark.parametrize("case", SETS["refused"], ids=lambda case: case["name"])
def test_a_bad_set_is_refused_with_its_cause(case):
    with pytest.raises(BoardError, match=case["cause"]):
        read_set(case["text"])


@seeded(60)
@given(st.lists(boards() | shaped_boards(), min_size=1, max_size=3))
def test_any_boards_read_back_from_their_link(some):
    assert parse(f"#/set/{spell_set(BoardSet(tuple(some)))}") == some


def test_a_link_is_read_in_a_message_and_a_number_after_it_picks_a_board():
    assert parse(f"For Monday (see {LINK}).") == parse(f"{LINK}&fbclid=x") == list(PAIR)
    assert parse(f"{LINK}/2?t=5") == [PAIR[1]]
    with pytest.raises(BoardError, match="boards 1 to 2, and no board 3"):
        parse(f"{LINK}/3")
    with pytest.raises(BoardError, match="Line 2: the set's link is cut short"):
        parse(f"For Monday:\n{LINK[:-9]}\n{LINK[-9:]}")


def test_a_set_past_a_limit_is_not_written():
    full = Board("zip", 64, 64, [Clue(divmod(at, 64), at + 1) for at in range(4096)])
    for held, cause in (
        (BoardSet(PAIR * 101), "up to 200 boards, not 202"),
        (BoardSet(PAIR, "a" * 121), "limit of 120"),
        (BoardSet((full,) * 8), "limit of 60,000"),
    ):
        with pytest.raises(BoardError, match=cause):
            spell_set(held)
