from collections import Counter
from dataclasses import replace

import pytest

from everysquare.core.board import GRADES
from everysquare.core.grid import links_of
from everysquare.games import deal
from everysquare.reason import grade, open_links
from everysquare.reason.ladder import Climb
from everysquare.reason.position import Position
from everysquare.reason.techniques import RUNGS
from tests.boards import picture, published
from tests.reason.samples import all_solutions, random_board


def test_no_deduction_contradicts_any_solution():
    """Checks every deduction on offer at every stage, not only those that get used."""
    offered, counts = Counter(), Counter()
    for seed in range(350):
        board = random_board(seed)
        solutions = all_solutions(board)
        some, every = frozenset.union(*solutions), frozenset.intersection(*solutions)
        position = Position(board)
        spell, climb = position.layout.spell, Climb(position)
        position.settle()
        while offers := climb.offers():
            for offer in offers:
                assert every.issuperset(map(spell, offer.drawn)), (seed, offer)
                assert some.isdisjoint(map(spell, offer.blocked)), (seed, offer)
            offered.update(offer.technique for offer in offers)
            climb.take(offers[seed % len(offers)])
        assert position.starved < 0
        assert every.issuperset(map(spell, position.drawn_links()))
        assert all(mark >= 0 or spell(at) not in some for at, mark in enumerate(position.marks))
        assert grade(board) is None or len(solutions) == 1
        counts[len(solutions) > 1] += 1
    assert min(counts[True], counts[False]) > 100
    assert set(offered) == {technique for technique, rung in RUNGS.items() if rung != "plain"}


@pytest.mark.parametrize("rows", ["A../.../..A", "A../A../B.B", "A.A/.../B.B", "AB/BA", "1.3.2"])
def test_a_board_with_several_solutions_or_none_has_no_grade(rows):
    assert grade(picture(rows)) is None


def test_a3_a_line_may_run_alongside_itself():
    assert grade(picture("A../A..")) == "plain"


@pytest.mark.parametrize("rows", ["1.2.3", "1/./2", "AA", "A./A."])
def test_the_smallest_and_thinnest_boards_are_plain(rows):
    assert grade(picture(rows)) == "plain"


@pytest.mark.parametrize("wanted", GRADES)
def test_a_grade_is_the_lowest_rung_that_finishes_the_board(wanted):
    board = deal("zip", seed="rungs", size=(7, 7), grade=wanted)
    for rung in GRADES:
        enough = GRADES.index(rung) >= GRADES.index(wanted)
        assert grade(board, rung) == (wanted if enough else None)
        assert bool(open_links(board, rung)) != enough


def test_open_links_include_those_on_which_solutions_differ():
    board = picture("A../.../..A")
    one, other = all_solutions(board)
    assert one ^ other <= set(open_links(board))


def test_the_noted_solution_is_never_read():
    board = picture("A../.../..A")
    snake = ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2))
    assert links_of([snake]) in all_solutions(board)
    assert grade(replace(board, solution=(snake,))) is None


@pytest.mark.parametrize(("game", "share"), [("zip", 0.95), ("numberlink", 0.85)])
def test_most_published_boards_are_finished(game, share):
    grades = [
        grade(board)
        for board, record in published(game)
        if max(board.width, board.height) <= 8 and record["solution_count"] != 0
    ]
    assert sum(map(bool, grades)) >= share * len(grades) > 0
