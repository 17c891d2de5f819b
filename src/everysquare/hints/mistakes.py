"""A player's first mistake, and why it is one."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise

from everysquare.core.board import Board
from everysquare.core.grid import Solution, link, links_of
from everysquare.core.results import Hint, Mark, Position
from everysquare.core.steps import Step
from everysquare.hints.marks import Marks, links_and_crosses, only, without
from everysquare.hints.narration.at_once import at_once, through_wall
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.narrator import Narrator
from everysquare.hints.narration.words import in_turn, say
from everysquare.hints.narration.worked import hardest_of, premise_of, stated
from everysquare.hints.next_steps import MOST_REASONS
from everysquare.hints.study import Study
from everysquare.reason import keeps_premise
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.refute import beam_plans, groundwork, refutation
from everysquare.reason.techniques import REACH, TECHNIQUES, Deduction

#: The work spent on seeking the deductions that must come before a supposition.
_WORK = 2_000_000
#: The most plans that are put into words, and the most that fit from which the shortest is taken.
_TRIED, _WEIGHED = 80, 8
#: How many forced links a reason may follow beyond another's, and be preferred for needing no
#: premise.
_PREMISE_COST = 2

Planner = Callable[[Knowledge, int, bool, int, int], Iterator[list[Deduction]]]


def mistake(
    board: Board, marks: Marks, study: Study, labels: Mapping[int, str] | None, assume: bool
) -> Hint:
    """Points out the mark that, with those before it, first leaves no solution."""
    made = marks.in_order()
    at = bisect_left(
        range(1, len(made)),
        True,
        key=lambda n: study.outlook(*links_and_crosses(made[:n])).hopeless,
    )
    wrong, names = made[at], Names(board, labels=labels)
    square, look = None, wrong.link
    if wrong.mark == "line":
        start = next(line[0] for line in marks.lines if wrong.link in pairwise(line))
        clue = names.clue(dict(board.clues)[start])
        key = f"wrong-line-{board.rules.name}"
        words, square = say(key, clue=clue, move=names.move(*wrong.link)), wrong.link[1]
    else:
        words = say(f"wrong-{wrong.mark}", move=names.moves([wrong.link]))

    proved = study.status == "unique"
    solution = study.outlook(*links_and_crosses(made[:at])).solution
    # Where solutions differ, the later marks may be what rules some out.
    given = only(marks, _agreeing(made, solution) if proved and solution else made[:at])
    premise = bool(solution and (proved or assume) and keeps_premise(board, solution))
    steps = _why(board, given, wrong, premise, Names(board, given.lines, labels))
    used = premise_of(steps, proved)
    if not steps:
        words = in_turn(words, say("no-short-reason"))
        if study.outlook(*links_and_crosses(made[: at + 1])).assumed:
            used = stated(proved=False)
    return Hint(
        "mistake",
        *words,
        *without(marks, wrong, board.rules),
        look=(square,) if square else look,
        steps=tuple(steps),
        square=square,
        wrong=wrong,
        premise=used,
        technique=_overlooked(steps),
        given=Position(*given),
    )


def _agreeing(made: Sequence[Mark], solution: Solution) -> list[Mark]:
    links = links_of(solution)
    return [it for it in made if (link(*it.link) in links) != (it.mark == "cross")]


def _why(board: Board, given: Marks, wrong: Mark, premise: bool, names: Names) -> list[Step]:
    """The shortest reason found, or no steps."""
    if link(*wrong.link) in board.walls:
        return [through_wall(link(*wrong.link), names)]
    links, crosses = links_and_crosses(given.in_order())
    starts = [Knowledge(board, premised) for premised in (False, True)[: 1 + premise]]
    starts = [knowledge for knowledge in starts if knowledge.give(links, crosses)]
    tellings = [
        (_length(steps) + _PREMISE_COST * start.premise, steps)
        for start in starts
        if (steps := _told(start, [], wrong, names))
    ]
    best = min(tellings, key=lambda telling: telling[0], default=(0, []))[1]
    if starts and not (best and _length(best) <= REACH["deep"]):
        best = _shortest([best, *_after_plans(groundwork, starts[-1], wrong, names)])
    if starts and not best:
        best = _shortest(islice(_after_plans(beam_plans, starts[-1], wrong, names), _WEIGHED))
    return best


def _shortest(tellings: Iterable[list[Step]]) -> list[Step]:
    return min(filter(None, tellings), key=_length, default=[])


def _length(steps: Sequence[Step]) -> int:
    """The links that a reader must follow, where taking up another reason is worth three."""
    return sum(len(step.trail) + len(step.links) + 3 for step in steps) - 3


def _after_plans(
    planner: Planner, knowledge: Knowledge, wrong: Mark, names: Names
) -> Iterator[list[Step]]:
    number, taken = knowledge.layout.number(*wrong.link), wrong.mark != "cross"
    plans = planner(knowledge, number, taken, MOST_REASONS - 1, _WORK)
    return filter(None, (_told(knowledge, plan, wrong, names) for plan in islice(plans, _TRIED)))


def _told(start: Knowledge, plan: Sequence[Deduction], wrong: Mark, names: Names) -> list[Step]:
    """The plan's deductions and then the mark's refutation, if they fit in one hint."""
    narrator = Narrator(start.copy(), names)
    knowledge, taken = narrator.knowledge, wrong.mark != "cross"
    number, steps = knowledge.layout.number(*wrong.link), list[Step]()
    for deduction in plan:
        if all(knowledge.marks[it] for it in deduction.decided):
            continue
        if not deduction.supposition:
            steps += narrator.catch_up(deduction.antecedents) + narrator.tell(deduction)
        elif found := refutation(knowledge, *deduction.supposition[:2]):
            steps.append(narrator.conclude(found))
        else:
            return []
    if not knowledge.marks[number]:
        if not (found := refutation(knowledge, number, taken)):
            return []
        steps.append(narrator.conclude(found))
    elif not (steps and link(*wrong.link) in steps[-1].links + steps[-1].blocked):
        steps.append(at_once(knowledge, number, names))
    return steps if len(steps) <= MOST_REASONS else []


def _overlooked(steps: Sequence[Step]) -> str | None:
    """The hardest technique of the reason. Trouble that comes at once needs no supposing."""
    hardest = hardest_of(steps)
    if hardest is None:
        return None
    step = steps[hardest]
    if not step.trouble or step.trail:
        return step.technique
    if step.trouble.kind == "dead-end":
        return "two-ways"
    return step.trouble.kind if step.trouble.kind in TECHNIQUES else None
