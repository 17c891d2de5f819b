"""Climbing the ladder: use each rung until it is spent, and only then the next."""

from collections.abc import Callable, Container, Iterator
from functools import partial

from everysquare.core.board import GRADES, Board, Grade
from everysquare.core.grid import Link
from everysquare.reason.doors import door_deductions
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.suppose import Trial
from everysquare.reason.techniques import LONGEST_REACH, REACH, TECHNIQUES, Deduction

#: The work allowed for one board, at roughly two units a microsecond. No 15×15 comes near it.
WORK = 16_000_000

#: The work of looking at the areas, where copying what is known is 1.
_AREAS = 10

#: Looks over the whole board for one sort of deduction. Each may be taken as it comes.
Sweep = Callable[[], Iterator[Deduction]]


class Climb:
    """Takes the first deduction that a rung offers, which is all that a grade needs."""

    def __init__(
        self, knowledge: Knowledge, work: int = WORK, only: Container[str] = TECHNIQUES
    ) -> None:
        """`only` are the techniques that it may use above the plain rung."""
        self.knowledge = knowledge
        self.work = work
        self._only = only
        #: For each link, the clock at which drawing it was followed to the end and broke no rule.
        self._safe_at: dict[int, int] = {}

    def run(self, up_to: Grade | None = None) -> Grade | None:
        """The rung that finishes the board. With no `up_to`, the deep one looks furthest ahead."""
        self.knowledge.settle()
        for rung in GRADES[: GRADES.index(up_to or "deep") + 1]:
            while rung != "plain" and self.going and self.advance(rung, up_to is None):
                pass
            if self.knowledge.solved:
                return rung
        return None

    @property
    def going(self) -> bool:
        return self.knowledge.left > 0 and not self.knowledge.broken and self.work > 0

    def advance(self, rung: Grade, furthest: bool) -> bool:
        """Decide at least one more link if the rung can, by the cheapest sweep that does."""
        knowledge, before = self.knowledge, self.knowledge.clock
        sweeps: list[Sweep] = [partial(self.suppositions, REACH[rung]), self.doors, self.glances]
        for sweep in sweeps + self.deep_sweeps(rung, furthest):
            for deduction in sweep():
                if deduction.technique in self._only:
                    knowledge.apply(deduction)
                    # Once a link is drawn, the first and cheapest sweep may well serve again.
                    if knowledge.settle() and sweep is not sweeps[0]:
                        break
            if knowledge.clock > before:
                return True
        return False

    def offers(self) -> list[Deduction]:
        """All that the harder techniques can deduce as things stand."""
        return [*self.doors(), *self.glances(), *self.suppositions(REACH["deep"], thorough=True)]

    def deep_sweeps(self, rung: Grade, furthest: bool) -> list[Sweep]:
        reaches = [REACH["deep"], LONGEST_REACH][: 1 + furthest] if rung == "deep" else []
        return [partial(self.suppositions, reach, thorough=True) for reach in reaches]

    def doors(self) -> Iterator[Deduction]:
        self.spend(20)
        return iter(list(door_deductions(self.knowledge)))

    def glances(self) -> Iterator[Deduction]:
        """Links that, by themselves, cut an area off or leave a leg no route."""
        for link, _ in self._worth_trying():
            self.spend(_AREAS)
            if deduction := Trial(self.knowledge, link).spoils_area(0):
                yield deduction

    def suppositions(self, reach: int, thorough: bool = False) -> Iterator[Deduction]:
        """Links that break a plain rule. A thorough sweep also supposes links blocked, and looks
        at the areas that are left."""
        knowledge = self.knowledge
        # What a harmless supposition decides can only lead to part of the same harmless position.
        harmless: list[int] = []
        for link, taken in self._worth_trying(knowledge.premise, thorough):
            if harmless and harmless[link] * (1 if taken else -1) > 0:
                continue
            if not thorough and self._safe_at.get(link) == knowledge.clock:
                continue
            trial = Trial(knowledge, link, taken)
            deduction, after = trial.breaks_rule(reach), trial.knowledge
            self.spend(1, knowledge.left - after.left)
            # What one link does to the areas by itself is for `glances` to see.
            if thorough and not after.broken and after.left < knowledge.left - taken:
                self.spend(_AREAS)
                deduction = trial.spoils_area(reach)
            if deduction:
                yield deduction
            elif not (after.broken or after.forced):
                if taken:
                    self._safe_at[link] = knowledge.clock
                if after.left < knowledge.left - 2:
                    harmless = after.marks

    def _worth_trying(
        self, bare: bool = False, blocking: bool = False
    ) -> Iterator[tuple[int, bool]]:
        """Each open link, with whether to suppose it drawn, where that could rule anything out."""
        knowledge = self.knowledge
        need, ways, clues = knowledge.need, knowledge.ways, knowledge.clues
        for link, (a, b) in enumerate(knowledge.layout.ends):
            if knowledge.marks[link]:
                continue
            if not self.going:
                return
            # A link between two bare nodes closes no way, except by the premise.
            if need[a] + need[b] < 4 or clues[a] or clues[b] or bare:
                yield link, True
            # To block one of a tip's two ways is to draw the other, which is tried anyway.
            tight = (need[a] == 2 and ways[a] == 3) or (need[b] == 2 and ways[b] == 3)
            if blocking and tight and not knowledge.marks[link]:
                yield link, False

    def spend(self, copies: int, links: int = 0) -> None:
        self.work -= copies * (20 + self.knowledge.layout.size // 8) + 12 * links


def grade(board: Board, up_to: Grade | None = None, *, premise: bool = False) -> Grade | None:
    """The highest rung that the board needs, or None if those up to `up_to` do not finish it.

    A board with a grade has exactly one solution, since every deduction holds for all solutions.
    With `premise` that is for the caller to prove, and that the solution keeps the premise. It
    counts as deep, so a board that can do without it keeps the grade that it has without.
    """
    if not premise or up_to in ("plain", "tricky"):
        return Climb(Knowledge(board)).run(up_to)
    if not Climb(Knowledge(board, premise=True)).run(up_to):
        return None
    return grade(board, "tricky") or "deep"


def open_links(board: Board, up_to: Grade = "deep", *, premise: bool = False) -> list[Link]:
    """The links still undecided when the rungs up to `up_to` are spent, in reading order."""
    knowledge = Knowledge(board, premise)
    Climb(knowledge).run(up_to)
    return sorted(map(knowledge.layout.spell, knowledge.open_links()))
