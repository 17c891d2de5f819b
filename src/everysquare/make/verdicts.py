"""What the editor says of a board."""

from typing import Any

from everysquare.core.board import Board
from everysquare.core.grid import links_of
from everysquare.core.steps import as_json
from everysquare.hints.study import proved_grade, settled
from everysquare.solving import solve
from everysquare.solving.search import OnFirst


def verdict(board: Board, steps: int | None, on_first: OnFirst | None = None) -> dict[str, Any]:
    """The solver's result as JSON, with the grade and the squares where two solutions differ."""
    result = settled(board, solve(board, steps=steps, on_first=on_first))
    links = [links_of(solution) for solution in result.solutions]
    differing = links[0] ^ links[1] if len(links) == 2 else ()
    return {
        "status": result.status,
        "solutions": as_json(result.solutions),
        "reason": result.reason,
        **({"routing": as_json(result.routing)} if result.routing else {}),
        "grade": proved_grade(board, result),
        "differences": as_json(sorted({square for link in differing for square in link})),
    }
