"""Hints, which start from the player's own lines and notes. docs/reasoning.md describes them."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from everysquare.core.board import Board
from everysquare.core.check import GivenLines, first_fault
from everysquare.core.errors import BoardError
from everysquare.core.grid import Solution, Square, link, links_of
from everysquare.core.results import Hint, HintKind, Pair
from everysquare.core.steps import Step
from everysquare.hints.marks import (
    Marks,
    links_and_crosses,
    read_marks,
    written,
)
from everysquare.hints.mistakes import mistake
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.narrator import Narrator
from everysquare.hints.narration.words import Words, in_turn, say
from everysquare.hints.narration.worked import hardest_of, premise_of
from everysquare.hints.next_steps import harder_idea, obvious_run
from everysquare.hints.study import (
    Progress,
    Solver,
    bounded_solver,
    starting_point,
    study_of,
)
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.route import best_reveal, next_deduction
from everysquare.reason.techniques import REVEAL, TECHNIQUES

#: The work spent on seeking one deduction, before a link is revealed instead.
_WORK = 2_000_000


def hint(
    board: Board,
    lines: GivenLines = (),
    notes: Mapping[str, Any] | None = None,
    *,
    labels: Mapping[int, str] | None = None,
    pair: int | None = None,
    lesson: str | None = None,
    solver: Solver = bounded_solver,
    assume: bool = True,
    progress: Progress = lambda done, doing: None,
) -> Hint:
    """Help for a player who has drawn `lines`, each from its starting clue.

    `pair` asks for that pair's line to be revealed. Without `assume`, the premise is used only if
    `solver` proves it. `lesson` is the technique that a course's board is for: the hint shows that
    one where it can, and none that is learnt later while there is another way on.
    """
    marks = read_marks(board, lines, notes)
    if pair is not None and not (board.kind.paired and pair in dict(board.clues).values()):
        raise BoardError(f"The board has no pair of dots with the value {pair!r:.20}.")
    if first_fault(board, marks.lines) is None:
        return Hint("none", *say("already-solved"), *marks)
    progress(0.1, say("checking").text)
    study = study_of(board, solver)
    study.learn(board.solution)
    if study.outlook().hopeless:
        return Hint("none", *say("no-solution"), *marks)
    links, crosses = links_and_crosses(marks.in_order())
    outlook = study.outlook(links, crosses)
    if outlook.hopeless and (assume or not outlook.assumed):
        return mistake(board, marks, study, labels, assume)

    progress(0.6, say("seeking").text)
    proved = study.status == "unique"
    keeper = outlook.solution if proved or assume else None
    knowledge = starting_point(board, keeper, links, crosses, lesson)
    coach = _Coach(board, marks, knowledge, labels, lesson)
    advice = coach.advise(outlook.solution, pair, several=study.status == "multiple")
    hardest = hardest_of(advice.steps)
    technique = None if hardest is None else advice.steps[hardest].technique
    return replace(advice, premise=premise_of(advice.steps, proved), technique=technique)


class _Coach:
    """Gives one hint to a player who has made no mistake."""

    def __init__(
        self,
        board: Board,
        marks: Marks,
        knowledge: Knowledge,
        labels: Mapping[int, str] | None,
        lesson: str | None,
    ) -> None:
        self._board, self._marks, self._knowledge = board, marks, knowledge
        self._names = Names(board, marks.lines, labels)
        crosses = [knowledge.layout.number(*cross) for cross in marks.notes["crosses"]]
        self._narrator = Narrator(knowledge, self._names, crosses, lesson)

    def advise(self, solution: Solution | None, pair: int | None, several: bool) -> Hint:
        knowledge, narrator, layout = self._knowledge, self._narrator, self._knowledge.layout
        if pair and solution:
            return self._reveal_pair(solution, pair)
        drawn = links_of(self._marks.lines)
        for line in self._written().lines:
            if start := next((a for a, b in pairwise(line) if link(a, b) not in drawn), None):
                words = say("follow-notes", square=self._names.square(start))
                return self._hint("step", words, (start,), [], solution)
        starts = [layout.node(line[0]) for line in self._written().lines[::-1]]
        heads = [knowledge.mate[node] for node in starts]
        if narrator.forced():
            return self._reasoned(obvious_run(narrator, heads), solution)
        taught = next_deduction(knowledge, _WORK, narrator.taught) if narrator.lesson else None
        if deduction := taught or next_deduction(knowledge, _WORK):
            return self._reasoned(harder_idea(narrator, deduction, heads), solution)
        if solution is None:
            return Hint("none", *say("lost" if knowledge.broken else "no-reveal"), *self._marks)
        steps = narrator.tell(best_reveal(knowledge, solution))
        words = say("runs-out-several" if several else "runs-out")
        return self._hint("stuck", words, (), steps, solution)

    def _reasoned(self, steps: list[Step], solution: Solution | None) -> Hint:
        """With a nudge towards the first step, or towards the harder idea if there is one."""
        key = next((it for it in steps if TECHNIQUES[it.technique].rung != "plain"), steps[0])
        look = key.squares if key.doors else key.squares[:1]
        if key.supposed:
            look = self._names.from_landmark(key.supposed)[:1]
        if key.trail and not key.supposed_taken:
            look = key.trail[0][:1]
        # A run may meet its first cross well after its first square.
        crossed = key.supposed or key.doors or any(look[0] in link for link in key.blocked)
        where = say("look", count=len(look), region=self._names.region(look))
        question = say(f"ask-{key.technique if crossed else 'two-ways'}")
        return self._hint("step", in_turn(where, question), look, steps, solution)

    def _reveal_pair(self, solution: Solution, value: int) -> Hint:
        values, clue = dict(self._board.clues), self._names.clue(value)
        line = next(line for line in solution if values[line[0]] == value)
        moves = list(pairwise(line))
        self._knowledge.give(moves)
        words = say("reveal-pair", clue=clue, runs=self._names.runs(moves))
        dots = (line[0], line[-1])
        step = Step(REVEAL, *words, dots, tuple(link(*move) for move in moves))
        return self._hint("pair", say("offer-pair", clue=clue), dots, [step], None)

    def _written(self) -> Marks:
        return written(self._marks, self._knowledge, self._narrator.told)

    def _hint(
        self,
        kind: HintKind,
        words: Words,
        look: tuple[Square, ...],
        steps: list[Step],
        solution: Solution | None,
    ) -> Hint:
        pair = self._pair_of(steps, solution) if solution and self._board.kind.paired else None
        return Hint(kind, *words, *self._written(), look, tuple(steps), pair=pair)

    def _pair_of(self, steps: list[Step], solution: Solution) -> Pair | None:
        """The pair whose line takes the first link that these steps prove, if they prove one."""
        first = [proved for step in steps for proved in step.links][:1]
        values = dict(self._board.clues)
        owners = (values[line[0]] for line in solution if links_of([line]).intersection(first))
        return next((Pair(value, self._names.clue(value)) for value in owners), None)
