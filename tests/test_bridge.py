import json
import re
from datetime import date
from xml.etree import ElementTree

import pytest

from everysquare.bridge import OPS, handle
from everysquare.formats.board_json import to_json
from everysquare.games import deal, deal_daily
from tests.boards import picture
from tests.bridge_requests import (
    ACCEPTED,
    FORMATS,
    HOPELESS,
    REFUSED,
    SEVERAL,
    SHEETS,
    SNAKE,
    UNIQUE,
)

LETTERS = {"labels": {"1": "A", "2": "B"}}


def respond(request):
    return json.loads(handle(json.dumps(request)))


def ask(op, **arguments):
    return respond({"op": op, **arguments})["value"]


def test_the_sample_requests_reach_every_op():
    assert {request["op"] for request in ACCEPTED if "value" in respond(request)} == OPS.keys()


@pytest.mark.parametrize(("bad", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_bad_input_is_refused_with_its_cause(bad, cause):
    assert re.search(cause, respond(bad)["error"], re.IGNORECASE)


def test_deals_are_the_dealers_own():
    expected = to_json(deal("numberlink", seed="a", level="medium"))
    assert ask("deal", game="numberlink", level="medium", size=None, seed="a") == expected
    board = ask("deal", game="zip", size=[5, 4], grade="plain", seed="a")
    assert (board["width"], board["height"], board["grade"]) == (5, 4, "plain")
    expected = to_json(deal_daily("numberlink", date(2031, 3, 3), "medium"))
    assert ask("daily", game="numberlink", level="medium", date="2031-03-03") == expected


@pytest.mark.parametrize("name", FORMATS)
def test_what_is_written_reads_back(name):
    assert ask("parse", text=ask("write", board=UNIQUE, format=name))["boards"] == [
        UNIQUE | (LETTERS if name == "text" else {})
    ]


def test_the_page_is_told_the_labels_and_the_warnings():
    [board] = ask("parse", text="# type: torus\n0.0\nR.R")["boards"]
    assert board["labels"] == {"1": "0", "18": "R"}
    assert ["another kind of board" in warning for warning in board["warnings"]] == [True]


def test_a_link_whose_rules_allow_empty_squares_is_marked():
    (board,) = ask("parse", text="https://puzz.link/p?numlin/3/2/1g12g2")["boards"]
    assert board["allowsEmpty"] is True


def test_one_bad_board_does_not_hide_the_good_ones():
    reply = ask("parse", text="A.A\nB.B\n\nA..\nB.B\n\n1..\n..2")
    assert [board["game"] for board in reply["boards"]] == ["numberlink", "zip"]
    assert ["line 4" in sentence.lower() for sentence in reply["unread"]] == [True]


@pytest.mark.parametrize("op", ["solve", "verdict"])
def test_verdicts(op):
    answers = [ask(op, board=board, steps=10_000) for board in (HOPELESS, UNIQUE, SEVERAL)]
    found = [(answer["status"], len(answer["solutions"])) for answer in answers]
    assert found == [("none", 0), ("unique", 1), ("multiple", 2)]


def test_a_search_keeps_to_the_steps_that_it_is_given():
    wide_open = to_json(picture("/".join(["1" + "." * 8, *["." * 9] * 7, "." * 8 + "2"])))
    assert ask("solve", board=wide_open, steps=1)["status"] == "unknown"
    assert ask("solve", board=wide_open)["status"] == "multiple"


def test_a_hint_starts_from_the_players_lines():
    assert ask("hint", board=UNIQUE, lines=[])["kind"] == "step"
    assert ask("hint", board=UNIQUE, lines=[[[2, 0], [1, 0]]])["kind"] == "mistake"


def test_a_made_board_keeps_the_answer_that_was_drawn():
    wall = [[0, 0], [1, 0]]
    mended = ask("make_unique", board=SEVERAL, answer=SNAKE)
    drawn = ask("clues_for", game="zip", width=3, height=3, lines=SNAKE, walls=[wall])
    assert wall in drawn["walls"]
    for board in mended, drawn:
        assert ask("solve", board=board)["solutions"] == [SNAKE]


def test_sheets_solve_the_boards_only_for_answers():
    request = {**SHEETS, "boards": [UNIQUE, SEVERAL]}
    puzzles, answers = respond(request)["value"]
    assert SHEETS["title"] in "".join(ElementTree.fromstring(puzzles).itertext())
    assert answers != puzzles
    assert len(respond({**request, "boards": [HOPELESS], "answers": False})["value"]) == 1
