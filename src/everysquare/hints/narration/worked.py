"""The worked solution of a whole board."""

from collections.abc import Sequence

from everysquare.core.board import GRADES
from everysquare.core.steps import Premise, Step
from everysquare.hints.narration.narrator import Narrator
from everysquare.hints.narration.words import say
from everysquare.reason.antecedents import deductions_among, trace
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.suppose import dead_end
from everysquare.reason.techniques import PREMISED, TECHNIQUES


def hardest_of(steps: Sequence[Step]) -> int | None:
    reasoned = (at for at, step in enumerate(steps) if step.technique in TECHNIQUES)
    return max(reasoned, key=lambda at: _hardness(steps[at]), default=None)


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
