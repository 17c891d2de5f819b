"""The shortest proof that a player's wrong link, or wrong cross, is wrong.

A player's position is not settled: squares may be forced that nobody has drawn yet. So a trail here
may take in such links too, where the trouble rests on them.
"""

from collections.abc import Iterator, Sequence

from everysquare.reason.antecedents import deductions_among, trace
from everysquare.reason.knowledge import Knowledge
from everysquare.reason.ladder import Climb
from everysquare.reason.suppose import Trial, replayed, trouble_in
from everysquare.reason.techniques import LONGEST_REACH, Deduction

#: The work of trying one plan, where copying what is known is 1.
_TRIAL = 40
#: How many plans of each length a beam search goes on from.
_BEAM = 60


def refutation(knowledge: Knowledge, link: int, taken: bool) -> Deduction | None:
    """The easiest supposition found that rules out drawing an open link, or else blocking it."""
    found = [
        _pruned(knowledge, deduction)
        for pending in ([], knowledge.forced)[: 1 + bool(knowledge.forced)]
        for deduction in Trial(knowledge, link, taken).troubles(pending)
        if deduction.length <= 2 * LONGEST_REACH
    ]
    within = (deduction for deduction in found if deduction.length <= LONGEST_REACH)
    return min(within, key=lambda it: (it.length, it.effort), default=None)


def _pruned(knowledge: Knowledge, deduction: Deduction) -> Deduction:
    """Less each forced link that some trouble can do without."""
    assert deduction.supposition
    link, taken, trail = deduction.supposition[:3]
    for spare in reversed(trail):
        assert deduction.supposition
        if spare in deduction.supposition.trail:
            rest = (forced for forced in deduction.supposition.trail if forced != spare)
            deduction = Trial(knowledge, link, taken).follows(rest) or deduction
    return replayed(knowledge, deduction)


def groundwork(
    knowledge: Knowledge, link: int, taken: bool, most: int, work: int
) -> Iterator[list[Deduction]]:
    """Plans of at most so many harder deductions, after which the link can be refuted.

    All that is on offer is taken, round by round, until the link can be. Then each deduction that
    the refutation can do without is dropped. What is left depends on the order of dropping.
    """
    start = knowledge.copy()
    start.settle()
    climb = Climb(start.copy(), work)
    known, taken_so_far = climb.knowledge, list[Deduction]()

    def grounds(after: Knowledge) -> Sequence[int] | None:
        """The links that a refutation rests on, if there is one."""
        climb.spend(_TRIAL)
        if after.marks[link]:
            return [link]
        troubles = Trial(after, link, taken).troubles()
        return next((it.antecedents for it in troubles if it.length <= LONGEST_REACH), None)

    while climb.going and (offers := sorted(climb.offers(), key=lambda offer: offer.effort)):
        taken_so_far += offers
        for offer in offers:
            known.apply(offer)
        known.settle()
        if (links := grounds(known)) is None:
            continue
        needed = deductions_among(known, trace(known, links, start.clock)[0])
        hardest_first = sorted(needed, key=lambda it: -it.effort)
        for plan, spares in (needed, hardest_first), (taken_so_far, taken_so_far[::-1]):
            for spare in spares:
                rest = [it for it in plan if it is not spare]
                if climb.work > 0 and grounds(_after(start, rest)) is not None:
                    plan = rest
            if len(plan) <= most:
                yield plan
        return


def beam_plans(
    knowledge: Knowledge, link: int, taken: bool, most: int, work: int
) -> Iterator[list[Deduction]]:
    """Plans as `groundwork` gives, by a slower search that also tries the longest suppositions.

    It goes on from the plans that leave fewest links open, with the link supposed and without.
    """
    climb = Climb(knowledge.copy(), work)
    climb.knowledge.settle()
    beam, seen = [(list[Deduction](), climb.knowledge)], set[tuple[int, ...]]()
    for _ in range(most):
        longer = []
        for plan, known in beam:
            climb.knowledge = known
            offers = [*climb.doors(), *climb.glances(), *climb.suppositions(LONGEST_REACH, True)]
            for offer in sorted(offers, key=lambda offer: offer.effort):
                after = _after(known, [offer])
                if (open_links := tuple(after.open_links())) in seen:
                    continue
                if climb.work <= 0:
                    return
                seen.add(open_links)
                climb.spend(_TRIAL // 2)
                if (left := _left_open(after, link, taken)) is None:
                    yield [*plan, offer]
                else:
                    longer.append((left + len(open_links), [*plan, offer], after))
        beam = [it[1:] for it in sorted(longer, key=lambda it: it[0])[:_BEAM]]


def _left_open(knowledge: Knowledge, link: int, taken: bool) -> int | None:
    """How many links stay open once this one is supposed, or None if that ends in trouble."""
    if knowledge.marks[link]:
        return None
    trial = Trial(knowledge, link, taken).knowledge
    trial.settle()
    return None if trouble_in(trial) else trial.marks.count(0)


def _after(knowledge: Knowledge, deductions: Sequence[Deduction]) -> Knowledge:
    """With those of the deductions whose antecedents are known by their turn."""
    after = knowledge.copy()
    for deduction in deductions:
        if all(after.marks[link] for link in deduction.antecedents):
            after.apply(deduction)
            after.settle()
    return after
