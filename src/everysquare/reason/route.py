"""The easiest route through a board, which gives it its rating and its worked solution."""

from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from everysquare.core.board import GRADES, Board, Grade
from everysquare.core.grid import Line, Solution, Square, links_of
from everysquare.reason.antecedents import antecedents_of, deductions_among, follow, trace
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import Climb, Sweep, grade
from everysquare.reason.premise import keeps_premise
from everysquare.reason.suppose import shortened
from everysquare.reason.techniques import (
    AT_A_GLANCE,
    PREMISED,
    REACH,
    REVEAL,
    TECHNIQUES,
    Deduction,
    taught_by,
)

#: A deduction may be this much harder than the easiest, and be taken because it unlocks more.
_SLACK = 2
#: Every link of a 15×15. On a larger board, those at the squares with fewest ways.
_REVEALS_WEIGHED = 225


class Route(Climb):
    """Weighs all that the easiest sweep offers, and takes what a person would be glad of."""

    def advance(self, rung: Grade, furthest: bool) -> bool:
        knowledge, before = self.knowledge, self.knowledge.clock
        sweeps: list[Sweep] = [partial(self.suppositions, 1), self._tricky]
        if rung == "deep":
            sweeps.append(partial(self.suppositions, REACH["deep"] // 2))
        for sweep in sweeps + self.deep_sweeps(rung, furthest):
            allowed = (offer for offer in sweep() if offer.technique in self._only)
            offers = sorted(allowed, key=lambda offer: offer.effort)
            if useful := [offer for offer in offers if _draws(knowledge, offer)]:
                easiest = [offer for offer in useful if offer.effort <= useful[0].effort + _SLACK]
                offers = [shortened(knowledge, min(easiest, key=partial(_left_after, knowledge)))]
            # Crosses that draw nothing singly may do so together. Those never used go untold.
            for offer in offers:
                knowledge.apply(offer)
                if knowledge.settle() or offer.drawn or knowledge.broken:
                    return True
        return knowledge.clock > before

    def _tricky(self) -> Iterator[Deduction]:
        return chain(self.doors(), self.glances(), self.suppositions(REACH["tricky"]))


def _draws(knowledge: Knowledge, deduction: Deduction) -> bool:
    ends = (node for link in deduction.blocked for node in knowledge.layout.ends[link])
    return bool(deduction.drawn) or any(knowledge.ways[at] == knowledge.need[at] + 1 for at in ends)


def _left_after(knowledge: Knowledge, deduction: Deduction) -> int:
    after = knowledge.copy()
    after.apply(deduction)
    after.settle()
    return after.left


def next_deduction(
    knowledge: Knowledge, work: int, only: Container[str] = TECHNIQUES
) -> Deduction | None:
    """The first deduction on the easiest way to another link, once no link is forced."""
    route = Route(knowledge.copy(), work, only)
    after = route.knowledge
    for rung in GRADES[1:]:
        while after.left == knowledge.left and route.going and route.advance(rung, furthest=True):
            pass
    drawn = [link for link in after.drawn_links() if not knowledge.marks[link]]
    if not drawn:
        return None
    first = min(drawn, key=after.marks.__getitem__)
    needed = deductions_among(after, trace(after, [first], knowledge.clock)[0])
    return shortened(knowledge, needed[0])


def best_reveal(knowledge: Knowledge, solution: Solution) -> Deduction:
    """The open link of a solution that unlocks most."""
    layout = knowledge.layout
    links = [layout.number(*link) for link in links_of(solution)]
    links = [link for link in links if not knowledge.marks[link]]
    links.sort(key=lambda link: (min(knowledge.ways[node] for node in layout.ends[link]), link))
    reveals = (
        Deduction(REVEAL, (link,), (), sum(1 << node for node in layout.ends[link]), ())
        for link in links[:_REVEALS_WEIGHED]
    )
    return min(reveals, key=partial(_left_after, knowledge))


def lines_of(knowledge: Knowledge, begun: Sequence[Square] = ()) -> Solution:
    """Each line as far as it is known. A pair's starts from its dot in `begun`, and these come
    first; or else from the dot that leads further."""
    layout, lines = knowledge.layout, []
    for node, tag in enumerate(knowledge.clues):
        if tag == 1 or (tag and not knowledge.gap):
            line = tuple(layout.squares[at] for at in follow(knowledge, node, clues=-1)[1])
            turn = begun.index(line[0]) if line[0] in begun else len(begun)
            lines.append((turn, knowledge.values[tag], -len(line), line))
    chosen: dict[int, Line] = {}
    for _, value, _, line in sorted(lines):
        chosen.setdefault(value, line)
    return tuple(chosen.values())


class Assessment(NamedTuple):
    grade: Grade
    #: The whole work of the easiest route, with the premise if the solution keeps it.
    rating: int
    #: How many of that route's steps are above the plain rung.
    hard_steps: int
    #: The techniques that it uses, in the order in which to learn them.
    techniques: tuple[str, ...]


def assessed(solved: Knowledge, needed: Grade) -> Assessment:
    """Weigh the steps that the links of a finished route rest on."""
    links = trace(solved, solved.drawn_links())[0]
    hard = deductions_among(solved, links)
    causes = [cause for link in links if (cause := solved.causes[link])]
    plain = sum(TECHNIQUES[cause[0]].effort for cause in causes if not isinstance(cause, Deduction))
    used = {cause[0] for cause in causes}
    # Steps that wait on one another are harder to find than steps that are on offer together.
    depths: dict[int, int] = {}
    for link in links:
        below = max(map(depths.__getitem__, antecedents_of(solved, link)), default=0)
        depths[link] = below + (solved.marks[link] > 0)
    rating = plain + sum(deduction.effort for deduction in hard) + max(depths.values()) // 2
    return Assessment(needed, rating, len(hard), tuple(filter(used.__contains__, TECHNIQUES)))


def assess(board: Board, up_to: Grade | None = None, *, premise: bool = False) -> Assessment | None:
    """The grade and rating, or None where `grade`, given the same, has none."""
    if premise:
        needed = grade(board, up_to, premise=True)
    else:
        climb = Climb(Knowledge(board))
        needed = climb.run(up_to)
        premise = needed is not None and keeps_premise(board, lines_of(climb.knowledge))
    if needed is None:
        return None
    route = Route(Knowledge(board, premise and needed != "plain"))
    return assessed(route.knowledge, needed) if route.run() else None


def needs(board: Board, technique: str) -> bool:
    """Whether the board is practice for a technique: its easiest route uses that one and none that
    is learnt later, and those learnt earlier do not finish it."""
    assessment = assess(board, "deep")
    used = assessment.techniques if assessment else ()
    if [it for it in used if it == technique or it not in AT_A_GLANCE][-1:] != [technique]:
        return False
    if TECHNIQUES[technique].rung == "plain":
        return True
    earlier = taught_by(technique)[:-1]
    premise = any(it in used for it in PREMISED)
    return Climb(Knowledge(board, premise), only=earlier).run(TECHNIQUES[technique].rung) is None
