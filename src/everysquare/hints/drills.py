"""Drills (C4): positions in which one technique is the easiest way on, and what it proves there.

A *position* is a board with some links of its solution drawn. The player is also shown the crosses
of every plain rule but the one drilled, so that no other technique has to be used first.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from everysquare.core.board import Board
from everysquare.core.grid import Link, Node, Solution, links_of
from everysquare.core.rng import Rng
from everysquare.core.steps import Step
from everysquare.hints.narration.names import Names
from everysquare.hints.narration.narrator import Narrator
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import WORK, Climb
from everysquare.reason.premise import has_premise
from everysquare.reason.route import Route, next_deduction
from everysquare.reason.suppose import Trial, shortened
from everysquare.reason.techniques import AT_A_GLANCE, PREMISED, REACH, TECHNIQUES, Deduction

#: A drill takes seconds, so its answer follows few links, in a picture with few crosses.
_LONGEST_TRAIL, _SQUARES_A_CROSS = 5, 4
#: With more squares forced, or fewer links left to draw, there is nothing to look for.
_MOST_FORCED, _FEWEST_LEFT = 2, 4
#: These are hardly ever the only way on, so a few other forced squares may be as easy.
_NEVER_ALONE = ("not-yet", "side-by-side")
#: How often in a hundred a walk goes on from a halt by the easiest route, and not by any link.
_BY_ROUTE = 75
_BY_DOORS = ("bottleneck", "parity")
_BY_AREAS = ("cut-off", "unreachable", "crossing")
#: A link that follows from both is put down to the second, and would not be taken as an answer.
_HIDDEN_BY = {"unreachable": "cut-off", "parity": "bottleneck"}


class _Use(NamedTuple):
    """A harder deduction or none, and then any node that the technique leaves with no choice."""

    deduction: Deduction | None
    forced: Node | None


class Drill:
    def __init__(self, board: Board, technique: str, links: Iterable[Link]) -> None:
        self.board, self.technique = board, technique
        self._plain = TECHNIQUES[technique].rung == "plain"
        premise = has_premise(board) and (technique in PREMISED or not self._plain)
        self._known = known = Knowledge(board, premise)
        # The order decides which rule a cross is put down to, so it must not turn with the board.
        known.give(sorted(links, key=lambda link: known.layout.number(*link)))
        self._narrator = narrator = Narrator(known, Names(board))
        self._forced = narrator.forced()
        self._rules = {link: narrator.rule_for(link) for link in range(len(known.marks))}
        unshown = (None, technique, *AT_A_GLANCE)
        self._crosses = [link for link, rule in self._rules.items() if rule not in unshown]

    @property
    def links(self) -> list[Link]:
        return sorted(map(self._known.layout.spell, self._known.drawn_links()))

    @property
    def crosses(self) -> list[Link]:
        return sorted(map(self._known.layout.spell, self._crosses))

    @property
    def answers(self) -> list[Link]:
        """What the technique decides, and what its crosses force at once, the easiest first."""
        return list(map(self._known.layout.spell, self._uses))

    def reason(self, answer: Link | None = None) -> list[Step]:
        """The steps that prove one of the answers, or else the easiest."""
        known = self._known
        number = known.layout.number(*answer) if answer else None
        if number not in self._uses:
            number = next(iter(self._uses))
        deduction, forced = self._uses[number]
        narrator = Narrator(known.copy(), Names(self.board), self._crosses, self.technique)
        steps = narrator.tell(shortened(known, deduction)) if deduction else []
        if forced is not None and not (deduction and number in deduction.decided):
            steps.append(narrator.tell_one(forced))
        return steps or [narrator.tell_cross(self.technique, number)]

    def is_sound(self) -> bool:
        """Whether the technique is the easiest way on, and is quickly found."""
        crowded = len(self._crosses) * _SQUARES_A_CROSS > self._known.layout.size
        if self._known.left < _FEWEST_LEFT or crowded:
            return False
        return self._is_plain_drill() if self._plain else self._is_harder_drill()

    def _is_plain_drill(self) -> bool:
        forced, own = self._forced, [node for node in self._forced if self._shows(node)]
        # No colours are kept apart before that lesson.
        early = self.technique in ("two-ways", "full-square")
        if early and any("no-mixing" in self._rules_at(node) for node in forced):
            return False
        if self.technique in _NEVER_ALONE:
            return bool(own) and len(forced) <= len(own) + _MOST_FORCED
        return 0 < len(own) == len(forced) <= _MOST_FORCED

    def _is_harder_drill(self) -> bool:
        known, technique = self._known, self.technique
        if self._forced or not any(it.length <= _LONGEST_TRAIL for it in self._deductions):
            return False
        if technique in _HIDDEN_BY and any(
            it.technique == _HIDDEN_BY[technique] for it in self._alike
        ):
            return False
        easiest = next_deduction(known, WORK)
        if not easiest or easiest.technique != technique or easiest.length > _LONGEST_TRAIL:
            return False
        return bool(easiest.drawn or self._forced_by(easiest))

    def _rules_at(self, node: Node) -> set[str | None]:
        return {self._rules[link] for link in self._known.blocked_at(node)}

    def _shows(self, node: Node) -> bool:
        """Whether it takes this technique to see that a node is forced."""
        rules = self._rules_at(node)
        if self.technique == "two-ways":
            return rules.isdisjoint(AT_A_GLANCE)
        return self.technique in rules and self._narrator.joining_end(node) == node

    @cached_property
    def _uses(self) -> dict[int, _Use]:
        """By each link that is an answer, the easiest first."""
        known, uses = self._known, dict[int, _Use]()
        for node in filter(self._shows, self._forced):
            for link, _ in known.layout.exits[node]:
                if not known.marks[link] or self._rules[link] == self.technique:
                    uses.setdefault(link, _Use(None, node))
        for link, rule in self._rules.items():
            if rule == self.technique and self._plain:
                uses.setdefault(link, _Use(None, None))
        leads = [(it, self._forced_by(it)) for it in self._deductions]
        leads.sort(key=lambda lead: (not (lead[0].drawn or lead[1]), lead[0].effort))
        for deduction, forced in leads:
            for link in deduction.decided:
                uses.setdefault(link, _Use(deduction, next(iter(forced), None)))
        for deduction, forced in leads:
            for node in forced:
                for link in known.open_at(node):
                    uses.setdefault(link, _Use(deduction, node))
        return uses

    def _forced_by(self, deduction: Deduction) -> list[Node]:
        """The nodes that a cross leaves with no choice."""
        known = self._known
        blocked = () if deduction.drawn else deduction.blocked
        ends = (node for link in blocked for node in known.layout.ends[link])
        return [node for node in ends if known.ways[node] == known.need[node] + 1]

    @cached_property
    def _alike(self) -> list[Deduction]:
        climb = Climb(self._known)
        return list(climb.doors() if self.technique in _BY_DOORS else climb.glances())

    @cached_property
    def _deductions(self) -> list[Deduction]:
        """Every use of a harder technique. A shorter supposition is a use of a longer one."""
        known, technique = self._known, self.technique
        if self._plain:
            return []
        if technique in _BY_DOORS + _BY_AREAS:
            return [offer for offer in self._alike if offer.technique == technique]
        rung, found = TECHNIQUES[technique].rung, []
        for link in known.open_links():
            trial = Trial(known, link, taken=technique != "suppose-not")
            deduction = trial.breaks_rule(REACH[rung])
            if rung == "deep" and not trial.knowledge.broken:
                deduction = trial.spoils_area(REACH[rung])
            found += [deduction] if deduction else []
        return found

    def onward(self, solution: Solution, rng: Rng) -> list[Link]:
        """Links to draw next on the way to a drill: forced by other techniques, or else any."""
        known, spell = self._known, self._known.layout.spell
        if not self._plain and (self._forced or rng.chance(_BY_ROUTE)):
            settled = known.copy()
            if not settled.settle():
                Route(settled).advance("deep", furthest=False)
            return [spell(link) for link in settled.drawn_links() if not known.marks[link]]
        if forced := [node for node in self._forced if not self._shows(node)] or self._forced:
            return list(map(spell, known.open_at(rng.choice(forced))))
        left = sorted(links_of(solution).difference(self.links))
        return [rng.choice(left)] if left else []


def drills_on(board: Board, technique: str, rng: Rng) -> Iterator[Drill]:
    """The drills along one way through a board, which must carry its solution."""
    assert board.solution
    drill = Drill(board, technique, ())
    while more := drill.onward(board.solution, rng):
        drill = Drill(board, technique, [*drill.links, *more])
        if drill.is_sound():
            yield drill
