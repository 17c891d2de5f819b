"""Where holes, bridges, warps and walls may stand (S1 to S4)."""

from everysquare.core.errors import BoardError
from everysquare.core.grid import Grid, Link, Square, place
from everysquare.core.language import Message, later

#: A warp's row or column has at least this many squares.
SHORTEST_WARP = 3


def check_shape(grid: Grid) -> None:
    for hole in grid.holes:
        if not grid.spans(hole):
            raise refused(
                later("The hole at {square} is off the {width}×{height} board."), grid, hole
            )
    possible = possible_warps(grid) if grid.warps else []
    for a, b in grid.warps:
        if fault := _warp_fault(grid, a, b, possible):
            raise refused(fault, grid, a, b)
    for bridge in grid.bridges:
        if fault := _bridge_fault(grid, bridge):
            raise refused(fault, grid, bridge)


def refused(fault: Message, grid: Grid, square: Square, other: Square | None = None) -> BoardError:
    where, second = place(square), place(other or square)
    return BoardError(fault(square=where, other=second, width=grid.width, height=grid.height))


def possible_warps(grid: Grid) -> list[Link]:
    """The first and last square of each row, then of each column, that is long enough to warp."""
    if grid.hexagonal:
        return []
    rows = [[(row, col) for col in range(grid.width)] for row in range(grid.height)]
    held = (list(filter(grid.holds, squares)) for squares in (*rows, *zip(*rows, strict=True)))
    return [
        (squares[0], squares[-1])
        for squares in held
        if squares and sum(squares[-1]) - sum(squares[0]) + 1 >= SHORTEST_WARP
    ]


def wall_fault(grid: Grid, a: Square, b: Square) -> Message | None:
    if not (grid.spans(a) and grid.spans(b)):
        return later("The wall between {square} and {other} is off the {width}×{height} board.")
    if b not in grid.adjacent(a):
        if (a, b) in grid.warps:
            return later("The wall between {square} and {other} shuts a warp.")
        return later("The wall between {square} and {other} names squares that do not touch.")
    if a in grid.bridges or b in grid.bridges:
        return later(
            "The wall between {square} and {other} shuts a side of a bridge, which needs all four "
            "open."
        )
    return None


def _warp_fault(grid: Grid, a: Square, b: Square, possible: list[Link]) -> Message | None:
    if grid.hexagonal:
        return later(
            "The warp between {square} and {other} cannot stand: a hexagonal board has no warps."
        )
    if not (grid.spans(a) and grid.spans(b)):
        return later("The warp between {square} and {other} is off the {width}×{height} board.")
    if not (grid.holds(a) and grid.holds(b)):
        return later("The warp between {square} and {other} ends in a hole.")
    if (a, b) not in possible:
        return later(
            "The warp between {square} and {other} must join the first and last square of a row "
            "or column of at least three."
        )
    return None


def _bridge_fault(grid: Grid, bridge: Square) -> Message | None:
    if grid.hexagonal:
        return later("The bridge at {square} cannot stand: a hexagonal board has no bridges.")
    if not grid.spans(bridge):
        return later("The bridge at {square} is off the {width}×{height} board.")
    if not grid.holds(bridge):
        return later("The bridge at {square} is on a hole.")
    warps = sum(bridge in warp for warp in grid.warps)
    if sum(map(grid.holds, grid.adjacent(bridge))) + warps < grid.sides:
        return later(
            "The bridge at {square} needs four open sides, but stands on the rim or beside a hole."
        )
    return None
