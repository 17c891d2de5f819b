"""Small random boards of every shape, and a brute force with an adjacency of its own."""

import random
from dataclasses import replace

from everysquare.core.board import Board, Clue, squares_by_value
from everysquare.core.errors import BoardError
from everysquare.core.grid import link, links_of
from tests.built_once import built_once

#: Each shape alone, then the mixtures.
SHAPES = (
    "holes",
    "bridges",
    "warps",
    "hex",
    "hex holes",
    "bridges warps",
    "holes bridges warps",
)


def stops_of(width, height, walls=(), holes=(), bridges=(), warps=(), hexagonal=False):
    """Each place to visit with its neighbours. A stop is a square, and on a bridge its way too."""
    squares = [(r, c) for r in range(height) for c in range(width) if (r, c) not in holes]
    links = [((r, c), near) for r, c in squares for near in ((r, c + 1), (r + 1, c))]
    if hexagonal:
        links += [link((r, c), (r + (-1) ** c, c + 1)) for r, c in squares]
    stops = {(at, way): [] for at in squares for way in ("-|" if at in bridges else ".")}
    for a, b in [*links, *warps]:
        if a in squares and b in squares and (a, b) not in walls:
            way = "-" if a[0] == b[0] else "|"
            one, other = ((at, way if at in bridges else ".") for at in (a, b))
            stops[one].append(other)
            stops[other].append(one)
    return stops


def stops_on(board):
    shape = board.holes, board.bridges, board.warps, board.hexagonal
    return stops_of(board.width, board.height, board.walls, *shape)


def routings(board):
    """Every way to join the clues, whether or not it fills the board."""
    groups = [[(at, ".") for at in group] for group in squares_by_value(board).values()]
    clues = groups if board.kind.paired else [[group[0] for group in groups]]
    used = {(cell, ".") for cell, _ in board.clues}
    stops = stops_on(board)

    def extend(done, line, goals):
        if not goals:
            done = (*done, tuple(square for square, _ in line))
            if len(done) == len(clues):
                yield done
            else:
                yield from extend(done, (clues[len(done)][0],), clues[len(done)][1:])
            return
        for near in stops[line[-1]]:
            if near == goals[0]:
                yield from extend(done, (*line, near), goals[1:])
            elif near not in used:
                used.add(near)
                yield from extend(done, (*line, near), goals)
                used.remove(near)

    return extend((), (clues[0][0],), clues[0][1:])


def brute_case(board):
    """The board, the set of its solutions, and whether its clues can be joined at all."""
    every, size = list(routings(board)), len(stops_on(board))
    return board, {lines for lines in every if sum(map(len, lines)) == size}, bool(every)


def random_shape(rng, shape, width, height):
    """Arguments for a board. They may be refused, as with a bridge beside a hole."""
    squares = [(r, c) for r in range(height) for c in range(width)]
    holes = rng.sample(squares, rng.randint(1, 4)) if "holes" in shape else []
    if holes and rng.random() < 0.15:
        holes = [(r, width // 2) for r in range(height)]
    held = [at for at in squares if at not in holes]
    warps = []
    if "warps" in shape:
        runs = [
            [at for at in held if at[axis] == n] for axis in (0, 1) for n in range(width + height)
        ]
        ends = [(run[0], run[-1]) for run in runs if len(run) > 2]
        warps = rng.sample(ends, min(len(ends), rng.choice([1, 2, 3, 5, 99])))
    inner = [(r, c) for r, c in held if warps or (0 < r < height - 1 and 0 < c < width - 1)]
    bridges = rng.sample(inner, min(len(inner), rng.randint(1, 3))) if "bridges" in shape else []
    return {"holes": holes, "bridges": bridges, "warps": warps, "hexagonal": "hex" in shape}


def random_lines(rng, stops, longest, apart):
    """Lines that use each stop once. With `apart`, none runs alongside itself."""
    left, lines = dict(stops), []

    def ways(stop):
        return sum(near in left for near in stops[stop]) + 1.5 * rng.random()

    def steps(line):
        return [
            near
            for near in stops[line[-1]]
            if near in left and not (apart and any(at in line[:-1] for at in stops[near]))
        ]

    while left:
        line = [min(left, key=ways)]
        del left[line[0]]
        while (onward := steps(line)) and (
            len(line) < rng.randint(3, longest) or line[-1][1] != "."
        ):
            line.append(min(onward, key=ways))
            del left[line[-1]]
        lines.append([square for square, _ in line])
    return lines


def solvable_shaped_board(rng, game, shape, width, height, walls=0, apart=False):
    """A board of that shape with at least one solution, or None if this try led to none."""
    parts = random_shape(rng, shape, width, height)
    stops = stops_of(width, height, **parts)
    lines = random_lines(rng, stops, 10**6 if game == "zip" else rng.choice([8, 20, 60]), apart)
    if game == "zip":
        if len(lines) != 1 or len(lines[0]) < 4:
            return None
        first, *middle, last = lines[0]
        share = rng.choice([0, 0.15, 0.4])
        met = [at for at in middle if at not in parts["bridges"] and rng.random() < share]
        clues = [Clue(at, value) for value, at in enumerate([first, *met, last], 1)]
    else:
        clues = [Clue(line[end], n) for n, line in enumerate(lines, 1) for end in (0, -1)]
    plain = {link(a, b) for (a, x), near in stops.items() for b, y in near if x == y == "."}
    unused = sorted(plain - links_of(lines) - set(parts["warps"]))
    try:
        board = Board(
            game, width, height, clues, rng.sample(unused, min(walls, len(unused))), **parts
        )
    except BoardError:
        return None
    return board if board.grid.shaped else None


def random_shaped_board(rng, shape):
    """Most are solvable by design. The rest have their clues shuffled or scattered."""
    game, board = rng.choice(["zip", "numberlink"]), None
    most = 16 if "hex" in shape or "warps" in shape else 25
    while not board:
        width, height = rng.randint(2, 5), rng.randint(2, 5)
        if 6 <= width * height <= most:
            walls, apart = rng.choice([0, 0, 2, 5]), game != "zip" and rng.random() < 0.3
            board = solvable_shaped_board(rng, game, shape, width, height, walls, apart)
    cells, values = [cell for cell, _ in board.clues], [value for _, value in board.clues]
    change = rng.random()
    if change < 0.25:
        rng.shuffle(values)
    elif change < 0.4:
        cells = rng.sample([at for at, way in stops_on(board) if way == "."], len(cells))
    return replace(board, clues=list(zip(cells, values, strict=True)))


@built_once
def shaped_cases(each=60, seed=1):
    """For each shape and mixture, that many results of `brute_case`."""
    rng = random.Random(seed)
    return [brute_case(random_shaped_board(rng, shape)) for shape in SHAPES for _ in range(each)]
