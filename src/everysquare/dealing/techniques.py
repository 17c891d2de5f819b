"""Boards that use a technique: telling one, and making new ones from one that is rare."""

from dataclasses import replace

from everysquare.core.board import Board
from everysquare.core.results import Result
from everysquare.core.rng import Rng
from everysquare.core.symmetry import images, moved
from everysquare.dealing import numberlink, waypoints
from everysquare.dealing.request import Request
from everysquare.hints import explain
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import WORK
from everysquare.reason.premise import has_premise
from everysquare.reason.route import Route, assessed
from everysquare.reason.techniques import TECHNIQUES
from everysquare.solving import find

#: Enough for the route through any small board that is worth keeping.
_LITTLE_WORK = 200_000


def uses(board: Board, technique: str) -> bool:
    """Whether `explain` names the technique on a dealt board."""
    assert board.solution
    if TECHNIQUES[technique].rung != "plain" and technique not in route_techniques(board):
        return False
    steps = explain(board, Result("unique", [board.solution])).steps
    return any(step.technique == technique for step in steps)


def route_techniques(board: Board, work: int = WORK) -> tuple[str, ...]:
    """Those on its easiest route, with any premise. That is much quicker than wording the steps."""
    route = Route(Knowledge(board, has_premise(board)), work)
    return assessed(route.knowledge, "deep").techniques if route.run("deep") else ()


def varied(request: Request, start: Board, technique: str, rng: Rng) -> Board | None:
    """A board that uses the technique, turned and then nudged for as long as it still does."""
    start = replace(start, solution=find(start, limit=1).solutions[0])
    turned = moved(start, rng.choice(images(start.grid)))
    nudged = numberlink.nudged if start.kind.paired else waypoints.nudged
    board = nudged(request, turned, lambda it: technique in route_techniques(it, _LITTLE_WORK), rng)
    return board and replace(board, level=request.level)
