"""Suppose a link drawn or blocked, follow what that forces, and see whether it ends in trouble.

If a solution agreed with the supposition it would hold every link that the plain techniques then
force, and those lead to no solution. So the opposite is true. Suppositions are never nested.
Forced links spread in all directions, and only those that the trouble rests on are counted.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from everysquare.core.grid import Node
from everysquare.reason.antecedents import tags_meeting, trace
from everysquare.reason.areas import Finding, area_trouble
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.techniques import REACH, Deduction, Supposition, Trouble

#: The most positions searched for a shorter contradiction. The tricky rung never needs as many.
_SHORTENING = 600


class Trial:
    """One supposition, made on a copy of what is known."""

    def __init__(self, knowledge: Knowledge, link: int, taken: bool = True) -> None:
        self._known, self._link, self._taken = knowledge, link, taken
        self.knowledge = self._begun()

    def _begun(self) -> Knowledge:
        trial = self._known.copy()
        trial.forced.clear()
        (trial.draw if self._taken else trial.block)(self._link, None)
        return trial

    def breaks_rule(self, reach: int) -> Deduction | None:
        """The deduction, if a plain rule breaks within that many forced links."""
        waves = self.knowledge.settle(reach)
        if not self.knowledge.broken:
            return None
        found = self._deduction(self.knowledge, dead_end(self.knowledge))
        # Where the grade turns on it, a longer contradiction must not hide one within reach.
        if found.length > reach and reach <= REACH["tricky"]:
            found = self.shortest(waves, reach) or found
        return found if found.length <= reach else None

    def spoils_area(self, reach: int) -> Deduction | None:
        """The deduction, if the links followed so far cut an area off or leave a leg no route."""
        if not (found := area_trouble(self.knowledge)):
            return None
        earliest = self._begun()
        while earliest.left > self.knowledge.left:
            if sooner := area_trouble(earliest):
                found = sooner
                break
            earliest.settle(1)
        deduction = self._deduction(earliest, found)
        return deduction if deduction.length <= reach else None

    def troubles(self, pending: Iterable[Node] = ()) -> Iterator[Deduction]:
        """The first area that is spoilt and the first rule that breaks, as each wave of forced
        links is drawn. `pending` are nodes that were forced before the supposition."""
        trial, spoilt = self.knowledge, None
        trial.forced += pending
        while not trial.broken:
            if not spoilt and (spoilt := area_trouble(trial)):
                yield self._deduction(trial, spoilt)
            if not trial.settle(1):
                return
        yield self._deduction(trial, dead_end(trial))

    def follows(self, trail: Iterable[tuple[int, Node]]) -> Deduction | None:
        """The deduction, if these forced links lead to trouble of either kind."""
        trial = self.knowledge
        for link, node in trail:
            if not (trial.broken or trial.marks[link]) and trial.ways[node] == trial.need[node]:
                trial.draw(link, ("two-ways", node))
        found = trouble_in(trial)
        return found and self._deduction(trial, found)

    def shortest(self, least: int, most: int) -> Deduction | None:
        """The contradiction with the fewest forced links, if it has between so many."""
        start = self._begun()
        trials = (trial for size in range(least, most + 1) for trial in _choices(start, size, ()))
        broken = next((trial for trial in islice(trials, _SHORTENING) if trial.broken), None)
        return self._deduction(broken, dead_end(broken)) if broken else None

    def _deduction(self, trial: Knowledge, finding: Finding) -> Deduction:
        trouble, links = finding
        newer, older = trace(trial, links, self._known.clock)
        trail = tuple(
            (link, cause[1])
            for link in newer
            if (cause := trial.causes[link]) and len(cause) == 2 and cause[0] == "two-ways"
        )
        if not self._taken:
            technique = "suppose-not"
        elif trouble.kind in ("cut-off", "unreachable", "crossing"):
            technique = "suppose-far" if trail else trouble.kind
        else:
            technique = "suppose-far" if len(trail) > REACH["tricky"] else "suppose"
        drawn, blocked = ((), (self._link,)) if self._taken else ((self._link,), ())
        supposition = Supposition(self._link, self._taken, trail, trouble)
        return Deduction(technique, drawn, blocked, trouble.nodes, tuple(older), supposition)


def shortened(knowledge: Knowledge, deduction: Deduction) -> Deduction:
    """The same conclusion by fewer forced links, if a bounded search finds a way."""
    if not deduction.supposition:
        return deduction
    trial = Trial(knowledge, deduction.supposition.link, deduction.supposition.taken)
    waves = trial.knowledge.settle(deduction.length)
    shorter = trial.shortest(waves, deduction.length - 1) if trial.knowledge.broken else None
    return replayed(knowledge, shorter or deduction)


def replayed(knowledge: Knowledge, deduction: Deduction) -> Deduction:
    """A supposition as it runs from here, with no forced link but those that its trouble rests on.

    Gives any other deduction as it is.
    """
    while supposition := deduction.supposition:
        again = Trial(knowledge, supposition.link, supposition.taken).follows(supposition.trail)
        if again is None or again.length == deduction.length:
            return again or deduction
        deduction = again
    return deduction


def _choices(trial: Knowledge, size: int, passed_over: tuple[int, ...]) -> Iterator[Knowledge]:
    """Each position that at most `size` forced links lead to, once, whatever their order."""
    yield trial
    forced: dict[int, Node] = {}
    if size:
        forced = {link: node for node in trial.forced for link in trial.open_at(node)}
    for link, node in forced.items():
        if link not in passed_over:
            onward = trial.copy()
            onward.draw(link, ("two-ways", node))
            yield from _choices(onward, size - 1, passed_over)
            passed_over += (link,)


def trouble_in(knowledge: Knowledge) -> Finding | None:
    return dead_end(knowledge) if knowledge.broken else area_trouble(knowledge)


def dead_end(knowledge: Knowledge) -> Finding:
    """The starved node's trouble, named after the rule that closed its last way."""
    node = knowledge.starved
    closed = knowledge.blocked_at(node)
    if closed:
        last = min(closed, key=knowledge.marks.__getitem__)
        cause = knowledge.causes[last]
        # These two fill a node in some other way. The rest forbid the link itself.
        if cause and len(cause) == 2 and cause[0] not in ("full-square", "side-by-side"):
            return Trouble(cause[0], 1 << node, tags_meeting(knowledge, last), last), closed
    return Trouble("dead-end", 1 << node), closed
