"""Random paths. A *path* is one line through every square, as a list of nodes."""

from itertools import pairwise

from everysquare.core.grid import Grid, Node
from everysquare.core.rng import Rng

Path = list[Node]


def snake(grid: Grid) -> Path:
    """Along the first row, back along the second, and so on, leaping any holes."""
    squares = grid.line_squares(grid.nodes)
    return list(map(grid.node, sorted(squares, key=lambda at: (at[0], at[1] * (-1) ** at[0]))))


def stir(path: Path, grid: Grid, moves: int, rng: Rng, turning: int = 100) -> None:
    """Make backbite moves: link an end to a square beside it, and open the loop that this makes.

    A move never adds a leap, so a path that leaps walls or holes works itself free. Each turn that
    a move adds is let pass `turning` times in 100: the fewer, the more laps, spirals and combs.
    """
    neighbours, squares = grid.neighbours, grid.squares
    odds = 100**2, 100 * turning, turning**2

    def turns(before: Node, after: Node) -> bool:
        a, b = squares[before], squares[after]
        return a[0] != b[0] and a[1] != b[1]

    for _ in range(moves):
        luck, roll = divmod(rng.below(24 * 100**2), 24)
        if roll % 2:
            path.reverse()
        end, beside = path[0], neighbours[path[0]]
        at = path.index(beside[roll // 2 % len(beside)])
        if at == 1:
            continue
        bitten, new_end = path[at], path[at - 1]
        added = turns(path[1], bitten) - turns(path[at - 2], bitten)
        if at + 1 < len(path):
            added += turns(end, path[at + 1]) - turns(new_end, path[at + 1])
        if luck < odds[max(0, added)] or new_end not in neighbours[bitten]:
            path[:at] = path[at - 1 :: -1]


def leaps(path: Path, grid: Grid) -> bool:
    return any(b not in grid.neighbours[a] for a, b in pairwise(path))
