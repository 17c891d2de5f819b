"""What is special to shapes. The other tests here run on the random shaped boards too."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from bench import referee
from everysquare import native
from everysquare.core.check import first_fault
from everysquare.core.grid import links_of
from everysquare.formats.board_json import to_json
from everysquare.native import sat
from everysquare.solving import find, solve
from everysquare.solving.sweep import Corner
from everysquare.solving.tactics import taut_routings
from tests.boards import picture, published
from tests.shaped import SHAPES, shaped_cases, solvable_shaped_board
from tests.solving.brute import search_with, status_of


def boards_of(*arguments, **options):
    return filter(None, (solvable_shaped_board(*arguments, **options) for _ in range(10**5)))


def test_the_random_shaped_boards_hold_every_verdict_and_the_awkward_cases():
    seen = set()
    for board, full, _ in shaped_cases():
        grid = board.grid
        for shape in "holes", "bridges", "warps", "hexagonal":
            if getattr(board, shape):
                seen.add((shape, board.game, status_of(len(full))))
        awkward = {
            "odd warp": board.warps and grid.colours is None,
            "self-crossing": any(len(set(line)) < len(line) for lines in full for line in lines),
            "side by side": any(set(grid.adjacent(at)) & {*board.bridges} for at in board.bridges),
            "cut in two": board.width > 2
            and all((row, board.width // 2) in board.holes for row in range(board.height)),
        }
        seen.update(name for name, holds in awkward.items() if holds and full)
    assert len(seen) == 4 * 2 * 3 + 4


@pytest.mark.parametrize(
    ("rows", "shape", "line"),
    [
        ("12./.#./...", {}, "00 10 20 21 22 12 02 01"),
        ("#1#/2+./#..", {}, "01 11 21 22 12 11 10"),
        ("12.", {"warps": [((0, 0), (0, 2))]}, "00 02 01"),
        ("1#/#2", {"hexagonal": True}, "00 11"),
    ],
)
def test_s1_s2_s3_s4_each_shape_has_its_own_way_through(rows, shape, line):
    squares = tuple((int(row), int(col)) for row, col in line.split())
    assert find(picture(rows, **shape), limit=2) == ([(squares,)], True)


def test_the_referee_agrees_with_brute_force():
    for board, full, _ in shaped_cases()[::2]:
        found = {frozenset(edges) for edges in islice(referee.solutions(to_json(board)), 3)}
        assert len(found) == min(len(full), 3), board
        assert found <= {frozenset(referee.edges_of(lines)) for lines in full}, board


@pytest.mark.parametrize("shape", SHAPES)
def test_a3_taut_routings_agree_with_the_plain_sweep_on_larger_shaped_boards(shape):
    rng, proved = random.Random(shape), 0
    for board in islice(boards_of(rng, "numberlink", shape, 5, 5, walls=2, apart=True), 20):
        corner = Corner(rng.random() < 0.5, rng.random() < 0.5)
        for search in (
            search_with(taut_routings, board, corner),
            search_with(sat.taut_routings, board),
        ):
            if search.exhausted:
                proved += 1
                assert set(search.found().solutions) == set(find(board, limit=999).solutions), board
    assert proved


@pytest.mark.parametrize("shape", ["holes", "bridges", "warps", "hex"])
def test_loosely_clued_shaped_boards_get_two_solutions(shape):
    board = next(boards_of(random.Random(shape), "zip", shape, 10, 10))
    ends = [min(board.clues, key=lambda clue: clue.value), max(board.clues, key=lambda c: c.value)]
    board = replace(board, clues=[(clue.cell, value) for value, clue in enumerate(ends, 1)])
    result = solve(board, steps=50_000)
    assert [first_fault(board, lines) for lines in set(result.solutions)] == [None, None]


def test_published_shaped_boards_get_their_solutions():
    for board, record in published("flow"):
        if board.grid.shaped and len(board.grid.nodes) <= 121:
            result = native.solve(board, None)
            assert result.status == "unique", record["source"]
            assert links_of(result.solutions[0]) == links_of(board.solution), record["source"]
