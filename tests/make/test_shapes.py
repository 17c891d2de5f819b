import random

import pytest

from everysquare.core.errors import BoardError
from everysquare.make import clues_for, make_unique, verdict
from tests.shaped import brute_case, shaped_cases
from tests.solving.brute import status_of


def test_the_verdict_on_a_shaped_board_agrees_with_brute_force_even_without_steps():
    for board, full, _ in shaped_cases()[::2]:
        assert verdict(board, 100_000)["status"] == status_of(len(full)), board
        assert verdict(board, 1)["status"] in ("unknown", status_of(len(full))), board


def test_make_unique_leaves_a_shaped_board_just_its_answer():
    rng, mended_boards, closed = random.Random(1), 0, 0
    for board, full, _ in shaped_cases():
        if len(full) > 1:
            answer = rng.choice(sorted(full))
            mended = make_unique(board, answer)
            assert brute_case(mended)[1] == {answer}, board
            assert (mended.holes, mended.bridges) == (board.holes, board.bridges)
            assert {*mended.warps} <= {*board.warps}
            mended_boards += 1
            closed += mended.warps != board.warps
    assert mended_boards > 50
    assert closed


def test_clues_are_chosen_for_an_answer_on_any_shape():
    for board, full, _ in shaped_cases()[::3]:
        for answer in sorted(full)[:1]:
            shape = {
                part: getattr(board, part) for part in ("holes", "bridges", "warps", "hexagonal")
            }
            made = clues_for(board.game, board.width, board.height, answer, **shape)
            assert brute_case(made)[1] == {answer}, board


def test_s2_no_line_of_an_answer_ends_on_a_bridge():
    with pytest.raises(BoardError, match="cannot end on the bridge at row 2, column 2"):
        clues_for("zip", 3, 3, [[(0, 1), (1, 1)]], bridges=[(1, 1)])
