"""A board as the searches see it: squares by index, and links as bits."""

from functools import lru_cache
from itertools import pairwise

from everysquare.core.board import Board
from everysquare.core.grid import Square

UP, LEFT, RIGHT, DOWN = 1, 2, 4, 8
WAYS = UP | LEFT | RIGHT | DOWN
TURNS = (UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT)

#: A way out of a square: its bit, the change of index, and its bit as seen from the other side.
Way = tuple[int, int, int]
#: Lines as indexes, in the order of a solution. In a *routing* they may leave squares empty.
Lines = list[list[int]]


@lru_cache(maxsize=64)
def way_table(width: int) -> list[tuple[Way, ...]]:
    """The ways that each number's low four bits stand for."""
    ways = (UP, -width, DOWN), (LEFT, -1, RIGHT), (RIGHT, 1, LEFT), (DOWN, width, UP)
    return [tuple(way for way in ways if bits & way[0]) for bits in range(WAYS + 1)] * 3


@lru_cache(maxsize=32)
def squares_by_index(width: int, height: int) -> tuple[Square, ...]:
    return tuple(divmod(at, width) for at in range(width * height))


@lru_cache(maxsize=32)
def _ways_without_walls(width: int, height: int) -> tuple[int, ...]:
    return tuple(
        UP * (row > 0) + LEFT * (col > 0) + RIGHT * (col < width - 1) + DOWN * (row < height - 1)
        for row, col in squares_by_index(width, height)
    )


class Layout:
    def __init__(self, board: Board) -> None:
        self.width = width = board.width
        self.height = board.height
        self.size = width * board.height
        #: The steps that trying one link counts for, since a sweep copies the board each time.
        self.step_cost = 1 + self.size // 400
        self.paired = board.kind.paired
        self.ways = way_table(width)
        #: For each square, the ways that no wall or edge shuts.
        self.open = list(_ways_without_walls(width, board.height))
        for (row, col), (other_row, other_col) in board.walls:
            self.open[row * width + col] -= RIGHT if row == other_row else DOWN
            self.open[other_row * width + other_col] -= LEFT if row == other_row else UP

        self.clues = {row * width + col: value for (row, col), value in board.clues}
        met = sorted(self.clues, key=self.clues.__getitem__)
        #: For each line, the clues that it meets, in order.
        self.stops = [met[at : at + 2] for at in range(0, len(met), 2)] if self.paired else [met]
        #: The squares where a line starts or ends, which need one link rather than two.
        self.ends = {stops[end] for stops in self.stops for end in (0, -1)}

    def legs(self) -> list[tuple[int, int]]:
        """A *leg* is the part of a line from one clue to the next."""
        return [leg for stops in self.stops for leg in pairwise(stops)]

    def beside(self, at: int) -> list[int]:
        return [at + step for _, step, _ in self.ways[self.open[at]]]

    def inside(self, at: int, turn: int) -> int | None:
        """The square on the inside of a turn at `at`, if their 2×2 block has no wall."""
        if self.open[at] & turn != turn:
            return None
        upright, level = self.ways[turn]
        inside = at + upright[1] + level[1]
        return inside if self.open[inside] | turn == WAYS else None

    def fills(self, lines: Lines) -> bool:
        return sum(map(len, lines)) == self.size

    def trace(self, links: list[tuple[int, int]]) -> Lines:
        """Follow `links` from the start of each line to its end."""
        # A square's two neighbours along its line, summed: knowing one gives the other.
        both = [0] * self.size
        for a, b in links:
            both[a] += b + 1
            both[b] += a + 1
        lines = []
        for stops in self.stops:
            line, before, at = [], -1, stops[0]
            while at >= 0:
                line.append(at)
                before, at = at, both[at] - before - 2
            lines.append(line)
        return lines
