"""The small random boards on which the solver must agree with brute force."""

import random

from everysquare.core.board import Board, Clue
from everysquare.core.grid import link, links_of
from everysquare.solving.layout import Layout
from everysquare.solving.search import Search
from tests.built_once import built_once
from tests.shaped import brute_case, shaped_cases


def beside(square, width, height):
    row, col = square
    near = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
    return [(r, c) for r, c in near if 0 <= r < height and 0 <= c < width]


def random_path(rng, width, height):
    """A path through every square: a snake, scrambled by reversing its ends."""
    path = [(r, width - 1 - c if r % 2 else c) for r in range(height) for c in range(width)]
    for _ in range(5 * width * height):
        if rng.random() < 0.5:
            path.reverse()
        bitten = path.index(rng.choice(beside(path[-1], width, height)))
        path[bitten + 1 :] = path[:bitten:-1]
    return path


def solvable_board(rng, game, width, height, legs, walls=0):
    path = random_path(rng, width, height)
    if game == "zip":
        stops = [0, *sorted(rng.sample(range(1, len(path) - 1), legs - 1)), len(path) - 1]
        clues = [Clue(path[at], value) for value, at in enumerate(stops, 1)]
    else:
        cuts = sorted(rng.sample(range(2, len(path) - legs + 1), legs - 1))
        cuts = [0, *(cut + nth for nth, cut in enumerate(cuts)), len(path)]
        clues = [Clue(path[at], n + 1) for n in range(legs) for at in (cuts[n], cuts[n + 1] - 1)]
    unused = {link(a, b) for a in path for b in beside(a, width, height)} - links_of([path])
    return Board(game, width, height, clues, rng.sample(sorted(unused), min(walls, len(unused))))


def random_board(rng):
    """Half are solvable by design. The rest have their clues shuffled or scattered."""
    width, height = rng.randint(1, 6), rng.randint(2, 5)
    width -= width * height > 25
    width, height = rng.choice([(width, height), (height, width)])
    game = rng.choice(["zip", "numberlink"])
    legs = rng.randint(1, min(5, width * height // 2))
    board = solvable_board(rng, game, width, height, legs, rng.choice([0, 0, 0, 1, 2, 5]))
    cells, values = [cell for cell, _ in board.clues], [value for _, value in board.clues]
    change = rng.random()
    if change < 0.3:
        rng.shuffle(values)
    elif change < 0.5:
        cells = rng.sample([(r, c) for r in range(height) for c in range(width)], len(cells))
    return Board(game, width, height, list(zip(cells, values, strict=True)), board.walls)


@built_once
def cases(number=600, seed=1):
    """Boards, each with the set of its solutions and whether its clues can be joined at all."""
    rng = random.Random(seed)
    return [brute_case(random_board(rng)) for _ in range(number)]


def all_cases():
    return cases() + shaped_cases()


def status_of(count):
    return ("none", "unique", "multiple")[min(count, 2)]


def drain(tactic):
    """Run a generator to its end, and return what it returns."""
    while True:
        try:
            next(tactic)
        except StopIteration as stop:
            return stop.value


def search_with(tactic, board, *args, steps=None):
    """What one tactic alone makes of a board."""
    search = Search(Layout(board), 10**6, steps)
    search.share([(tactic(search, *args), 1000)])
    return search


def stubborn_board(side=30):
    """Two pairs that must cross, which takes SAT for ever to see."""
    last = side - 1
    dots = [(0, 0), (last, last), (0, last), (last, 0)]
    return Board("numberlink", side, side, [(dot, 1 + nth // 2) for nth, dot in enumerate(dots)])


def check_taut_routings(tactic, *args):
    outcomes = set()
    for board, full, routable in all_cases():
        search = search_with(tactic, board, *args)
        found = search.found()
        assert search.routable == routable, board
        assert full.issuperset(found.solutions), board
        assert len(found.solutions) == len(full) or not found.exhausted, board
        outcomes.add((found.exhausted, bool(full)))
    assert len(outcomes) == 4
