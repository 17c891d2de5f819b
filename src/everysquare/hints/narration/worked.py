"""The worked solution of a whole board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from everysquare.core.board import GRADES, Grade
from everysquare.hints.narration.narrator import Narrator
from everysquare.hints.narration.steps import Premise, Record, Step
from everysquare.hints.narration.words import say
from everysquare.reason.antecedents import deductions_among, trace
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.suppose import dead_end
from everysquare.reason.techniques import PREMISED, TECHNIQUES


@dataclass(frozen=True)
class Explanation(Record):
    #: Whether reasoning alone drew every link, which proves that there is one solution.
    complete: bool
    grade: Grade | None
    steps: list[Step]
    #: How it ended: solved, stuck, out of work, or with no solution.
    text: str
    rating: int | None = None
    #: Given if any step rests on it.
    premise: Premise | None = None

    def to_json(self) -> dict[str, Any]:
        reasoned = (at for at, step in enumerate(self.steps) if step.technique in TECHNIQUES)
        hardest = max(reasoned, key=lambda at: _hardness(self.steps[at]), default=None)
        return super().to_json() | {"hardest": hardest}


def _hardness(step: Step) -> tuple[int, int]:
    technique = TECHNIQUES[step.technique]
    return GRADES.index(technique.rung), technique.effort_with(len(step.trail), len(step.squares))


def retold(ended: Knowledge, narrator: Narrator) -> list[Step]:
    """The steps from an empty board to where a route ended, less the crosses that led nowhere."""
    links = ended.drawn_links()
    if ended.broken:
        links += dead_end(ended)[1]
    elif ended.left:
        links += [link for link, mark in enumerate(ended.marks) if mark]
    steps = _forced_steps(narrator)
    for deduction in deductions_among(ended, trace(ended, links)[0]):
        marks = narrator.knowledge.marks
        if not (narrator.knowledge.broken or any(map(marks.__getitem__, deduction.decided))):
            steps += narrator.tell(deduction) + _forced_steps(narrator)
    return steps


def _forced_steps(narrator: Narrator) -> list[Step]:
    steps = []
    while forced := narrator.forced():
        steps.append(narrator.tell_forced(forced[0]))
    return steps


def premise_of(steps: Sequence[Step], proved: bool) -> Premise | None:
    """The premise as it is stated, if these steps show any use of it."""
    shown = {step.technique for step in steps}
    shown.update(step.trouble.kind for step in steps if step.trouble)
    shown.update(way.technique for step in steps for way in step.closed)
    return None if shown.isdisjoint(PREMISED) else stated(proved)


def stated(proved: bool) -> Premise:
    return Premise(proved, say("premise-proved" if proved else "premise-assumed").text)
