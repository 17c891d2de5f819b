"""Seeded random boards with at least one solution, and all their solutions by brute force."""

from itertools import chain, pairwise

from everysquare.core.board import Board, Clue, squares_by_value
from everysquare.core.grid import link, links_of
from everysquare.core.rng import Rng
from tests.built_once import built_once
from tests.shaped import shaped_cases, stops_on

STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def beside(square):
    return [(square[0] + down, square[1] + across) for down, across in STEPS]


def random_line(rng, width, height):
    """A line that fills the grid: a snake, shaken by joining an end to a square beside it."""
    line = [(r, c if r % 2 else width - 1 - c) for r in range(height) for c in range(width)]
    for _ in range(12 * len(line)):
        if rng.chance(50):
            line.reverse()
        target = rng.choice(beside(line[0]))
        if target in line:
            at = line.index(target)
            line[:at] = reversed(line[:at])
    return line


def random_answer(rng, game, width, height):
    line = random_line(rng, width, height)
    if game == "zip":
        return [line]
    lines = []
    while line:
        length = 2 + rng.below(8)
        length = len(line) if length >= len(line) - 1 else length
        lines.append(line[:length])
        del line[:length]
    return lines


def random_board(seed, sides=(3, 4, 5)):
    rng = Rng(str(seed))
    game = rng.choice(["zip", "numberlink"])
    width, height = rng.choice(sides), rng.choice(sides)
    lines = random_answer(rng, game, width, height)
    if game == "zip":
        first, *middle, last = lines[0]
        cells = [first, *(cell for cell in middle if rng.chance(20)), last]
        clues = [Clue(cell, value) for value, cell in enumerate(cells, 1)]
    else:
        clues = [Clue(line[end], value) for value, line in enumerate(lines, 1) for end in (0, -1)]
    squares, used, share = sorted(chain(*lines)), links_of(lines), rng.choice([0, 0, 10, 25])
    spare = [(a, b) for a in squares for b in beside(a) if a < b and b in squares]
    walls = [wall for wall in spare if wall not in used and rng.chance(share)]
    return Board(game, width, height, clues, walls)


def all_solutions(board):
    """The links of every solution, found by walking every line. It shares nothing with `reason`."""
    values, walls, places = dict(board.clues), set(board.walls), squares_by_value(board)
    stops = [cells[0] for cells in places.values()]
    legs = list(places.values()) if board.kind.paired else list(pairwise(stops))
    filled, links, found = set(values), [], []

    def walk(leg, square):
        for other in beside(square):
            if not board.holds(other) or link(square, other) in walls:
                continue
            links.append(link(square, other))
            if other == legs[leg][1]:
                if leg + 1 < len(legs):
                    walk(leg + 1, legs[leg + 1][0])
                elif len(filled) == board.width * board.height:
                    found.append(frozenset(links))
            elif other not in filled:
                filled.add(other)
                walk(leg, other)
                filled.remove(other)
            links.pop()

    walk(0, legs[0][0])
    return found


def apart(board, links):
    """Whether no line of the solution with these links runs alongside itself."""
    stops, seen = stops_on(board), set()
    for dot, _ in board.clues:
        line = [] if (dot, ".") in seen else [(dot, ".")]
        for at in line:
            seen.add(at)
            line += [to for to in stops[at] if link(at[0], to[0]) in links and to not in line]
        if any(link(at[0], to[0]) not in links for at in line for to in stops[at] if to in line):
            return False
    return board.kind.paired


@built_once
def cases(plain, shaped):
    """Solvable boards, with the links of each solution: so many plain, and tries at each shape."""
    boards = [(board, all_solutions(board)) for board in map(random_board, range(plain))]
    return boards + [
        (board, sorted(map(links_of, solutions), key=sorted))
        for board, solutions, _ in shaped_cases(shaped)
        if solutions
    ]
