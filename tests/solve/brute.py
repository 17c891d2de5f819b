"""Plain brute force, and the small random boards on which the solver must agree with it."""

import random
from functools import cache

from everysquare.core.board import Board, Clue, squares_by_value
from everysquare.core.grid import link, links_of
from everysquare.solve.hunt import Hunt
from everysquare.solve.layout import Layout


def beside(square, width, height):
    row, col = square
    near = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
    return [(r, c) for r, c in near if 0 <= r < height and 0 <= c < width]


def routings(board):
    """Every way to join the clues, whether or not it fills the board."""
    groups = list(squares_by_value(board).values())
    stops = groups if board.kind.paired else [[group[0] for group in groups]]
    used = {cell for cell, _ in board.clues}
    walls = set(board.walls)

    def extend(done, line, goals):
        if not goals:
            done = (*done, line)
            if len(done) == len(stops):
                yield done
            else:
                yield from extend(done, (stops[len(done)][0],), stops[len(done)][1:])
            return
        for near in beside(line[-1], board.width, board.height):
            if link(line[-1], near) in walls:
                continue
            if near == goals[0]:
                yield from extend(done, (*line, near), goals[1:])
            elif near not in used:
                used.add(near)
                yield from extend(done, (*line, near), goals)
                used.remove(near)

    return extend((), (stops[0][0],), stops[0][1:])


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


@cache
def cases(number=600, seed=1):
    """Boards, each with the set of its solutions and whether its clues can be joined at all."""
    rng = random.Random(seed)
    found = []
    for board in (random_board(rng) for _ in range(number)):
        every = list(routings(board))
        full = {lines for lines in every if sum(map(len, lines)) == board.width * board.height}
        found.append((board, full, bool(every)))
    return found


def status_of(count):
    return ("none", "unique", "multiple")[min(count, 2)]


def drain(tactic):
    """Run a generator to its end, and return what it returns."""
    while True:
        try:
            next(tactic)
        except StopIteration as stop:
            return stop.value


def hunt_with(tactic, board, *args, steps=None):
    """What one tactic alone makes of a board."""
    hunt = Hunt(Layout(board), 10**6, steps)
    hunt.share([(tactic(hunt, *args), 1000)])
    return hunt


def stubborn_board(side=30):
    """Two pairs that must cross, which takes SAT for ever to see."""
    last = side - 1
    dots = [(0, 0), (last, last), (0, last), (last, 0)]
    return Board("numberlink", side, side, [(dot, 1 + nth // 2) for nth, dot in enumerate(dots)])


def check_taut_routings(tactic, *args):
    outcomes = set()
    for board, full, routable in cases():
        hunt = hunt_with(tactic, board, *args)
        found = hunt.found()
        assert hunt.routable == routable, board
        assert full.issuperset(found.solutions), board
        assert len(found.solutions) == len(full) or not found.exhausted, board
        outcomes.add((found.exhausted, bool(full)))
    assert len(outcomes) == 4
