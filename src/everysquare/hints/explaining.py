"""A whole board explained, with what the solver adds: the premise, reveals and a true ending."""

from collections.abc import Mapping

from everysquare.core.board import Board
from everysquare.core.results import Explanation, Result
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.narrator import Narrator
from everysquare.hints.narration.suppositions import say_trouble
from everysquare.hints.narration.words import in_turn, say
from everysquare.hints.narration.worked import hardest_of, premise_of, retold
from everysquare.hints.study import Progress, Solver, Study, bounded_solver, starting_point
from everysquare.reason import grade
from everysquare.reason.areas import area_trouble
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import WORK
from everysquare.reason.route import Route, assessed, best_reveal
from everysquare.reason.suppose import dead_end
from everysquare.reason.techniques import REVEAL

#: The page waits for these. Once the work is spent, only the plain rung is used between reveals.
_WORK_TO_GO_ON = WORK // 3
_MOST_REVEALS = 150


def explain(
    board: Board,
    verdict: Result | None = None,
    *,
    labels: Mapping[int, str] | None = None,
    solver: Solver = bounded_solver,
    go_on: bool = False,
    progress: Progress = lambda done, doing: None,
) -> Explanation:
    """`solver` gives the `verdict`, if it is not known already. `labels` are what the board's
    source called its dots, if not our letters.

    Every step holds for every solution, unless `go_on` lets it assume the premise and reveal links.
    """
    names, empty = Names(board, labels=labels), Knowledge(board)
    if found := area_trouble(empty):
        return Explanation(False, None, [], say_trouble("none", empty, found[0], names).text)
    progress(0.1, say("checking").text)
    study = Study(board, verdict or solver(board))
    study.learn(board.solution)
    solution, proved = study.outlook().solution, study.status == "unique"

    progress(0.4, say("seeking").text)
    start = starting_point(board, solution if proved or go_on else None)
    ended = start.copy()
    route = Route(ended, _WORK_TO_GO_ON if go_on else WORK)
    route.run()
    for _ in range(_MOST_REVEALS):
        if go_on and solution and ended.left:
            ended.apply(best_reveal(ended, solution))
            # Where solutions differ, a long look ahead finds little and takes most of the time.
            route.run(None if proved else "tricky")
    steps = retold(ended, Narrator(start, names))
    premise, reveals = premise_of(steps, proved), sum(it.technique == REVEAL for it in steps)

    solved = say("solved", count=len(steps))
    if start.solved and not reveals and (proved or not premise):
        needed = grade(board, "tricky") or "deep"
        rating = assessed(ended, needed).rating
        text = in_turn(solved, say(f"graded-{needed}", rating=rating)).text
        return Explanation(True, needed, steps, text, rating, premise, hardest_of(steps))
    if start.broken:
        ending = [say_trouble("none", start, dead_end(start)[0], names)]
    elif start.solved:
        ending = [solved, *([say("revealed", count=reveals)] if reveals else [])]
    else:
        ending = [say("stuck" if route.work > 0 else "stopped", count=start.left)]
    if not start.broken:
        ending.append(say(f"is-{study.status}"))
    return Explanation(False, None, steps, in_turn(*ending).text, None, premise, hardest_of(steps))
